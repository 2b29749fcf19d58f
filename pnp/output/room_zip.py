"""The zip that holds a room for a table on screen."""

import io
import zipfile
from collections.abc import Mapping

_UNIX = 3
_READABLE_FILE = 0o644 << 16


def room_zip(texts: Mapping[str, bytes], pictures: Mapping[str, bytes]) -> bytes:
    """Returns a zip of files, given by name. The pictures are in the order of their names, which tells nothing."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in texts.items():
            archive.writestr(_member(name), data, zipfile.ZIP_DEFLATED)
        for name in sorted(pictures):
            archive.writestr(_member(name), pictures[name], zipfile.ZIP_STORED)
    return file.getvalue()


def _member(name: str) -> zipfile.ZipInfo:
    """A ZipInfo's date is fixed. Its system is stated, so that the bytes are the same everywhere."""
    member = zipfile.ZipInfo(name)
    member.create_system = _UNIX
    member.external_attr = _READABLE_FILE
    return member
