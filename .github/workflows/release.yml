name: Standalone programs

on:
  push:
    tags: ["*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program runs only where the C library is as new as its builder's, so build on old.
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: bash .ci/install && apt-get install -y -qq ca-certificates libsqlite3-0 tk
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build each form and run its self-test
        run: python tools/run.py test-builds
      - uses: actions/upload-artifact@v4
        with:
          name: brassbutton-${{ runner.os }}
          path: dist/brassbutton-*
          if-no-files-found: error
