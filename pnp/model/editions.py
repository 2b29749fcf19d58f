"""Reads the parts of game.yaml that may differ by language into an Edition."""

from typing import Any

from pnp.core import limits
from pnp.core.findings import Problem, suggest
from pnp.model.booklets import read_booklets
from pnp.model.components import ComponentReader
from pnp.model.facts import read_facts, read_words
from pnp.model.game import Band, Claim, Component, Edition, Item
from pnp.model.item_settings import table_source
from pnp.model.items import ItemFiles, read_items
from pnp.model.keys import GAME_START, as_list, as_mapping, as_text, section_of, with_keys
from pnp.model.languages import Translator
from pnp.model.packaging import read_box, read_set_up
from pnp.model.playtest import read_variants
from pnp.source.values import Map, text


def read_edition(top: Map, files: ItemFiles, translator: Translator, style: dict[str, Any]) -> Edition:
    files.items_made = 0
    broken: set[str] = set()
    tables = _tables(top, files, translator, broken)
    components = _components(top, tables, files, translator, broken)
    claims = _claims(top, translator)
    facts = read_facts(top, translator, style)
    words = read_words(top, translator)
    rules, booklets = read_booklets(top, translator, words["rules"])
    return Edition(
        language=translator.language,
        title=str(facts["title"]),
        players=str(facts["players"]),
        minutes=str(facts["minutes"]),
        components=components,
        tables=tables,
        claims=claims,
        rules=rules,
        booklets=booklets,
        bands=_bands(top, components, broken, translator),
        variants=read_variants(top, translator),
        facts=facts,
        words=words,
        styles=_translated(top, "styles", translator),
        keywords=_translated(top, "keywords", translator),
        symbols=_translated(top, "symbols", translator),
        phrasebook=translator.phrasebook,
        box=read_box(top, translator),
        set_up=read_set_up(top, translator),
        # These come last, since all that is above may add to them.
        broken=frozenset(broken),
        findings=tuple(files.findings),
    )


def _tables(top: Map, files: ItemFiles, translator: Translator, broken: set[str]) -> dict[str, tuple[Item, ...]]:
    """Returns the tables that can be read. The names of the others are added to `broken`."""
    tables = {}
    section = section_of(top, "tables", files.findings)
    for key, value in section.items():
        with files.findings.catching(section.places[key]):
            source, beside = table_source(value)
            tables[key] = read_items(source, files, translator, ("tables", key), beside)
    broken.update(section.keys() - tables.keys())
    return tables


def _components(
    top: Map, tables: dict[str, tuple[Item, ...]], files: ItemFiles, translator: Translator, broken: set[str]
) -> dict[str, Component]:
    """Returns the components that can be read. The names of the others are added to `broken`."""
    findings = files.findings
    table_names = {*tables, *broken}
    section = section_of(top, "components", findings)
    if "components" in top and not top["components"]:
        hint = "Describe one under it."
        findings.add(Problem("bad-value", "the game has no components", hint, top.places["components"]))
    reader = ComponentReader(tables, files, translator, broken)
    components = {}
    for key, value in section.items():
        with findings.catching(section.places[key]):
            if key in table_names:
                raise Problem("duplicate-key", f"'{key}' is both a table and a component", "Rename one of them.")
            components[key] = reader.read(key, value, section.places[key])
    broken.update(section.keys() - components.keys())
    if sum(component.count for component in components.values()) > limits.PIECES:
        findings.add(limits.exceeded("the number of pieces", limits.PIECES, "Lower the counts.", section.place))
    return components


def _claims(top: Map, translator: Translator) -> dict[str, Claim]:
    claims = {}
    section = section_of(top, "claims", translator.findings)
    for key, value in section.items():
        stated = Map(section.places[key])
        with translator.findings.catching(stated.place):
            stated = as_mapping(translator.deep(value, key), f"claim '{key}'")
        claims[key] = Claim(key, section.places[key], stated)
    return claims


def _translated(top: Map, key: str, translator: Translator) -> Map:
    with translator.findings.catching(top.places.get(key, GAME_START)):
        return as_mapping(translator.deep(section_of(top, key, translator.findings), key), f"`{key}`")
    return Map(GAME_START)


def _bands(top: Map, components: dict[str, Component], broken: set[str], translator: Translator) -> tuple[Band, ...]:
    findings = translator.findings
    bands = []
    section = section_of(top, "bands", findings)
    for key, value in section.items():
        with findings.catching(section.places[key]):
            written = translator.deep(value, key)
            entry = with_keys(written, f"band '{key}'", ("name", "of", "per", "face"), findings, required=("of", "per"))
            names = tuple(as_text(name, "`of`") for name in as_list(entry["of"]))
            per = as_text(entry["per"], "`per`")
            for name in names:
                if name in broken:
                    continue
                if name not in components:
                    raise Problem("unknown-name", f"there is no component '{name}'", suggest(name, components))
                items = components[name].items
                if items and per not in items[0].fields:
                    raise Problem("unknown-name", f"'{name}' has no field '{per}'", suggest(per, items[0].fields))
            face = text(as_text(entry.get("face", "band"), "`face`"), entry.place)
            bands.append(Band(key, as_text(entry.get("name", key), "`name`"), names, per, face))
    return tuple(bands)
