PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test lint wheel-test bench

# Pass flags as in: make run FLAGS=--lan
run: $(VENV)/app-installed
	$(BIN)/tutor $(FLAGS)

# The laptop's repeats of the browser tests are left to wheel-test, to keep this short.
test: $(VENV)/dev-installed
	$(PYTEST) -m "not laptop" $(FLAGS)

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# All the browser tests, at both sizes, against the wheel installed outside the checkout.
wheel-test: $(VENV)/dev-installed
	@set -e; place=$$(mktemp -d); trap 'rm -rf "$$place"' EXIT; \
	$(BIN)/python -m build --wheel --outdir "$$place" . > "$$place/build.log" 2>&1 || { cat "$$place/build.log"; exit 1; }; \
	$(PYTHON) -m venv "$$place/venv"; \
	"$$place/venv/bin/pip" install --quiet --disable-pip-version-check -c constraints.txt "$$place"/*.whl; \
	(cd "$$place" && venv/bin/tutor verify); \
	TUTOR_COMMAND="$$place/venv/bin/tutor" $(PYTEST) tests/browser

# The slow ones run only by name: make bench ONLY="load first_visit players"
ONLY ?= odds games search table
bench: $(VENV)/dev-installed
	@set -e; for name in $(ONLY); do echo "== $$name"; $(BIN)/python -m tests.benchmarks.bench_$$name; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/app-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	touch $@

$(VENV)/dev-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[dev]'
	touch $@ $(VENV)/app-installed
