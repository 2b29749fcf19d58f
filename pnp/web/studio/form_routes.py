"""The routes of the forms: what they read, and the requests that are no single edit, such as odds or a playtest."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pnp.claims.draws import DrawPile, Need, chance, chance_of_roll
from pnp.core.findings import Findings, GameError, Problem, UsageError
from pnp.core.progress import no_progress
from pnp.core.runtime import usable_cores
from pnp.editing.new_parts import component_starters
from pnp.editing.saving import Changes, sole_editor
from pnp.editing.upgrading import upgrade_game
from pnp.model.game import Edition, Item
from pnp.model.migration import migration_of
from pnp.model.phrases import po_file_name
from pnp.model.where import members
from pnp.source.stock import stock_data
from pnp.source.values import Map
from pnp.source.yaml_file import parse_yaml
from pnp.web.live_game import LiveGame
from pnp.web.messages import PageRequest, Reply
from pnp.web.serving import Route
from pnp.web.studio.beginning import starter_picture
from pnp.web.studio.claim_sentences import claim_sentence
from pnp.web.studio.claim_trials import tried_claim
from pnp.web.studio.editing import Editor
from pnp.web.studio.grid_actions import grid_lines

_STARTER_DPI = 80
_MOST_VALUES_OFFERED = 200


class FormRoutes:
    """The game and its editor are asked for on each request, since the studio may start with none."""

    def __init__(self, game: Callable[[], LiveGame], editor: Callable[[], Editor]) -> None:
        self._game = game
        self._editor = editor

    def routes(self) -> dict[tuple[str, str], Route]:
        return {
            ("GET", "/studio/forms"): lambda _: _forms(),
            ("GET", "/studio/starter/*"): self._starter,
            ("GET", "/studio/game"): self._game_file,
            ("GET", "/studio/sources"): self._sources,
            ("GET", "/studio/translators-file"): self._translators_file,
            ("POST", "/studio/try-claim"): self._try_claim,
            ("POST", "/studio/odds"): self._odds,
            ("POST", "/studio/upgrade"): self._upgrade,
            ("POST", "/studio/playtest"): self._playtest,
        }

    def _starter(self, request: PageRequest) -> Reply | None:
        if "face" not in component_starters().get(request.rest, {}).get("settings", {}):
            return None
        with self._game().lock:
            return Reply(starter_picture(request.rest, "My game", _STARTER_DPI), "image/svg+xml")

    def _game_file(self, request: PageRequest) -> dict[str, Any]:
        """Returns game.yaml with each value as it is typed. `written` is None if it can't be read."""
        game = self._game()
        with game.lock:
            folder = game.workspace.folder
            top = None
            with suppress(Problem):
                top = parse_yaml(folder.read_text("game.yaml"), "game.yaml", Findings())
            reply = {"version": game.version, "has_play": folder.has("play.py")}
            if not isinstance(top, Map):
                return reply | {"written": None, "claims": [], "grids": {}, "is_old": False}
            components = [deck.component for deck in game.decks(request.language).values()]
        names = {component.key: component.name for component in components}
        claims = top["claims"] if isinstance(top.get("claims"), dict) else {}
        grids = {component.key: component.board.grid for component in components if component.board}
        return reply | {
            "written": _as_texts(top),
            "claims": [[name, claim_sentence(claim, names)] for name, claim in claims.items()],
            "grids": {key: grid_lines(grid) | {"shape": grid.shape} for key, grid in grids.items() if grid},
            "is_old": _is_old(top),
        }

    def _sources(self, request: PageRequest) -> list[dict[str, Any]]:
        """Returns each component and table, with the values in each of its columns."""
        game = self._game()
        with game.lock:
            edition = game.workspace.game.edition(game.language(request.language))
        return [_source(key, edition) for key in (*edition.components, *edition.tables)]

    def _translators_file(self, request: PageRequest) -> Reply | None:
        game = self._game()
        code = request.query["code"]
        with game.lock:
            if code not in game.all_languages or not game.workspace.folder.has(po_file_name(code)):
                return None
            data = game.workspace.folder.read_bytes(po_file_name(code))
        headers = {"Content-Disposition": f"attachment; filename={code}.po"}
        return Reply(data, "application/octet-stream", headers=headers)

    def _try_claim(self, request: PageRequest) -> dict[str, Any]:
        asked = request.json()
        game = self._game()
        with game.lock:
            return tried_claim(game.workspace.piece_set(game.language(asked["lang"]), game.options), asked["claim"])

    def _odds(self, request: PageRequest) -> dict[str, Any]:
        asked = request.json()
        game = self._game()
        with game.lock:
            loaded = game.workspace.game
            language = game.language(asked["lang"])
        need = Need(asked["where"], asked["at_least"], asked.get("at_most"))
        pile = DrawPile(loaded, asked["component"], language, asked["among"])
        chance_of = chance_of_roll if pile.is_die else chance
        exact = chance_of(pile, asked["draw"], [need])
        return {"chance": float(exact), "fraction": str(exact) if exact.denominator < 10**9 else ""}

    def _upgrade(self, request: PageRequest) -> list[str]:
        """Upgrades the game as one step to undo, and returns a sentence for each edit."""
        game = self._game()
        history = self._editor().history
        gesture = secrets.token_hex()
        changed: list[Path] = []

        def save(changes: Changes) -> None:
            history.keep(history.saved(changes, "Bring the game up to date", gesture))
            changed.extend(game.workspace.folder.root / name for name in changes)

        with game.lock, sole_editor(game.workspace.folder.root):
            game.catch_up()
            try:
                return list(upgrade_game(game.workspace, save).changes)
            finally:
                game.note_change(changed, "")

    def _playtest(self, request: PageRequest) -> dict[str, Any]:
        """Runs the game's play.py in other processes. The page asks for this only when its button is pressed."""
        from pnp.play.running import PlaytestRequest, playtest

        game = self._game()
        with game.lock:
            language = game.language(request.json()["lang"])
            loaded = game.workspace.game
            source = game.workspace.folder.read_bytes("play.py")
        if any(finding.severity == "error" for finding in loaded.findings_in([language])):
            raise UsageError("Mend the game's errors first.")
        usual = PlaytestRequest(
            players=(),
            games=1000,
            seed=1,
            bots=(),
            variants=(),
            max_turns=5000,
            jobs=usable_cores(),
            compare=False,
            replay=None,
        )
        try:
            played = playtest(loaded, loaded.edition(language), source, usual, no_progress)
        except GameError as error:
            return {"claims": [], "findings": list(map(str, error.findings))}
        return {"claims": list(map(asdict, played.claims)), "findings": list(map(str, played.findings))}


def _forms() -> dict[str, Any]:
    starters = [{"key": key, **starter} for key, starter in component_starters().items()]
    return {**_as_texts(stock_data("studio/forms")), "starters": starters}


def _as_texts(value: Any) -> Any:
    """Returns a value in lists and dicts, with each number as it is typed."""
    if isinstance(value, dict):
        return {str(key): _as_texts(member) for key, member in value.items()}
    return list(map(_as_texts, value)) if isinstance(value, list) else str(value)


def _is_old(top: Map) -> bool:
    with suppress(Problem):
        return any(migration_of(top))
    return False


def _source(key: str, edition: Edition) -> dict[str, Any]:
    component = edition.components.get(key)
    items = edition.item_lists[key]
    fields = items[0].fields if items else {}
    return {
        "key": key,
        "name": component.name if component else key,
        "is_component": component is not None,
        "is_board": bool(component and component.board),
        "is_die": bool(component and component.die),
        "columns": [[field, _values_in(field, items)] for field in fields],
    }


def _values_in(field: str, items: tuple[Item, ...]) -> list[str]:
    """Returns a column's different values, as claims compare them."""
    cells = (item.fields[field] for item in items if not isinstance(item.fields[field], dict))
    values = dict.fromkeys(value for cell in cells for value in members(cell))
    return list(values)[:_MOST_VALUES_OFFERED]
