"""What the studio offers where there is no game yet, and the game that it then writes."""

import posixpath
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp.core.findings import Findings, GameError, UsageError
from pnp.core.shipped import shipped_games
from pnp.editing.new_parts import files_of_new_game, free_names
from pnp.editing.saving import GAME_SUFFIXES
from pnp.editing.yaml_edits import with_value
from pnp.importing.starting import files_of, is_empty, start_game, table_options, write_new_game
from pnp.model.keys import as_list
from pnp.output.screen_svg import ScreenWriter
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data
from pnp.source.tables import TABLE_SUFFIXES
from pnp.source.values import plain
from pnp.source.yaml_file import parse_yaml
from pnp.web.studio.decisions import decided

_DPI = 110


def offers() -> dict[str, Any]:
    games = []
    for name, folder in shipped_games().items():
        top = plain(parse_yaml(Folder(folder).read_text("game.yaml"), "game.yaml", Findings()))
        title = top["title"].get("en", name) if isinstance(top["title"], dict) else top["title"]
        players = " or ".join(map(str, as_list(top.get("players", ""))))
        games.append({"key": name, "name": title, "players": players})
    designs = [{"key": key, **plain(design)} for key, design in stock_data("studio/designs").items()]
    return {"designs": designs, "games": games, "sizes": plain(stock_data("sizes"))}


def sample_picture(name: str) -> bytes | None:
    """A design's first sample, or the first piece of a shipped game's largest component."""
    if name in shipped_games():
        return _first_piece(shipped_games()[name])
    if name not in stock_data("studio/designs"):
        return None
    with TemporaryDirectory() as scratch:
        write_new_game(Path(scratch), files_of_new_game(STOCK, "Game", name))
        return _first_piece(Path(scratch))


def _first_piece(folder: Path) -> bytes:
    workspace = Workspace(folder)
    piece_set = workspace.piece_set("en", Options())
    component = max(piece_set.edition.components.values(), key=lambda one: (one.kind == "card", len(one.designs)))
    return ScreenWriter(_DPI).file(piece_set.side(component, component.designs[0], "face"), "")


def begin(place: Path, asked: Mapping[str, Any], upload: bytes) -> Path:
    """Writes the game in `place` if that is new or empty, and else in a new folder inside it."""
    typed = " ".join(str(asked["title"]).split())
    title = typed or str(asked.get("game", "My game"))
    names = (place / name for name in free_names(title, "game"))
    folder = place if is_empty(place) else next(one for one in names if is_empty(one) and not one.is_symlink())
    if "design" in asked:
        write_new_game(folder, files_of_new_game(Folder(folder), title, asked["design"]))
    elif "game" in asked:
        files = files_of(shipped_games()[asked["game"]])
        if typed:
            files["game.yaml"] = with_value(files["game.yaml"].decode(), ["title"], typed).encode()
        write_new_game(folder, {name: data for name, data in files.items() if name.lower().endswith(GAME_SUFFIXES)})
    else:
        suffix = posixpath.splitext(str(asked["name"]))[1].lower()
        if suffix not in TABLE_SUFFIXES:
            raise UsageError(f"'{asked['name']}' is not a table. Its name ends in one of {', '.join(TABLE_SUFFIXES)}.")
        with TemporaryDirectory() as scratch:
            table = Path(scratch, f"cards{suffix}")
            table.write_bytes(upload)
            try:
                _start_from_table(folder, table, title, asked)
            except (GameError, UsageError) as error:
                # The designer knows the table by its own name.
                told = str(error).replace(str(table), table.name).replace(table.name, str(asked["name"]))
                raise UsageError(told) from error
    return folder


def _start_from_table(folder: Path, table: Path, title: str, asked: Mapping[str, Any]) -> None:
    """A question that keeps the table from being read is put to the designer. The others become findings."""
    settings: dict[str, str] = {}
    while True:
        try:
            start_game(folder, None, table, table_options(settings), "", title=title)
            return
        except GameError as error:
            question = next((one for one in error.findings if one.choices and one.choices[0].setting), None)
            if question is None or (setting := question.choices[0].setting) in settings:
                raise
        choices = {str(index): choice for index, choice in enumerate(question.choices) if choice.setting}
        labels = {index: choice.label for index, choice in choices.items()}
        chosen = choices[decided(asked, setting, f"{asked['name']}: {question.message}", labels)]
        settings[setting] = str(chosen.value)
