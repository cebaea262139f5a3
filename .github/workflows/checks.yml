# The tests on the three systems, and on a version's tag the builds. See docs/dev/platforms.md.
name: Checks

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: The tests
        if: runner.os != 'Linux'
        run: python packaging/launch.py test -q

  build:
    if: github.ref_type == 'tag'
    needs: tests
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-15, macos-15-intel] # This Windows has NSIS.
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: The tag names this version
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" gui/druzhina_gui/__init__.py
      - name: Build
        run: python packaging/launch.py build
      - name: The build starts
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            dist/Druzhina/druzhina-cli.exe roll 1d6
          else
            dist/Druzhina.app/Contents/MacOS/druzhina roll 1d6
          fi
      # Only the installer or the zip: an artifact would lose a bundle's links and run bits.
      - uses: actions/upload-artifact@v7
        with:
          name: Druzhina-${{ matrix.system }}
          path: dist/Druzhina-*
          if-no-files-found: error
