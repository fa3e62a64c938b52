# `make run` and `make test` set up all that they need in .venv.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
KERNEL := $(wildcard csrc/*/*.[ch] csrc/*/*/*.[ch])

.PHONY: run test lint sanitize bench wheels platforms web web-build test-web clean
.PRECIOUS: .venv/.group-%

run: .venv/.built
	@$(BIN)/handrank deal $(ARGS)

test: .venv/.built .venv/.group-test
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.built .venv/.group-test .venv/.group-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

sanitize: .venv/.built .venv/.group-test
	bash .ci/sanitize

bench: .venv/.built .venv/.group-bench
	$(BIN)/python benchmarks/run.py $(ARGS)

wheels: .venv/.group-wheels
	rm -f dist/handrank-*
	$(BIN)/python tools/wheels.py
	bash .ci/audit

platforms: .venv/.built .venv/.group-wheels
	$(BIN)/python tools/platforms.py $(ARGS)

web: web-build
	npm --prefix web run --silent serve -- $(ARGS)

web-build: .venv/.group-wheels web/node_modules/.installed
	$(BIN)/python tools/browser.py build/browser/handrank.zip
	npm --prefix web run --silent build

test-web: .venv/.built web-build
	bash .ci/get-browsers
	npm --prefix web run --silent check
	npm --prefix web run --silent test:unit
	npm --prefix web run --silent test -- $(ARGS)

clean:
	rm -rf .venv build dist web/dist web/node_modules src/*.egg-info src/handrank/_kernel/*.so

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "handrank needs Python 3.11 or later. Install it, then try: make PYTHON=python3.11" >&2; exit 1; }
	@echo "Making a virtual environment in .venv" >&2
	@$(PYTHON) -m venv .venv
	@touch $@

.venv/.built: .venv/.made pyproject.toml setup.py tools/kernel.py $(KERNEL)
	@echo "Building handrank" >&2
	@$(PIP) install --editable . >&2
	@$(BIN)/python -m compileall -q src >&2
	@touch $@

.venv/.group-%: .venv/.made pyproject.toml
	@echo "Installing the $* tools" >&2
	@$(PIP) install 'pip>=25.1' >&2
	@$(PIP) install --group $* >&2
	@touch $@

web/node_modules/.installed: web/package-lock.json
	@command -v npm >/dev/null || { echo "The page needs Node.js 20.19 or later. Install it, then try again." >&2; exit 1; }
	@echo "Installing the page's tools" >&2
	@npm --prefix web ci --no-audit --no-fund --loglevel=error >&2
	@touch $@
