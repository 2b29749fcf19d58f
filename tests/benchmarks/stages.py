"""Where a build's time goes, on one core: stages.py ARGUMENTS prints the seconds of each stage, as JSON."""

import importlib._bootstrap
import json
import time

# Each function's own time, without that of the others here that it calls.
STAGES = {
    "pnp.pipeline.workspace": {"read_game": "reading the game"},
    "pnp.pipeline.proving": {
        "_draw": "drawing the pieces",
        "_documents_by_use": "laying out documents",
        "judge": "claims",
    },
    "pnp.targets.home": {
        "write": "sheets",
        "_write_document": "writing documents",
        "assembly_document": "laying out documents",
    },
}
seconds = {}
# The stages that have begun and not ended, the innermost last.
current = ["the rest"]
since = time.perf_counter()


def charge():
    """Adds the time since the last call to the current stage."""
    global since
    now = time.perf_counter()
    seconds[current[-1]] = seconds.get(current[-1], 0) + now - since
    since = now


def timed(stage, function):
    def call(*arguments, **named):
        charge()
        current.append(stage)
        try:
            return function(*arguments, **named)
        finally:
            charge()
            current.pop()

    return call


def load(name, importer, real=importlib._bootstrap._find_and_load):
    loading = "loading pnp" if name.split(".")[0] == "pnp" else "loading libraries"
    module = timed(loading, real)(name, importer)
    for function, stage in STAGES.pop(name, {}).items():
        setattr(module, function, timed(stage, getattr(module, function)))
    return module


importlib._bootstrap._find_and_load = load
try:
    importlib.import_module("pnp.__main__").run()
finally:
    charge()
    print(json.dumps(seconds))
