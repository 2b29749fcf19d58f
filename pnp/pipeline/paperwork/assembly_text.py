"""The assembly page's blocks. Every `home` build has one, so it is built of phrases, without Jinja or a parser."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.core.units import MM_PER_INCH
from pnp.documents.blocks import Block, heading, listed, paragraph, table
from pnp.documents.gallery import DocumentPictures
from pnp.documents.hiding import shown
from pnp.documents.manuscript import Manuscript, built_manuscript
from pnp.layout.piece_set import PieceSet
from pnp.model.expressions import Markup
from pnp.model.plurals import plural
from pnp.source.stock import STOCK, stock_data

# What assembly.py says of the page, a file or a part.
Facts = Mapping[str, Any]
# In mm: the room for the picture beside a part's steps.
_PICTURE_WIDTH = 78
_PLAN_HEIGHT = 50
_SKETCH_HEIGHT = 37


def assembly_manuscript(facts: Facts, language: str, piece_set: PieceSet) -> Manuscript:
    file = f"{STOCK.label}assembly.{language}.yaml"
    gallery = DocumentPictures(piece_set, file, None)
    body = list(_Writer(facts, language, gallery).blocks())
    return built_manuscript(body, gallery.pictures, file)


def _filled(phrase: str, **values: Any) -> Markup:
    """Returns the phrase with the values in it as plain text."""
    return Markup(phrase.format(**{name: shown(value) for name, value in values.items()}))


def _steps(phrases: Sequence[str], **values: Any) -> Block:
    return listed([_filled(phrase, **values) for phrase in phrases], is_numbered=True)


def _with_stock(sentences: Sequence[str], part: Facts) -> str:
    """Joins the sentences, and adds what the designer says of the part's stock."""
    return " ".join([*sentences, shown(part["stock"])]).rstrip()


def _numbered_steps(part: Facts, steps: Sequence[str]) -> str:
    lines = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    return "\n".join([f"**{shown(part['name'])}**", *lines])


class _Writer:
    """Writes the page in one language. Each section's method yields its blocks."""

    def __init__(self, facts: Facts, language: str, gallery: DocumentPictures) -> None:
        self._gallery = gallery
        self._facts = facts
        self._language = language
        self._phrases = stock_data(f"assembly.{language}")
        self._files: list[Facts] = facts["files"]
        self._parts: list[Facts] = facts["parts"]

    def blocks(self) -> Iterator[Block]:
        facts = self._facts
        yield heading(_filled(self._phrases["title"], title=facts["title"]), level=1)
        if facts["is_draft"]:
            yield paragraph(self._phrases["draft"])
        if facts["is_selection"]:
            yield paragraph(self._phrases["selection"])
        if facts["take_out"]:
            yield from self._take_out()
        if not self._files and not self._parts:
            yield paragraph(self._phrases["nothing"])
        if any(facts["needs"].values()):
            yield from self._needs()
        if self._files:
            yield from self._print()
        yield from map(self._first_pack, facts["packs"])
        yield from self._lost_backs()
        if facts["cutter"] and facts["cutter"]["rows"]:
            yield from self._machine()
        if self._parts:
            yield from self._cut()
        if any(part["folding"] or part["tiles"] for part in self._parts):
            yield from self._fold()

    def _decimal(self, number: object) -> str:
        """Writes a number or a size with the language's decimal sign."""
        return str(number).replace(".", self._phrases["decimal_sign"])

    def _size(self, width: object, height: object) -> str:
        return self._decimal(f"{width}\u00a0×\u00a0{height}")

    def _take_out(self) -> Iterator[Block]:
        phrases = self._phrases["take_out"]
        rows = [[shown(name), shown(which), shown(number)] for (name, which), number in self._facts["take_out"]]
        yield heading(phrases["heading"])
        yield table(phrases["columns"], ("", "", "right"), rows)

    def _needs(self) -> Iterator[Block]:
        phrases = self._phrases["needs"]
        needs = self._facts["needs"]
        entries = [phrases[tool] for tool in ("scissors", "ruler", "glue") if needs[tool]]
        for part in needs["blank_dice"]:
            entries.append(_filled(phrases["blank_dice"], name=part["name"], size=self._decimal(part["size"])))
        for part in needs["loose_parts"]:
            phrase = phrases["loose_parts" if part["count"] > 1 else "loose_part"]
            entries.append(_with_stock([_filled(phrase, name=part["name"], count=part["count"])], part))
        yield heading(phrases["heading"])
        yield listed(entries)

    def _print(self) -> Iterator[Block]:
        phrases = self._phrases["print"]
        advice = [_filled(phrases["paper"], paper=self._facts["paper"])]
        if any(file["kind"] not in ("rules", "folded") for file in self._files):
            advice.append(phrases["ruler"])
        yield heading(phrases["heading"])
        yield paragraph(" ".join(advice))
        yield table(phrases["columns"], ("", "center", "", ""), list(map(self._file_row, self._files)))
        if self._facts["trial"]:
            with_backs = [part for part in self._parts if part["is_duplex"] and part["work"] != "page"]
            cure = "else_sleeves" if all(part["takes_sleeves"] for part in with_backs) else "else_glue"
            yield paragraph(f"{_filled(phrases['trial'], **self._facts['trial'])} {phrases[cure]}")
        elif any(file["sides"] == "backs" for file in self._files):
            yield paragraph(phrases["turn_by_hand"])
        elif any(file["sides"] == "fold" for file in self._files):
            yield paragraph(phrases["fold"])

    def _file_row(self, file: Facts) -> list[str]:
        label = shown(file["path"])
        if file["name"]:
            phrase = self._phrases["print"]["optional"] if file["is_optional"] else "{name}"
            label += f"\n*{_filled(phrase, name=file['name'])}*"
        return [label, shown(file["sheets"]), self._phrases["sides"][file["sides"]], self._stock(file)]

    def _stock(self, file: Facts) -> str:
        if file["sides"] == "backs":
            return str(self._phrases["stocks"]["backs"])
        if file["stocks"]:
            return " ".join(map(shown, file["stocks"]))
        kind = file["kind"]
        if file["is_stickers"]:
            kind = "stickers"
        elif file["sides"] == "fold":
            kind = "sheets"
        return str(self._phrases["stocks"][kind])

    def _first_pack(self, pack: Facts) -> Block:
        phrases = self._phrases["packs"]
        files = []
        for file in pack["files"]:
            sheets = plural(file["sheets"], phrases["sheets"], self._language)
            files.append(_filled(phrases["file"], pages=file["pages"], path=file["path"], sheets=sheets))
        all_files = Markup(phrases["between"].join(files))
        return paragraph(_filled(phrases["advice"], name=pack["name"], count=pack["count"], files=all_files))

    def _lost_backs(self) -> Iterator[Block]:
        phrases = self._phrases["lost_backs"]
        without_backs = [part for part in self._parts if part["lost_back"]]
        if any(part["takes_sleeves"] for part in without_backs):
            yield paragraph(f"{phrases['left_out']} {phrases['sleeves']}")
        elif without_backs:
            yield paragraph(phrases["left_out"])

    def _machine(self) -> Iterator[Block]:
        cutter = self._facts["cutter"]
        yield heading(_filled(self._phrases["machine"]["heading"], name=cutter["name"]))
        if cutter["marks"]:
            yield from self._machine_with_marks(cutter)
        else:
            yield from self._machine_without_marks(cutter)

    def _machine_with_marks(self, cutter: Facts) -> Iterator[Block]:
        phrases = self._phrases["machine"]
        has_four = cutter["marks"] == 4
        yield paragraph(_filled(phrases["with_marks"], folder=cutter["folder"]))
        yield _steps(
            phrases["steps_with_marks"],
            paper=self._facts["paper"],
            thickness=self._decimal(cutter["thickness"]),
            inset=cutter["inset"],
            arm=cutter["arm"],
            kind=phrases["four_marks_kind"] if has_four else "",
        )
        yield paragraph(_filled(phrases["in_inkscape"], box=phrases["four_marks_box"] if has_four else ""))
        rows = []
        for row in cutter["rows"]:
            corner = [self._decimal(row["x"]), self._decimal(row["y"])]
            rows.append([shown(row["file"]), row["sheets"], *corner, self._size(row["width"], row["height"])])
        yield table(phrases["columns_with_marks"], ("", "", "center", "center", ""), rows)

    def _machine_without_marks(self, cutter: Facts) -> Iterator[Block]:
        phrases = self._phrases["machine"]
        yield paragraph(_filled(phrases["without_marks"], folder=cutter["folder"]))
        yield _steps(phrases["steps_without_marks"], paper=self._facts["paper"])
        rows = []
        for row in cutter["rows"]:
            size = (row["width"], row["height"])
            inches = [f"{round(float(length) / MM_PER_INCH, 3):g}" for length in size]
            rows.append([shown(row["file"]), row["sheets"], self._size(*size), self._size(*inches)])
        yield table(phrases["columns_without_marks"], ("", "", "", ""), rows)

    def _cut(self) -> Iterator[Block]:
        phrases = self._phrases["cut"]
        to_cut = [part for part in self._parts if part["work"] != "page"]
        by_hand = [part["name"] for part in to_cut if not part["by_machine"]]
        yield heading(phrases["heading" if to_cut else "heading_if_whole"])
        if by_hand and self._facts["cutter"]:
            yield paragraph(_filled(phrases["too_big"], cutter=self._facts["cutter"]["name"], names=by_hand))
        if by_hand and self._facts["marks"] != "none":
            yield paragraph(phrases["by_hand"])
        yield table(phrases["columns"], ("", "center", "center", "", ""), list(map(self._part_row, self._parts)))

    def _part_row(self, part: Facts) -> list[str]:
        place = self._phrases["cut"]["sheets" if part["is_on_several"] else "sheet"]
        work = [self._phrases["works"][self._work(part)]]
        work += [sentence for fact, sentence in self._phrases["then"].items() if part[fact]]
        return [
            f"**{shown(part['name'])}**",
            shown(part["count"]),
            self._decimal(part["size"]),
            _filled(place, file=part["file"], sheets=part["sheets"]),
            _with_stock(work, part),
        ]

    def _work(self, part: Facts) -> str:
        """Names the sentence that says how the part is cut out."""
        if part["by_machine"]:
            return "by_machine"
        if self._facts["marks"] == "none" and part["work"] in ("marks", "shape", "hexes"):
            return "unmarked"
        return str(part["work"])

    def _fold(self) -> Iterator[Block]:
        to_join = [self._joining_row(part) for part in self._parts if part["tiles"]]
        to_fold = [self._folding_row(part) for part in self._parts if part["folding"]]
        yield heading(self._phrases["fold"]["heading" if to_fold else "heading_if_flat"])
        yield table(["", ""], ("center", ""), to_join + to_fold)

    def _joining_row(self, part: Facts) -> list[str]:
        size = f"{part['width']}x{part['height']}"
        width = min(_PICTURE_WIDTH, _PLAN_HEIGHT * part["width"] / part["height"])
        plan = self._gallery.diagram("tile-plan", size, width=width, part=part)
        first, *others = self._phrases["steps"]["tiles"]
        if part["tiles_share"]:
            first = f"{first} {self._phrases['fold']['tiles_share']}"
        return [plan, _numbered_steps(part, [first, *others])]

    def _folding_row(self, part: Facts) -> list[str]:
        size = f"{_PICTURE_WIDTH}x{_SKETCH_HEIGHT}"
        sketch = self._gallery.diagram("parts/folding", size, sketch=part["folding"]["sketch"])
        steps = self._phrases["steps"][part["folding"]["steps"]]
        if part["by_machine"] or part["tiles"]:
            # The first step is to cut it out, which is done by then.
            steps = steps[1:]
        return [sketch, _numbered_steps(part, steps)]
