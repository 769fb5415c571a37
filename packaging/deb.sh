#!/usr/bin/env bash
# Builds target/pegs-and-pairs_VERSION_ARCH.deb. Needs dpkg-dev.
# With an argument, it packs that binary instead of building one.
set -euo pipefail
binary=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
name=pegs-and-pairs
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
if [ -z "$binary" ]; then
  cargo build --locked --profile dist
  binary=$target/dist/$name
fi
version=$("$binary" --version | cut -d' ' -f2)
maintainer=${DEB_MAINTAINER:-$(git log -1 --format='%an <%ae>')}

umask 022
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
root=$work/debian/$name
put() { install -D -m 644 /dev/stdin "$root/$1"; }

install -D -m 755 "$binary" "$root/usr/bin/$name"
put usr/share/applications/$name.desktop <packaging/$name.desktop
put usr/share/icons/hicolor/scalable/apps/$name.svg <assets/icons/$name.svg
put usr/share/icons/hicolor/64x64/apps/$name.png <assets/icons/window.png
metainfo=local.games.PegsAndPairs.metainfo.xml
sed "s/@VERSION@/$version/; s/@DATE@/$(date -u +%F)/" packaging/$metainfo | put usr/share/metainfo/$metainfo
"$binary" generate man | gzip -9n | put usr/share/man/man6/$name.6.gz
"$binary" generate bash | put usr/share/bash-completion/completions/$name
"$binary" generate zsh | put usr/share/zsh/vendor-completions/_$name
"$binary" generate fish | put usr/share/fish/vendor_completions.d/$name.fish
{ cat LICENSE; echo; cat packaging/credits.txt; } | put usr/share/doc/$name/copyright
printf '%s (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
  $name "$version" "$version" "$maintainer" "$(date -R)" | gzip -9n | put usr/share/doc/$name/changelog.gz

# /usr/games is not on every PATH.
echo package-section-games-but-contains-no-game | put usr/share/lintian/overrides/$name

mkdir "$root/DEBIAN"
touch "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/$name" | cut -d= -f2-)
# These are opened at run time, where dpkg-shlibdeps cannot see them.
loaded="libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0"
loaded+=", libwayland-client0, libfontconfig1, libdbus-1-3, libasound2, fonts-dejavu-core"
put DEBIAN/control <<CONTROL
Package: $name
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $linked, $loaded
Recommends: at-spi2-core, xdg-desktop-portal | zenity
Suggests: speech-dispatcher, speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: Mastermind and Card Match, with a coach
 Two games of the mind, played by mouse, finger, keyboard or screen reader.
 Every move is saved, a coach gives hints and reviews, and Card Match takes
 your own words and photos.
CONTROL
dpkg-deb --root-owner-group --build "$root" "$target"
