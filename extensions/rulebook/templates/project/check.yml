name: Check
on:
  push:
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The copy of `rulebook` that started this project. It is not on PyPI: never install it by name.
      - run: pip install .github/tools/*.whl
      - run: rulebook check --github
