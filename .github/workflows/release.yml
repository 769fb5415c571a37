name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12: a package needs the C library that it was built with, or a later one.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v6
      - name: Install the tools
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update
          apt-get install -y dpkg-dev libfontconfig1
      - run: cargo test --locked
      - run: packaging/deb.sh
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: target/*.deb
          if-no-files-found: error

  install-on-debian-12:
    needs: linux
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: linux
      - run: apt-get update && apt-get install -y --no-install-recommends ./*.deb
      - name: Check that a subcommand prints
        run: "pegs-and-pairs solve 1122=0,0 | grep 'Codes left: 256'"

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - name: Install the tools
        run: |
          rustup update stable --no-self-update
          rustup component add llvm-tools
      - run: cargo test --locked
      - run: packaging/windows.sh
      - name: Check that a subcommand prints
        run: "target/pegs-and-pairs/pegs-and-pairs.exe solve 1122=0,0 | grep 'Codes left: 256'"
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: target/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - name: Install the tools
        run: |
          rustup update stable --no-self-update
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          brew install librsvg
      - run: cargo test --locked
      - run: packaging/macos.sh
      - name: Check that a subcommand prints
        run: |
          "target/pegs-and-pairs/Pegs & Pairs.app/Contents/MacOS/pegs-and-pairs" solve 1122=0,0 | grep 'Codes left: 256'
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: target/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [install-on-debian-12, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
