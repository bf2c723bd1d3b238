# The README's test command on the three systems. On Windows, CMake chooses MSVC.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build and test
        shell: bash
        run: |
          command=$(grep -m1 '^cmake .*ctest' README.md)
          bash -xc "$command"
