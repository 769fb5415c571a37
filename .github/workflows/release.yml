name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, so that the package installs on Debian 12 too.
          - { runner: ubuntu-22.04, system: linux }
          - { runner: windows-latest, system: windows }
          - { runner: macos-latest, system: macos }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - name: Build the .deb
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y dpkg-dev libasound2-dev pkg-config
          packaging/deb.sh
          mkdir dist
          cp target/*.deb dist/
      - name: Build the archive
        if: matrix.system != 'linux'
        env:
          SYSTEM: ${{ matrix.system }}
        run: |
          cargo build --locked --release
          mkdir dist pegs-and-pairs
          cp LICENSE README.md packaging/credits.txt pegs-and-pairs/
          if [ "$SYSTEM" = windows ]; then
            cp target/release/pegs-and-pairs.exe pegs-and-pairs/
            7z a dist/pegs-and-pairs-windows.zip pegs-and-pairs
          else
            cp target/release/pegs-and-pairs pegs-and-pairs/
            tar -czf dist/pegs-and-pairs-macos.tar.gz pegs-and-pairs
          fi
      - name: Check that a subcommand prints
        run: "target/release/pegs-and-pairs solve 1122=0,0 | grep 'Codes left: 256'"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
