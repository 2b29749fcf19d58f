"""Reads the parts of game.yaml that may differ by language into an Edition."""

from typing import Any

from pnp.core import limits
from pnp.core.findings import Problem, suggest
from pnp.model.booklets import read_booklets
from pnp.model.components import read_component
from pnp.model.facts import read_facts, read_words
from pnp.model.game import Band, Claim, Component, Edition
from pnp.model.item_settings import table_source
from pnp.model.items import ItemFiles, read_items
from pnp.model.keys import GAME_START, as_list, as_mapping, as_text, section_of, with_keys
from pnp.model.languages import Translator
from pnp.model.playtest import read_variants
from pnp.source.values import Map, text


def read_edition(top: Map, files: ItemFiles, translator: Translator, style: dict[str, Any]) -> Edition:
    findings = files.findings
    broken = set[str]()
    tables = {}
    components = {}
    claims = {}
    files.items_made = 0
    section = section_of(top, "tables", findings)
    for key, value in section.items():
        with findings.catching(section.places[key]):
            source, beside = table_source(value)
            tables[key] = read_items(source, files, translator, ("tables", key), beside)
    broken |= set(section) - set(tables)
    listed = section_of(top, "components", findings)
    if "components" in top and not top["components"]:
        findings.add(
            Problem("bad-value", "the game has no components", "Describe one under it.", top.places["components"])
        )
    for key, value in listed.items():
        with findings.catching(listed.places[key]):
            if key in section:
                raise Problem("duplicate-key", f"'{key}' is both a table and a component", "Rename one of them.")
            components[key] = read_component(key, value, listed.places[key], files, translator, broken)
    broken |= set(listed) - set(components)
    if sum(component.count for component in components.values()) > limits.PIECES:
        findings.add(limits.exceeded("the number of pieces", limits.PIECES, "Lower the counts.", listed.place))
    section = section_of(top, "claims", findings)
    for key, value in section.items():
        stated = Map(section.places[key])
        with findings.catching(stated.place):
            stated = as_mapping(translator.deep(value, key), f"claim '{key}'")
        claims[key] = Claim(key, section.places[key], stated)
    facts = read_facts(top, translator, style)
    words = read_words(top, translator)
    rules, booklets = read_booklets(top, translator, words["rules"])
    bands = _bands(top, components, broken, translator)
    styles, keywords, symbols = (_translated(top, key, translator) for key in ("styles", "keywords", "symbols"))
    title = str(facts["title"])
    players = str(facts["players"])
    minutes = str(facts["minutes"])
    return Edition(
        translator.language,
        title,
        players,
        minutes,
        components,
        tables,
        claims,
        rules,
        booklets,
        bands,
        read_variants(top, translator),
        facts,
        words,
        styles,
        keywords,
        symbols,
        frozenset(broken),
        tuple(findings),
    )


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
            entry = with_keys(
                translator.deep(value, key), f"band '{key}'", ("name", "of", "per", "face"), findings, ("of", "per")
            )
            names = tuple(as_text(name, "`of`") for name in as_list(entry["of"]))
            per = as_text(entry["per"], "`per`")
            for name in (name for name in names if name not in broken):
                if name not in components:
                    raise Problem("unknown-name", f"there is no component '{name}'", suggest(name, components))
                items = components[name].items
                if items and per not in items[0].fields:
                    raise Problem("unknown-name", f"'{name}' has no field '{per}'", suggest(per, items[0].fields))
            face = text(as_text(entry.get("face", "band"), "`face`"), entry.place)
            bands.append(Band(key, as_text(entry.get("name", key), "`name`"), names, per, face))
    return tuple(bands)
