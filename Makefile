PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint bench

demo: .venv/installed
	$(BIN)/day11 src/day11/octopus/example.txt src/day11/monkeys/example.txt

test: .venv/developing
	$(BIN)/pytest -n auto

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# A plain install, as users have it: an editable one slows every start of Python, the baseline included.
bench:
	$(PYTHON) -m venv .venv/bench
	.venv/bench/bin/pip install --quiet .
	.venv/bench/bin/python benchmarks/targets.py
	.venv/bench/bin/python benchmarks/features.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/developing: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
