#!/bin/sh
# Usage: files.sh install DESTDIR PREFIX BUILD
#        files.sh uninstall DESTDIR PREFIX
# Run from the project's root. One list serves both, so nothing can be left behind.
set -eu
umask 022

action=$1
prefix=$3
root=$2$3
build=${4:-}

# Usage: put MODE PATH COMMAND...   The file is what the command prints. It is renamed into place,
# as a server may be running the old one.
put() {
    mode=$1
    file=$root/$2
    shift 2
    if [ "$action" = uninstall ]; then
        rm -f "$file"
        return
    fi
    mkdir -p "$(dirname "$file")"
    "$@" >"$file.new"
    chmod "$mode" "$file.new"
    mv -f "$file.new" "$file"
}

print_pkg_config() {
    cat <<END
prefix=$prefix
includedir=\${prefix}/include

Name: npcsim
Description: The header for npcsim's compiled scripts
Version: $("$build/npcsim" --version | cut -d ' ' -f 2)
Cflags: "-I\${includedir}"
Libs: -lm
END
}

# These folders are npcsim's alone. An older release may have had other files in them.
rm -rf "$root/share/doc/npcsim" "$root/share/npcsim"

put 755 bin/npcsim cat "$build/npcsim"
put 644 lib/npcsim/npcsim-scripts.so cat "$build/npcsim-scripts.so"
put 644 include/npcsim_script.h cat ai/script/npcsim_script.h
put 644 share/pkgconfig/npcsim.pc print_pkg_config
put 644 share/man/man1/npcsim.1 "$build/npcsim" generate man
put 644 share/bash-completion/completions/npcsim "$build/npcsim" generate bash
put 644 share/zsh/site-functions/_npcsim "$build/npcsim" generate zsh
put 644 share/fish/vendor_completions.d/npcsim.fish "$build/npcsim" generate fish
for source in LICENSE ./*.md docs/*.*; do
    [ ! -f "$source" ] || put 644 "share/doc/npcsim/$source" cat "$source"
done
for source in tests/scenarios/*.* scripts/*.* schema/demo/*.sql; do
    put 644 "share/npcsim/$source" cat "$source"
done

if [ "$action" = uninstall ]; then
    rmdir "$root/lib/npcsim" 2>/dev/null || true
    echo "Removed npcsim from $root"
else
    echo "Installed $root/bin/npcsim"
fi
