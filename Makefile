PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PLATFORMS := x86_64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin x86_64-manylinux_2_28 aarch64-manylinux_2_28
PICTURE_SCRIPTS := $(subst /,.,$(basename $(wildcard docs/pictures/*.py docs/pictures/*/__main__.py)))

.PHONY: games test lint bench docs pictures references lower-bounds platforms app

games: $(READY)
	$(BIN)/pnp build

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY) node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/mypy
	PATH="$(CURDIR)/$(BIN):$$PATH" npm run --silent lint

bench: $(READY)
	$(BIN)/python -m compileall -q pnp
	$(BIN)/python -m tests.benchmarks.run

# The manual as a site. A broken link or anchor fails it.
docs: $(READY)
	rm -rf build/manual
	$(BIN)/sphinx-build --quiet --fail-on-warning --conf-dir docs/site . build/manual
	@echo "Open build/manual/index.html"

# The pictures in the README and docs/, rendered from real output.
pictures: $(READY)
	for script in $(PICTURE_SCRIPTS); do $(BIN)/python -m $$script || exit; done

# Shows each reference picture that has changed, and asks whether to accept it.
references: $(READY)
	$(BIN)/python -m tests.references

# Builds and tests with every dependency at its lower bound, in a scratch environment.
lower-bounds:
	$(PYTHON) -m tests.lower_bounds

# Resolves the dependencies for each system from wheels alone, so that none of them needs a compiler.
platforms: $(READY)
	for platform in $(PLATFORMS); do \
		MACOSX_DEPLOYMENT_TARGET=14.0 $(BIN)/uv pip compile pyproject.toml --quiet --only-binary :all: --python-version 3.11 \
			--python-platform $$platform >/dev/null && echo "$$platform: resolved" || exit; \
	done

# Packs the studio into build/app/pnp, which needs no Python, and tries it with an emptied environment.
app: $(READY)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[app]'
	$(BIN)/python -m PyInstaller --noconfirm --log-level WARN --distpath build/app --workpath build/app-work app/pnp.spec
	$(BIN)/python -m app.trial build/app/pnp

# The checkers of the page's source. Node comes with the development packages.
node_modules/.ready: package-lock.json $(READY)
	PATH="$(CURDIR)/$(BIN):$$PATH" npm ci --silent --ignore-scripts
	touch $@

$(READY): pyproject.toml package-lock.json $(wildcard templates/web/libraries/*)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	$(BIN)/python -m compileall -q pnp
	touch $@
