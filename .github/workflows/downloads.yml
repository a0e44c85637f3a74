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
  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    container: ubuntu:22.04 # a Linux download needs the glibc that it was built on
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install --yes ca-certificates libsqlite3-0
      - uses: actions/setup-python@v6
        env:
          AGENT_TOOLSDIRECTORY: /opt/tools # or it takes the host's Python, made for a newer glibc
        with:
          python-version: "3.11" # it takes PySide6 6.7, which runs on the oldest systems
      - run: python packaging/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/mathdice-*
          if-no-files-found: error

  try-linux:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm] # their Debian keyring has Debian 12's keys
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist
      - run: |
          sudo apt-get update
          sudo apt-get install --yes debootstrap debian-archive-keyring
          mkdir dist/work
          sudo packaging/prove.sh

  windows:
    runs-on: ubuntu-24.04-arm
    container:
      image: debian:12
      options: --privileged # windows.sh mounts folders in a Debian root of its own
    timeout-minutes: 60
    steps:
      - run: |
          apt-get update
          apt-get install --yes bzip2 ca-certificates debootstrap git python3-pip xdotool xvfb
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the last release is built too, to upgrade from
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: packaging/windows.sh dist wine python build portable install upgrade
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/mathdice-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: last-release
          path: dist/wine-work/last/mathdice.msi
          if-no-files-found: error

  try-windows:
    needs: windows
    runs-on: windows-2025
    timeout-minutes: 30
    env:
      MSYS_NO_PATHCONV: "1" # or /qn would be taken for a path
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - uses: actions/download-artifact@v4
        with:
          name: last-release
      - name: Try the zip and a silent install
        run: |
          7z x mathdice-*.zip -oportable
          (cd portable && bash ../packaging/smoke.sh mathdice/mathdice.exe "mathdice/Math Dice.exe")
          test -n "$(ls portable/mathdice/data)"
          icacls 'portable\merged' | grep -F '(I)' # a data folder inherits who may use it
          msiexec /i mathdice-*.msi /qn
          app="/c/Program Files/Math Dice"
          mkdir installed
          (cd installed && bash ../packaging/smoke.sh "$app/mathdice.exe" "$app/Math Dice.exe")
          msiexec /x mathdice-*.msi /qn
          test ! -e "$app"
          test -n "$(ls "$LOCALAPPDATA/mathdice")"
      - name: Upgrade from the last release
        run: |
          app="/c/Program Files/Math Dice"
          msiexec /i mathdice.msi /qn
          "$app/mathdice.exe" demo --data-dir class --children 2 --days 7
          mv class "$app/data"
          "$app/mathdice.exe" export | cut -d, -f1-9 >before.csv
          msiexec /i mathdice-*.msi /qn
          diff --recursive --exclude data portable/mathdice "$app"
          "$app/mathdice.exe" export | cut -d, -f1-9 | diff before.csv -

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - name: Try an announcement to VoiceOver
        run: |
          dist/work/venv/bin/python - <<'END'
          from PySide6.QtWidgets import QApplication
          from mathdice.ui.kit.announce import tell_voiceover
          app = QApplication([])
          tell_voiceover("Würfeln")
          END
      - name: Try the disk image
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
