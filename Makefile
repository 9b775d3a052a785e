PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-oldest lint bench translations

run: .venv/installed
	$(BIN)/streamlit run app.py

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile

# With each requirement at the oldest version that it allows.
test-oldest: node_modules
	$(PYTHON) -m venv .venv/oldest
	sed -E 's/\[.*\]//; s/>=([^,]*).*/==\1/' requirements.txt > .venv/oldest/versions.txt
	.venv/oldest/bin/pip install --quiet -r requirements-dev.txt -c .venv/oldest/versions.txt
	.venv/oldest/bin/pytest -n 2 --dist loadfile

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

translations: .venv/installed
	$(BIN)/python -m translating update

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/installed-dev: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@
