name: CI
on:
  push:
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, since Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/run
        env:
          HOME: /root # Firefox will not run as root in a home folder that is another user's
  # These jobs were written without such a machine at hand, and have not been run yet.
  without-browser:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    env:
      PYTHONUTF8: "1" # the tests read their own files without naming an encoding
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # A player has no compiler, so all that the package needs must come as a wheel.
      - run: pip install --only-binary ":all:" --constraint constraints.txt .
      - run: pip install --constraint constraints.txt --editable ".[dev]"
      - run: pytest --numprocesses auto --dist loadfile -m "not browser"
