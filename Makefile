PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: games test lint pictures

games: $(READY)
	$(BIN)/pnp build

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/mypy

# The pictures in the README and docs/, rendered from real output.
pictures: $(READY)
	$(BIN)/python docs/pictures/render.py

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	$(BIN)/python -m compileall -q pnp
	touch $@
