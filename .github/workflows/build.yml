name: build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # its glibc, 2.36, is the newest that the packages may need
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - run: git config --global --add safe.directory '*'
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: 1.27.x
          check-latest: true
      - run: .ci/run
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: dist/

  # These runners have no OpenGL 4.1. With CI unset, the tests that need it skip.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: 1.27.x
          check-latest: true
      - run: go vet ./...
      - run: go build ./...
      - run: CI='' go test ./...
      - if: runner.os == 'macOS'
        run: scripts/macos-app
      - if: runner.os == 'macOS'
        uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
