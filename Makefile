# The first Python here that is new enough. To name one: make run PYTHON=/path/to/python3.12
FITS := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHONS := python3 python3.13 python3.12 python3.11 python3.14 python /opt/homebrew/bin/python3 \
	/usr/local/bin/python3 "$$HOME"/.pyenv/versions/3.*/bin/python3
PYTHON ?= $(shell for each in $(PYTHONS); do "$$each" $(FITS) && { echo "$$each"; break; }; done)
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test lint wheel-test other-browsers bench

# Pass flags as in: make run FLAGS=--lan
run: $(VENV)/app-installed
	$(BIN)/tutor $(FLAGS)

# To stay under five minutes, it takes only the main journeys, as a phone. wheel-test has all the browser tests.
test: $(VENV)/dev-installed
	$(PYTEST) -m "not browser or main_journey" --ignore tests/other_browsers $(FLAGS)

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# All the browser tests, at both sizes, against the wheel installed outside the checkout.
wheel-test: $(VENV)/dev-installed
	@set -e; place=$$(mktemp -d); trap 'rm -rf "$$place"' EXIT; \
	$(BIN)/python -m build --wheel --outdir "$$place" . > "$$place/build.log" 2>&1 || { cat "$$place/build.log"; exit 1; }; \
	$(BIN)/python -m venv "$$place/venv"; \
	"$$place/venv/bin/pip" install --quiet --disable-pip-version-check -c constraints.txt "$$place"/*.whl; \
	(cd "$$place" && venv/bin/tutor verify); \
	TUTOR_COMMAND="$$place/venv/bin/tutor" $(PYTEST) tests/browser

# A short journey in WebKit and in Firefox. One that is not installed is skipped.
other-browsers: $(VENV)/dev-installed
	$(BIN)/pytest -q -rs tests/other_browsers $(FLAGS)

# The slow ones run only by name: make bench ONLY="load first_visit players links"
ONLY ?= odds games search table
bench: $(VENV)/dev-installed
	@set -e; for name in $(ONLY); do echo "== $$name"; $(BIN)/python -m tests.benchmarks.bench_$$name; done

# An environment that is too old, or has no pip, is made again. One that this try made goes if the try fails.
define install
@set -e; if ! { $(BIN)/python $(FITS) && $(BIN)/python -c 'import pip' 2>/dev/null; }; then \
	python="$(PYTHON)"; \
	"$$python" $(FITS) || { \
		echo "The tutor needs Python 3.11 or newer, and found $$($${python:-python3} --version 2>/dev/null || echo none)."; \
		echo "Install one from https://www.python.org/downloads/ and try again."; \
		echo "Or name one that you have: make run PYTHON=/path/to/python3.12"; exit 1; } >&2; \
	discard() { if [ -f $(VENV)/pyvenv.cfg ]; then rm -rf $(VENV); fi; }; \
	discard; trap discard EXIT; trap 'exit 130' INT TERM; \
	"$$python" -m venv $(VENV); \
fi; \
echo "Installing into $(VENV). The first time takes a minute or two."; \
$(PIP) -e $(1); trap - EXIT
endef

$(VENV)/app-installed: pyproject.toml constraints.txt
	$(call install,.)
	@touch $@

$(VENV)/dev-installed: pyproject.toml constraints.txt
	$(call install,'.[dev]')
	@touch $@ $(VENV)/app-installed
