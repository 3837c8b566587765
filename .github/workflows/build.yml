name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      UV_PYTHON: "3.13"
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # .ci/run installs from git, which fails in a shallow checkout
      - uses: astral-sh/setup-uv@v6
      # This installs a virtual display and software OpenGL, so every test runs.
      - if: runner.os == 'Linux'
        run: .ci/run
      # Tests that need X11 skip here. So do all that open a window, without OpenGL 3.3.
      - if: runner.os != 'Linux'
        run: uv run pytest -m "slow or not slow"
      # A failed test still fails the job, but the archive is built and kept.
      - if: ${{ !cancelled() }}
        run: uv run --group build tools/build.py
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: bear-bounce-${{ runner.os }}-${{ runner.arch }} # a Mac's is ARM64
          path: dist/bear-bounce-*
          if-no-files-found: error
