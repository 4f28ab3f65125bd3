PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/ready

.PHONY: serve test lint html check doctest live bench clean

serve: $(READY)
	$(BIN)/rulebook serve --port $(PORT)

test: lint check doctest
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

html: $(READY)
	$(BIN)/rulebook build

check: $(READY)
	$(BIN)/rulebook check $(if $(GITHUB_ACTIONS),--github)

doctest: $(READY)
	$(BIN)/sphinx-build -b doctest . _build/doctest

# Only content is watched: a build's own output, or a test run, would start another build.
live: $(READY)
	$(BIN)/sphinx-autobuild . _build/live --port $(PORT) -q -D rulebook_offline=0 \
		--ignore _build --ignore .venv --ignore tests --ignore docs --ignore local \
		--re-ignore '(?<!\.md)(?<!\.yaml)$$' --re-ignore '/[.#][^/]*$$'

bench: $(READY)
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.speed

clean:
	rm -rf _build

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q extensions
	touch $@
