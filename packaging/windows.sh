#!/usr/bin/env bash
# Builds target/pegs-and-pairs-windows.zip. Runs in Git Bash, and needs 7-Zip and rustup's llvm-tools.
set -euo pipefail
cd "$(dirname "$0")/.."
name=pegs-and-pairs
target=${CARGO_TARGET_DIR:-target}
binary=$target/dist/$name.exe

cargo build --locked --profile dist

# .cargo/config.toml links the C runtime in, unless RUSTFLAGS overrides it.
imports=$("$(rustc --print target-libdir)/../bin/llvm-readobj" --coff-imports "$binary")
grep -qi 'Name: kernel32.dll' <<<"$imports"
if grep -iE 'Name: (vcruntime|msvcp|msvcr[0-9]|ucrtbase|api-ms-win-crt-)' <<<"$imports"; then
  echo "error: $binary needs a separate C runtime: build it with RUSTFLAGS unset" >&2
  exit 1
fi

rm -rf "${target:?}/$name" "$target/$name-windows.zip"
mkdir "$target/$name"
cp "$binary" LICENSE README.md packaging/credits.txt "$target/$name/"
(cd "$target" && 7z a $name-windows.zip $name)
