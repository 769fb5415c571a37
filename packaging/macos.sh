#!/usr/bin/env bash
# Builds target/pegs-and-pairs-macos.zip, with one app for Apple silicon and Intel.
# Needs Xcode's command line tools, rsvg-convert (brew install librsvg), and Rust's targets
# aarch64-apple-darwin and x86_64-apple-darwin.
set -euo pipefail
cd "$(dirname "$0")/.."
name=pegs-and-pairs
target=${CARGO_TARGET_DIR:-target}
folder=$target/$name
app="$folder/Pegs & Pairs.app"
binary=$app/Contents/MacOS/$name

# cpal, which plays the sounds, links to two functions that came with 14.2:
# https://github.com/RustAudio/cpal/issues/1241
export MACOSX_DEPLOYMENT_TARGET=14.2
cargo build --locked --profile dist --target aarch64-apple-darwin --target x86_64-apple-darwin

rm -rf "$folder" "$target/$name-macos.zip"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
lipo -create -output "$binary" "$target"/{aarch64,x86_64}-apple-darwin/dist/$name
lipo "$binary" -verify_arch arm64 x86_64

icons=$target/$name.iconset
mkdir -p "$icons"
for side in 16 32 128 256 512; do
  rsvg-convert --width $side assets/icons/$name.svg >"$icons/icon_${side}x$side.png"
  rsvg-convert --width $((2 * side)) assets/icons/$name.svg >"$icons/icon_${side}x$side@2x.png"
done
iconutil --convert icns --output "$app/Contents/Resources/$name.icns" "$icons"

version=$("$binary" --version | cut -d' ' -f2)
sed "s/@VERSION@/$version/; s/@LEAST_MACOS@/$MACOSX_DEPLOYMENT_TARGET/" packaging/Info.plist >"$app/Contents/Info.plist"
plutil -lint "$app/Contents/Info.plist"
cp LICENSE packaging/credits.txt "$app/Contents/Resources/"
cp LICENSE README.md packaging/credits.txt "$folder/"

# Signed by nobody. With no signature over the whole app, macOS calls it damaged and offers no way to open it.
codesign --force --sign - "$app"
codesign --verify --strict "$app"
ditto -c -k --keepParent --norsrc "$folder" "$target/$name-macos.zip"
