"""A new game's folder: the starter, a copy of another game, or one that prints a table or finished cards."""

import json
import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, GameError, Problem, UsageError, suggest
from pnp.core.shipped import TEMPLATES, shipped_games
from pnp.importing.finished.cards import Wishes, some_of
from pnp.importing.from_table import NewDeck, NewGame, files_for_table
from pnp.importing.table_reading import Asker
from pnp.schema.json_schema import json_schema
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_CHOICES, TABLE_SUFFIXES, TableOptions

_POINTER = "# yaml-language-server: $schema={}\n"
_SOURCES = "\n# `pnp pull` downloads the table again.\nsources:\n  {}: {}\n"


def start_from_address(
    folder: Path, address: str, options: TableOptions, style: str, on_request: Callable[[str], None], ask: Asker
) -> NewGame:
    """A game that prints a table on the web, and names it in `sources`."""
    from pnp.importing.web.addresses import download_address, ending_of
    from pnp.importing.web.arrivals import vet_arrival, workbook_ending
    from pnp.importing.web.download import download

    _refuse_to_replace(folder)
    try:
        ending = ending_of(address, wants_workbook=bool(options.sheet))
        arrived = download(download_address(address, ending), on_request)
        if ending not in TABLE_SUFFIXES:
            ending = workbook_ending(arrived.data) or (".tsv" if "tab-separated" in arrived.kind else ".csv")
        vet_arrival(arrived, ending)
    except Problem as problem:
        if problem.code == "address":
            raise UsageError(f"--from: {problem.message}. {problem.hint}") from None
        message = f"the table was not downloaded: {problem.message}"
        raise GameError([Finding("error", problem.code, "--from", 1, message, problem.hint)]) from None
    with TemporaryDirectory() as scratch:
        table = Path(scratch, f"cards{ending}")
        table.write_bytes(arrived.data)
        return start_game(folder, None, table, options, style, address.strip(), ask=ask)


def table_options(settings: Mapping[str, str]) -> TableOptions:
    known = [field.name for field in fields(TableOptions)]
    for key, value in settings.items():
        if key not in known:
            raise UsageError(f"A table has no setting '{key}'. {suggest(key, known)}")
        if value and value not in TABLE_CHOICES.get(key, [value]):
            raise UsageError(f"`{key}` is {' or '.join(TABLE_CHOICES[key])}, not '{value}'.")
    return TableOptions(**settings)


def refuse_question(question: Finding) -> NoReturn:
    """For when there is no one to ask. The hint names the flags that answer it."""
    flags = []
    for choice in question.choices:
        flag = "--encoding " if choice.setting == "encoding" else f"--set {choice.setting}="
        flags.append(f"{choice.label}: add {flag}{shlex.quote(str(choice.value))}")
    raise GameError([replace(question, hint=". ".join(flags) + ". Or change the table.")])


def holds_finished_cards(source: str | Path) -> bool:
    """Whether it is a PDF, or a folder that is no game. A shipped game's name stays that game's."""
    path = Path(source)
    if path.is_dir():
        return not (path / "game.yaml").is_file() and not (isinstance(source, str) and source in shipped_games())
    return path.suffix.lower() == ".pdf"


def start_from_cards(folder: Path, source: Path, wishes: Wishes) -> NewGame:
    """A game that prints a folder of pictures, or a PDF."""
    from pnp.importing.finished.from_folder import cards_in_folder
    from pnp.importing.finished.from_pdf import cards_in_pdf
    from pnp.importing.finished.writing import game_files

    _refuse_to_replace(folder)
    if not source.exists():
        raise UsageError(f"There is no file '{source}'.")
    if source.is_dir() and (wishes.grid or wishes.backs or wishes.pages):
        raise UsageError("--grid, --backs and --pages are for a PDF. In a folder, each picture is one side of a card.")
    found = (cards_in_folder if source.is_dir() else cards_in_pdf)(source, wishes)
    for cards in (deck.cards for deck in found.decks if any(card.back for card in deck.cards)):
        if bare := [card.name for card in cards if not card.back]:
            found.notes.append(f"Found no back for {some_of(bare)}, though other cards have one.")
    files = game_files(found, _title_of(folder))
    write_new_game(folder, files)
    decks = tuple(
        NewDeck(
            table,
            deck.size,
            max(0, min(card.face.bleed for card in deck.cards)),
            sum(card.count for card in deck.cards),
            len(deck.cards),
            len({card.back for card in deck.cards if card.back}),
        )
        for table, deck in zip((name for name in files if name.endswith(".csv")), found.decks, strict=True)
    )
    return NewGame(left_out=found.left_out, table=decks[0].table, decks=decks, notes=tuple(found.notes))


def _title_of(folder: Path) -> str:
    return folder.resolve().name.replace("-", " ").replace("_", " ").strip().capitalize() or "Game"


def is_empty(folder: Path) -> bool:
    """Whether it is new, or holds only hidden files."""
    return not folder.exists() or (folder.is_dir() and all(entry.name.startswith(".") for entry in folder.iterdir()))


def _refuse_to_replace(folder: Path) -> None:
    if not is_empty(folder):
        raise UsageError(f"{folder} is not empty. Choose a new folder, so that nothing of yours is replaced.")


def start_game(
    folder: Path,
    game: Path | None,
    table: Path | None,
    options: TableOptions,
    style: str,
    address: str = "",
    title: str = "",
    ask: Asker = lambda question: None,
) -> NewGame:
    """Nothing is written until every file is ready. `address` is where the table came from.

    Unless `ask` answers them, the table's questions stay open in the game. One about its encoding raises GameError.
    """
    _refuse_to_replace(folder)
    title = title or _title_of(folder)
    files, told = (
        files_for_table(table, json.dumps(title, ensure_ascii=False), options, style, ask)
        if table
        else (files_of(game or TEMPLATES / "starter"), NewGame())
    )
    if table and address:
        files["game.yaml"] += _SOURCES.format(table.name, json.dumps(address, ensure_ascii=False)).encode()
    write_new_game(folder, files)
    return told


def write_new_game(folder: Path, files: dict[str, bytes]) -> None:
    """Writes all the files or none. It adds the schemas, and points the YAML files at them."""
    for kind in ("game", "layout"):
        files[f"schema/{kind}.json"] = json.dumps(json_schema(kind), ensure_ascii=False, indent=1).encode()
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A hidden folder doesn't stand in the way of another try, even if this one is killed.
        with TemporaryDirectory(prefix=".pnp-new-", dir=folder) as waiting:
            for name, data in files.items():
                path = Path(waiting, on_disk(name))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(_with_schema_pointer(name, data))
            for entry in list(Path(waiting).iterdir()):
                entry.rename(folder / entry.name)
    except OSError as error:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise UsageError(f"can't write {folder}: {error.strerror}. Make room, or choose another folder.") from error


def _with_schema_pointer(name: str, data: bytes) -> bytes:
    is_ours = name == "game.yaml" or (name.startswith("layouts/") and name.endswith(".yaml"))
    has_byte_order_mark = data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"))
    if not is_ours or has_byte_order_mark or b"yaml-language-server" in data:
        return data
    schema = "schema/game.json" if name == "game.yaml" else "../" * name.count("/") + "schema/layout.json"
    return _POINTER.format(schema).encode() + data


def files_of(game: Path) -> dict[str, bytes]:
    """A game's files, without its builds, its hidden files and links that lead out of it."""
    source = Folder(game)
    names = source.own_files()
    return {
        name: source.read_bytes(name) for name in names if (source.root / name).resolve().is_relative_to(source.root)
    }
