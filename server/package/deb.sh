#!/bin/sh
# Usage: deb.sh BUILD
# Makes BUILD/npcsim_VERSION_ARCHITECTURE.deb. DEBFULLNAME and DEBEMAIL name its maintainer.
set -eu
umask 022

build=$1
version=$("$build/npcsim" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/npcsim
share=$tree/usr/share

server/package/files.sh install "$tree" /usr "$build" >/dev/null
strip --strip-unneeded "$tree/usr/bin/npcsim" "$tree/usr/lib/npcsim/npcsim-scripts.so"
gzip -9n "$share/man/man1/npcsim.1"
cp LICENSE "$share/doc/npcsim/copyright"
mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"

# dpkg-shlibdeps works only in what looks like a source package.
mkdir "$tree/DEBIAN"
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$tree/usr/bin/npcsim")

cat >"$tree/DEBIAN/control" <<END
Package: npcsim
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The npcsim contributors} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: sqlite3
Section: devel
Priority: optional
Description: headless server for MMO creature scripts
 npcsim runs TrinityCore and AzerothCore SmartAI rows, state machines,
 behaviour trees and planners from a SQLite database, with no game client.
END
(cd "$tree" && find usr -type f -exec md5sum {} +) >"$tree/DEBIAN/md5sums"

package=$build/npcsim_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "Made $package"
