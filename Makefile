PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NODE_BIN := node_modules/.bin
# Reading and building need only the package. Checking it needs the tools too, which include it.
READY := .venv/ready
INSTALLED := $(or $(wildcard $(READY)),.venv/installed)
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadfile

.PHONY: serve test quick lint lint-python lint-scripts html pdf epub single check doctest live bench clean

serve: $(INSTALLED)
	$(BIN)/rulebook serve --port $(PORT)

test: lint check doctest
	$(PYTEST)

quick: lint
	$(PYTEST) -q -m "not slow"

lint: lint-python lint-scripts

lint-python: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Only these checks need Node, so they are left out where it is not installed. CI installs it.
ifeq ($(shell command -v npm),)
lint-scripts:
	@echo "The JavaScript was not checked, since npm is not on PATH."
else
lint-scripts: node_modules/.package-lock.json
	$(NODE_BIN)/biome ci
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project tsconfig.worker.json
endif

html: $(INSTALLED)
	$(BIN)/rulebook build

pdf epub single: $(INSTALLED)
	$(BIN)/rulebook build --format $@

check: $(INSTALLED)
	$(BIN)/rulebook check $(if $(GITHUB_ACTIONS),--github)

doctest: $(INSTALLED)
	$(BIN)/sphinx-build -b doctest . _build/doctest

# Only content is watched: a build's own output, or a test run, would start another build.
live: $(READY)
	$(BIN)/sphinx-autobuild . _build/live --port $(PORT) -q -D rulebook_offline=0 \
		--ignore _build --ignore .venv --ignore tests --ignore docs --ignore local \
		--re-ignore '(?<!\.md)(?<!\.yaml)$$' --re-ignore '/[.#][^/]*$$'

bench: $(READY)
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.interfaces

clean:
	rm -rf _build

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

$(READY): EXTRAS := [dev]
$(READY) .venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(EXTRAS)'
	$(BIN)/python -m compileall -q extensions
	touch $@
