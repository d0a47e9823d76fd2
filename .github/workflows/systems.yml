# Runs the README's test command on Windows and macOS. It needs no secret and cannot write.
name: Other systems

on: pull_request

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python -m pip install -q -e ".[test]"
      - run: pytest -q -n auto -m "not slow" -rsfE
        env:
          # With CI set, a skipped test fails. Here those that need POSIX, Chromium or actionlint may skip.
          CI: ""
