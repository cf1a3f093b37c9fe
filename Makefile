PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo site test lint bench

demo: .venv/site/installed
	PYTHONPATH=src .venv/site/bin/python -m day11 src/day11/octopus/example.txt src/day11/monkeys/example.txt

site: .venv/site/installed
	PYTHONPATH=src .venv/site/bin/python -m web.build site/index.html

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
	.venv/bench/bin/python benchmarks/debugger.py
	.venv/bench/bin/python benchmarks/features.py

# The page and the demo need none of the compiled packages, so they do not wait for them.
.venv/site/installed: web/requirements.txt
	$(PYTHON) -m venv .venv/site
	.venv/site/bin/pip install --quiet --requirement web/requirements.txt
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/developing: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
