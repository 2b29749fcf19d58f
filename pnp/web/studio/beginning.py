"""What the studio offers where there is no game yet, and the game that it then writes."""

import posixpath
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp.core.findings import Findings, GameError, Problem, UsageError
from pnp.core.shipped import shipped_games
from pnp.editing.names import free_names
from pnp.editing.new_parts import files_of_new_game
from pnp.editing.yaml_edits import with_value
from pnp.importing.starting import downloaded_table, files_of, is_empty, start_game, table_options, write_new_game
from pnp.model.keys import as_list
from pnp.output.screen_svg import ScreenWriter
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data
from pnp.source.tables import TABLE_SUFFIXES
from pnp.source.values import plain
from pnp.source.yaml_file import parse_yaml
from pnp.web.messages import BadRequest
from pnp.web.studio.decisions import chosen_setting
from pnp.web.studio.sheet_choice import chosen_sheet

_DPI = 110


def offers() -> dict[str, Any]:
    """Returns the designs, shipped games and sizes that a new game can start from."""
    games = []
    for name, folder in shipped_games().items():
        settings = plain(parse_yaml(Folder(folder).read_text("game.yaml"), "game.yaml", Findings()))
        title = settings["title"].get("en", name) if isinstance(settings["title"], dict) else settings["title"]
        players = " or ".join(map(str, as_list(settings.get("players", ""))))
        games.append({"key": name, "name": title, "players": players})
    designs = [{"key": key, **plain(design)} for key, design in stock_data("studio/designs").items()]
    return {"designs": designs, "games": games, "sizes": plain(stock_data("sizes"))}


def sample_picture(name: str) -> bytes | None:
    """Draws a design's first sample, or the first piece of a shipped game's largest component."""
    if name in shipped_games():
        return _first_piece(shipped_games()[name], _DPI)
    return starter_picture(name, "Game", _DPI) if name in stock_data("studio/designs") else None


@cache
def starter_picture(starter: str, title: str, dpi: int) -> bytes:
    """Draws the first piece of a new game that has only that starter, as an SVG file."""
    with TemporaryDirectory() as scratch:
        write_new_game(Path(scratch), files_of_new_game(STOCK, title, starter))
        return _first_piece(Path(scratch), dpi)


def _first_piece(folder: Path, dpi: int) -> bytes:
    piece_set = Workspace(folder).piece_set("en", Options())
    components = piece_set.edition.components.values()
    component = max(components, key=lambda candidate: (candidate.kind == "card", len(candidate.designs)))
    return ScreenWriter(dpi).file(piece_set.side(component, component.designs[0], "face"), "")


def begin(place: Path, asked: Mapping[str, Any], upload: bytes, is_shelf: bool = False) -> Path:
    """Writes a new game from a design, a shipped game, a table's address or an uploaded table. Returns its folder."""
    if not place.is_absolute():
        raise BadRequest(f"'{place}' is not a folder's whole name")
    typed_title = " ".join(str(asked["title"]).split())
    title = typed_title or str(asked.get("game", "My game"))
    folder = place if is_empty(place) and not is_shelf else _folder_inside(place, title)
    if "design" in asked:
        write_new_game(folder, files_of_new_game(Folder(folder), title, asked["design"]))
    elif "game" in asked:
        _copy_shipped_game(folder, asked["game"], typed_title)
    elif "address" in asked:
        _start_from_address(folder, title, asked)
    else:
        _start_from_upload(folder, title, asked, upload)
    return folder


def _folder_inside(place: Path, title: str) -> Path:
    folders = (place / name for name in free_names(title, "game"))
    return next(folder for folder in folders if is_empty(folder) and not folder.is_symlink())


def _copy_shipped_game(folder: Path, game: str, new_title: str) -> None:
    if game not in shipped_games():
        raise BadRequest(f"pnp has no game '{game}'")
    files = files_of(shipped_games()[game])
    if new_title:
        files["game.yaml"] = with_value(files["game.yaml"].decode(), ["title"], new_title).encode()
    write_new_game(folder, files)


def _start_from_address(folder: Path, title: str, asked: Mapping[str, Any]) -> None:
    from pnp.importing.web.pull_record import note_as_pulled

    address = str(asked["address"]).strip()
    try:
        name, data = downloaded_table(address, False, lambda _: None)
    except Problem as problem:
        raise UsageError(f"The table was not downloaded: {problem.message}. {problem.hint}") from None
    _start_from_upload(folder, title, {**asked, "name": name}, data, address)
    note_as_pulled(folder, name)


def _start_from_upload(folder: Path, title: str, asked: Mapping[str, Any], upload: bytes, address: str = "") -> None:
    name = str(asked["name"])
    suffix = posixpath.splitext(name)[1].lower()
    if suffix not in TABLE_SUFFIXES:
        raise UsageError(f"'{name}' is not a table that pnp reads. Save yours as XLSX, ODS or CSV, and drop that.")
    with TemporaryDirectory() as scratch:
        table = Path(scratch, f"cards{suffix}")
        table.write_bytes(upload)
        try:
            _start_from_table(folder, table, title, asked, address)
        except (GameError, UsageError) as error:
            # The designer knows the table by its own name.
            message = str(error).replace(str(table), table.name).replace(table.name, name)
            raise UsageError(message) from error


def _start_from_table(folder: Path, table: Path, title: str, asked: Mapping[str, Any], address: str) -> None:
    """Starts the game, and asks the designer each question that keeps the table from being read.

    The other questions become findings.
    """
    settings = {"sheet": chosen_sheet(asked, table.read_bytes(), "All of them")}
    while True:
        try:
            start_game(folder, None, table, table_options(settings), "", address, title)
            return
        except GameError as error:
            questions = [finding for finding in error.findings if finding.choices and finding.choices[0].setting]
            if not questions or questions[0].choices[0].setting in settings:
                raise
        question = questions[0]
        settings[question.choices[0].setting] = str(chosen_setting(asked, question).value)
