PYTHON ?= python3
CORES ?= 8
SEED ?= 1
BIN := .venv/bin
# The workflow and the tests start hundreds of processes. With no bytecode, each parses all its imports anew.
# pip is told to write none, since most of what it installs is never imported.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: all headline quick repeat fast test lint benchmark peers docs graph notebooks clean

all: .venv/installed
	$(BIN)/snakemake --cores $(CORES)

headline: .venv/installed
	$(BIN)/corral headline

quick: .venv/installed
	$(BIN)/snakemake --cores $(CORES) --config preset=quick

# make repeat SEED=21, or only some studies: make repeat SEED=21 STUDIES=gamma,taper
repeat: .venv/installed
	$(BIN)/snakemake --cores $(CORES) repeat --config seed=$(SEED) folder=output/seed-$(SEED) \
		$(if $(STUDIES),studies=$(STUDIES))

fast: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/pytest --quiet --numprocesses 2 -m "not slow"

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/lint-imports --no-cache

benchmark: .venv/installed
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/leaping.py
	$(BIN)/python benchmarks/linear.py
	$(BIN)/python benchmarks/service.py

peers: .venv/installed
	$(BIN)/python benchmarks/peers.py

docs: .venv/installed
	$(BIN)/python docs/make_api.py

graph: .venv/installed
	$(BIN)/snakemake --rulegraph | dot -Tsvg >docs/rules.svg

notebooks: .venv/installed
	$(BIN)/jupyter lab

clean:
	rm -rf output .snakemake results/*/ results/.store src/corral/compiler/__pycache__
	rm -f results/report.html results/talk.csv results/published.txt

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("the pinned packages need Python 3.11, 3.12 or 3.13: try make PYTHON=python3.12" if not (3, 11) <= sys.version_info < (3, 14) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --requirement requirements.txt --editable .
	touch $@
