"""A new game's folder: the starter, a copy of another game, or one that prints a table or finished cards."""

import json
import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, GameError, Problem, UsageError, suggest
from pnp.core.records import field_names, replace
from pnp.core.shipped import TEMPLATES, shipped_games
from pnp.importing.finished.cards import ImportedDeck, ImportOptions, some_of
from pnp.importing.from_table import NewDeck, NewGame, files_for_table
from pnp.importing.table_reading import Asker
from pnp.schema.json_schema import json_schema
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_CHOICES, TABLE_SUFFIXES, TableOptions

_SCHEMA_POINTER = "# yaml-language-server: $schema={}\n"
_SOURCES_ENTRY = "\n# `pnp pull` downloads the table again.\nsources:\n  {}: {}\n"


def start_from_address(
    folder: Path, address: str, options: TableOptions, style: str, on_request: Callable[[str], None], ask: Asker
) -> NewGame:
    """Starts a game that prints a table on the web, and names that in `sources`."""
    _refuse_to_replace(folder)
    try:
        name, data = downloaded_table(address, bool(options.sheet), on_request)
    except Problem as problem:
        if problem.code == "address":
            raise UsageError(f"--from: {problem.message}. {problem.hint}") from None
        message = f"the table was not downloaded: {problem.message}"
        raise GameError([Finding("error", problem.code, "--from", 1, message, problem.hint)]) from None
    with TemporaryDirectory() as scratch:
        table = Path(scratch, name)
        table.write_bytes(data)
        return start_game(folder, None, table, options, style, address.strip(), ask=ask)


def downloaded_table(address: str, wants_workbook: bool, on_request: Callable[[str], None]) -> tuple[str, bytes]:
    """Returns a name for the table at that address, and its bytes. Raises a Problem if no table arrives."""
    from pnp.importing.web.addresses import download_address, ending_of
    from pnp.importing.web.arrivals import vet_arrival, workbook_ending
    from pnp.importing.web.download import download

    ending = ending_of(address, wants_workbook)
    arrived = download(download_address(address, ending), on_request)
    if ending not in TABLE_SUFFIXES:
        text_ending = ".tsv" if "tab-separated" in arrived.kind else ".csv"
        ending = workbook_ending(arrived.data) or text_ending
    vet_arrival(arrived, ending)
    return f"cards{ending}", arrived.data


def table_options(settings: Mapping[str, str]) -> TableOptions:
    """Checks the settings that were given for a table, and returns them as its options."""
    known = field_names(TableOptions)
    for key, value in settings.items():
        if key not in known:
            raise UsageError(f"A table has no setting '{key}'. {suggest(key, known)}")
        if value and value not in TABLE_CHOICES.get(key, [value]):
            raise UsageError(f"`{key}` is {' or '.join(TABLE_CHOICES[key])}, not '{value}'.")
    return TableOptions(**settings)


def refuse_question(question: Finding) -> NoReturn:
    """Raises a question as an error, for when there is no one to ask. The hint names the flags that answer it."""
    flags = []
    for choice in question.choices:
        flag = "--encoding " if choice.setting == "encoding" else f"--set {choice.setting}="
        flags.append(f"{choice.label}: add {flag}{shlex.quote(str(choice.value))}")
    raise GameError([replace(question, hint=". ".join(flags) + ". Or change the table.")])


def holds_finished_cards(source: str | Path) -> bool:
    """Says whether the source is a PDF, or a folder that is no game. A shipped game's name stays that game's."""
    path = Path(source)
    if path.is_dir():
        return not (path / "game.yaml").is_file() and not (isinstance(source, str) and source in shipped_games())
    return path.suffix.lower() == ".pdf"


def start_from_cards(folder: Path, source: Path, import_options: ImportOptions) -> NewGame:
    """Starts a game that prints a folder of pictures, or a PDF."""
    from pnp.importing.finished.from_folder import cards_in_folder
    from pnp.importing.finished.from_pdf import cards_in_pdf
    from pnp.importing.finished.writing import game_files

    _refuse_to_replace(folder)
    if not source.exists():
        raise UsageError(f"There is no file '{source}'.")
    if source.is_dir() and (import_options.grid or import_options.backs or import_options.pages):
        raise UsageError("--grid, --backs and --pages are for a PDF. In a folder, each picture is one side of a card.")
    read_cards = cards_in_folder if source.is_dir() else cards_in_pdf
    game = read_cards(source, import_options)
    for deck in game.decks:
        backless = [card.name for card in deck.cards if not card.back]
        if 0 < len(backless) < len(deck.cards):
            game.notes.append(f"Found no back for {some_of(backless)}, though other cards have one.")
    files = game_files(game, _title_of(folder))
    write_new_game(folder, files)
    tables = [name for name in files if name.endswith(".csv")]
    decks = tuple(_summary(deck, table) for deck, table in zip(game.decks, tables, strict=True))
    return NewGame(left_out=game.left_out, table=decks[0].table, decks=decks, notes=tuple(game.notes))


def _summary(deck: ImportedDeck, table: str) -> NewDeck:
    return NewDeck(
        table=table,
        size=deck.size,
        bleed=max(0, min(card.face.bleed for card in deck.cards)),
        cards=sum(card.count for card in deck.cards),
        designs=len(deck.cards),
        backs=len({card.back for card in deck.cards if card.back}),
    )


def _title_of(folder: Path) -> str:
    return folder.resolve().name.replace("-", " ").replace("_", " ").strip().capitalize() or "Game"


def is_empty(folder: Path) -> bool:
    """Says whether a folder is new, or holds only hidden files."""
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
    """Starts a game from a table, another game or the starter. `address` is where the table came from.

    Unless `ask` answers them, the table's questions stay open in the game. One about its encoding raises GameError.
    """
    _refuse_to_replace(folder)
    title = title or _title_of(folder)
    if table is None:
        write_new_game(folder, files_of(game or TEMPLATES / "starter"))
        return NewGame()
    files, summary = files_for_table(table, json.dumps(title, ensure_ascii=False), options, style, ask)
    if address:
        files["game.yaml"] += _SOURCES_ENTRY.format(table.name, json.dumps(address, ensure_ascii=False)).encode()
    write_new_game(folder, files)
    return summary


def write_new_game(folder: Path, files: dict[str, bytes]) -> None:
    """Writes all the files or none. It adds the schemas, and points the YAML files at them."""
    for kind in ("game", "layout"):
        files[f"schema/{kind}.json"] = json.dumps(json_schema(kind), ensure_ascii=False, indent=1).encode()
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A hidden folder doesn't stand in the way of another try, even if this one is killed.
        with TemporaryDirectory(prefix=".pnp-new-", dir=folder) as staging:
            for name, data in files.items():
                path = Path(staging, on_disk(name))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(_with_schema_pointer(name, data))
            for entry in list(Path(staging).iterdir()):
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
    return _SCHEMA_POINTER.format(schema).encode() + data


def files_of(game: Path) -> dict[str, bytes]:
    """Returns a game's files, without its builds, its hidden files and links that lead out of it."""
    source = Folder(game)
    # Installing pnp compiles each shipped play.py.
    names = [name for name in source.own_files() if not name.startswith("__pycache__/")]
    return {
        name: source.read_bytes(name) for name in names if (source.root / name).resolve().is_relative_to(source.root)
    }
