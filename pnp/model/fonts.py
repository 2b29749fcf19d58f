"""`fonts` in game.yaml."""

from typing import Any

from pnp.core.findings import Choice, Findings, Place, Problem, Question, suggest
from pnp.core.font_formats import BAD_FONT_HINT, COLLECTION_SUFFIXES, FONT_SUFFIXES
from pnp.model.keys import as_text, with_keys
from pnp.source.folder import Folder
from pnp.source.font_files import STYLES, FamilyFiles, FontAddress, stock_family
from pnp.source.values import Map


def read_fonts(section: Map, folder: Folder, findings: Findings) -> dict[str, FamilyFiles]:
    """Returns the files of each family. A family with a mistake has none."""
    fonts: dict[str, FamilyFiles] = {}
    for name, value in section.items():
        fonts[name] = {}
        with findings.catching(section.places[name]):
            if not isinstance(value, Map):
                fonts[name] = _family(value, folder, findings)
                continue
            files = with_keys(value, f"font '{name}'", STYLES, findings, ("regular",))
            fonts[name] = {style: _file(style, file, folder, findings) for style, file in files.items()}
    return fonts


def _file(style: str, value: Any, folder: Folder, findings: Findings) -> FontAddress:
    """Returns the file for one style. If the value names a whole family, that is the family's member of this style."""
    family = _family(value, folder, findings)
    return family.get(style, family["regular"])


def _family(value: Any, folder: Folder, findings: Findings) -> FamilyFiles:
    name = as_text(value, "a font's file or name")
    file = folder.named_at(name, value.place)
    if folder.has(file) or names_a_font_file(name) or "/" in name:
        return own_family(file, value.place, folder, findings)
    if family := named_family(name, value.place, findings):
        return family
    hint = "Put its TTF, OTF or WOFF file in the game's folder, and name that."
    raise Problem("missing-file", f"'{name}' is neither a file of the game nor an installed font", hint)


def names_a_font_file(name: str) -> bool:
    return _file_and_member(name)[0].lower().endswith(FONT_SUFFIXES)


def _file_and_member(name: str) -> tuple[str, str]:
    """Splits `fonts.ttc#Name` into a collection's file and the family or style that is picked from it."""
    file, _, member = name.rpartition("#")
    return (file, member) if file.lower().endswith(COLLECTION_SUFFIXES) else (name, "")


def own_family(name: str, place: Place | None, folder: Folder, findings: Findings) -> FamilyFiles:
    """Returns the family in one of the game's files. A collection gives every style that it has of one family."""
    file, wanted = _file_and_member(name)
    if not file.lower().endswith(COLLECTION_SUFFIXES) and folder.has(file):
        return {"regular": FontAddress("game", file)}
    from pnp.source.font_members import by_style, members_of, named

    members = list(members_of(folder.read_bytes(file), FontAddress("game", file)))
    if not members:
        raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT)
    families = list(dict.fromkeys(member.family for member in members))
    if wanted:
        chosen = named(members, wanted)
        if not chosen:
            raise Problem("unknown-font", f"'{file}' has no font '{wanted}'", suggest(wanted, families))
        return by_style(chosen)
    if len(families) > 1:
        choices = [Choice(f"For {family}", old=file, new=f"{file}#{family}") for family in families]
        findings.add(Question("unknown-font", f"'{file}' holds several families of fonts", choices, place))
    return by_style([member for member in members if member.family == families[0]])


def named_family(name: str, place: Place | None, findings: Findings) -> FamilyFiles:
    """Returns the stock family with that real name, or else the installed one. It is empty if there is none."""
    from pnp.source.installed_fonts import installed_family

    if family := stock_family(name):
        return family
    if family := installed_family(name):
        message = f"the font '{name}' is installed on this machine, and won't travel with the game"
        hint = "If its licence allows, copy its files into the game's folder and name them under `fonts`."
        findings.add(Problem("installed-font", message, hint, place), warning=True)
    return family
