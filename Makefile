PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint

demo: .venv/has-demo
	$(BIN)/golf-bot demo

run: .venv/has-postgres
	$(BIN)/golf-bot

test: .venv/has-dev
	$(BIN)/pytest --numprocesses 2

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Golf needs Python 3.11 or later. Name one with PYTHON=python3.12.")'
	$(PYTHON) -m venv .venv

# Installs the project with one extra, and again whenever its dependencies change.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[$*]"
	@touch $@
