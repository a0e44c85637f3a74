name: Downloads

on:
  workflow_dispatch:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["packaging/**", "pyproject.toml", ".github/**"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs the glibc that it was built on, so these are the oldest on offer.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # it takes PySide6 6.7, which runs on the oldest systems
      - run: python packaging/build.py

      - name: Try both downloads in a minimal Debian
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes debootstrap debian-archive-keyring
          sudo packaging/prove.sh

      - name: Try the zip and a silent install
        if: runner.os == 'Windows'
        env:
          MSYS_NO_PATHCONV: "1" # or /VERYSILENT would be taken for a path
        run: |
          7z x dist/*.zip -oportable
          (cd portable && bash ../packaging/smoke.sh mathdice/mathdice.exe "mathdice/Math Dice.exe")
          test -n "$(ls portable/mathdice/data)"
          setup=(dist/*-setup.exe)
          "${setup[0]}" /VERYSILENT /SUPPRESSMSGBOXES /NORESTART
          app="/c/Program Files/Math Dice"
          test ! -e "$app/data"
          mkdir installed && cd installed
          bash ../packaging/smoke.sh "$app/mathdice.exe" "$app/Math Dice.exe"
          "$app/unins000.exe" /VERYSILENT /SUPPRESSMSGBOXES
          test -n "$(ls "$LOCALAPPDATA/mathdice")"

      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint image
          mkdir installed && cd installed
          cp -R "../image/Math Dice.app" .
          bash ../packaging/smoke.sh "Math Dice.app/Contents/MacOS/mathdice"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/mathdice-*
          if-no-files-found: error
