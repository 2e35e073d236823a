#!/bin/sh
# Prints C source that holds files as an array of EmbeddedFile (db/embedded.h).
# Usage: embed.sh SYMBOL ROOT FILE...   Each file is named by its path below ROOT.
set -eu
symbol=$1
root=$2
shift 2

echo '#include "db/embedded.h"'
index=0
for file; do
    echo "static const unsigned char file${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo "const EmbeddedFile ${symbol}[] = {"
index=0
for file; do
    echo "{\"${file#"$root"/}\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
