"""Writes a game's files: only inside its folder, only of the kinds that a game has, and each in one step."""

import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import gettempdir

from pnp.core.findings import Problem, UsageError
from pnp.core.font_formats import FONT_SUFFIXES
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.core.replacing import replace_file
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_SUFFIXES

# New bytes for each file, or None to remove it.
Changes = Mapping[str, bytes | None]
# New bytes for each file, where none is removed.
NewFiles = dict[str, bytes]

TEXT_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".md", ".json")
# Only what a game is made of, so that nothing can bring a program into its folder.
GAME_SUFFIXES = tuple(dict.fromkeys((*TEXT_SUFFIXES, *TABLE_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)))
_ODD_NAME = re.compile(r"(?is)[. ].*|.*[. ]|.*[:*?\"<>|\x00-\x1f].*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_LONGEST_WAIT_SECONDS = 30


@contextmanager
def sole_editor(game: Path) -> Iterator[None]:
    """Keeps other threads and processes from editing the game, so that a file that was checked stays so until written.

    The block may be entered again from within itself.
    """
    from filelock import FileLock, Timeout

    # Users may share the folder for temporary files, and can't open each other's locks.
    user_and_game = f"{os.environ.get('HOME')} {str(game.resolve()).casefold()}"
    name = sha256(os.fsencode(user_and_game)).hexdigest()[:32]
    try:
        held = FileLock(Path(gettempdir(), f"pnp-edit-{name}.lock"), is_singleton=True).acquire(_LONGEST_WAIT_SECONDS)
    except Timeout:
        raise UsageError("Another pnp is still saving this game. Wait for it or stop it, and try again.") from None
    with held:
        yield


def is_odd_name(part: str) -> bool:
    """Says whether a name is hidden, as .. is, or would be a drive, a stream, a device or another name on Windows."""
    return bool(_ODD_NAME.fullmatch(part))


def writable_path(folder: Folder, name: str, suffixes: tuple[str, ...] = GAME_SUFFIXES) -> Path:
    """Returns where the file lies, once links are followed. Raises UsageError if pnp must not write there."""
    try:
        path = folder.path_of(name)
    except Problem as problem:
        raise UsageError(f"{problem.message}, so it can't be changed.") from None
    if folder.base_of(name):
        raise UsageError(f"'{name}' belongs to the base game. Change it there, or copy it into the expansion.")
    if not path.is_relative_to(folder.root):
        raise UsageError(f"'{name}' is outside the game's folder. --root gives no right to write.")
    relative = path.relative_to(folder.root)
    if not path.name.lower().endswith(suffixes) or not PurePosixPath(name).name.lower().endswith(suffixes):
        raise UsageError(f"pnp never writes '{name}'. A game's files end in {', '.join(suffixes)}.")
    if any(map(is_odd_name, relative.parts)) or relative.parts[0].lower() == "build":
        raise UsageError(f"pnp never writes '{name}'. Give it a plain name, outside build/ and hidden folders.")
    if path.exists() and not (path.is_file() and path.stat().st_mode & stat.S_IWUSR):
        raise UsageError(f"'{name}' is read-only. Make it writable, or change a copy.")
    return path


def write_all(files: Mapping[Path, bytes | None]) -> None:
    """Writes the files in order. If one fails, those before it are put back."""
    before: dict[Path, bytes | None] = {}
    for path, data in files.items():
        try:
            old = path.read_bytes() if len(files) > 1 and path.exists() else None
            _put(path, data)
        except OSError as error:
            for done, kept in reversed(before.items()):
                _put(done, kept)
            message = f"'{path.name}' can't be written: {error.strerror}."
            raise UsageError(f"{message} Close any program that holds it, and check the disk.") from error
        before[path] = old


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
    else:
        replace_file(path, data)
