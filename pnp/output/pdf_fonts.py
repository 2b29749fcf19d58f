"""Fonts in a PDF: embedded subsets, with a map back to Unicode so that text can be searched."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from pnp.core.records import replace
from pnp.graphics.digests import digest_of
from pnp.graphics.nodes import Glyph, Shaped, Typeface
from pnp.output.pdf_objects import PdfObjects

# In right-to-left text, each of these is drawn as its partner.
MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
# The flags of a font descriptor.
_SYMBOLIC = 4
_ITALIC = 64
# The format allows this many pairs to a section of the map.
_PAIRS_IN_SECTION = 100
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont(dict[Shaped, str]):
    """One font of a file. Indexed by a word, it gives that word's part of a TJ array, kerned."""

    def __init__(self, typeface: Typeface, objects: PdfObjects) -> None:
        self.name = f"T{typeface.digest[:8]}"
        self.reference = objects.reserve()
        self._typeface = typeface
        self._objects = objects
        # By glyph number.
        self._texts: dict[int, str] = {}
        self._widths: dict[int, float] = {}
        self._codes: dict[Glyph, str] = {}
        # The map gives each glyph one text. These glyphs stand for another text, or for none.
        self._unmapped: set[Glyph] = set()
        # The words that a reader would copy wrongly from the map alone.
        self.miscopied: set[Shaped] = set()

    def shown(self, words: Sequence[Shaped], stretch: float) -> str:
        """Returns the inside of the TJ array for the words. `stretch` is added to each space, in ems."""
        if not stretch:
            return "".join(map(self.__getitem__, words)).replace("><", "")
        widening = f" {-1000 * stretch:.1f} "
        return "".join([self[word] + widening if word.text == " " else self[word] for word in words])

    def __missing__(self, word: Shaped) -> str:
        glyphs = word.glyphs
        if word.is_rtl:
            glyphs = tuple(replace(glyph, text=glyph.text.translate(MIRRORED)) for glyph in glyphs)
            # Readers would turn round the letters of a right-to-left ligature.
            if any(len(glyph.text) > 1 for glyph in glyphs):
                self.miscopied.add(word)
        codes = self._codes
        shown = "".join([codes.get(glyph) or self._new_code(glyph) for glyph in glyphs]).replace("><", "")
        if self._unmapped and not self._unmapped.isdisjoint(glyphs):
            self.miscopied.add(word)
        self[word] = shown
        return shown

    def _new_code(self, glyph: Glyph) -> str:
        """Adds a glyph to the font, and returns its code with the shifts that put it where it was shaped."""
        width = round(self._typeface.advance(glyph.number), 2)
        self._widths[glyph.number] = width
        if not glyph.text or self._texts.setdefault(glyph.number, glyph.text) != glyph.text:
            self._unmapped.add(glyph)
        code = f"<{glyph.number:04x}>"
        if glyph.dy:
            code = f"]TJ {glyph.dy / 1000:.3f} Ts[{code}]TJ 0 Ts["
        if glyph.dx:
            code = f" {-glyph.dx:.1f}{code}"
        kern = round(width - glyph.advance + glyph.dx, 1)
        if kern:
            code = f"{code}{kern:g} "
        self._codes[glyph] = code
        return code

    def embed(self) -> None:
        """Writes the subset of the glyphs that have been used."""
        glyphs = sorted(self._widths)
        program, is_cff = self._typeface.program(glyphs)
        name = self._subset_name(glyphs)
        descriptor = self._descriptor(name)
        widths = " ".join(f"{glyph}[{self._widths[glyph]:g}]" for glyph in glyphs)
        descendant = {
            "Type": "/Font",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "W": f"[{widths}]",
        }
        if is_cff:
            descriptor["FontFile3"] = self._objects.stream(program, {"Subtype": "/CIDFontType0C"})
            descendant["Subtype"] = "/CIDFontType0"
        else:
            descriptor["FontFile2"] = self._objects.stream(program, {"Length1": len(program)})
            descendant["Subtype"] = "/CIDFontType2"
            descendant["CIDToGIDMap"] = "/Identity"
        descendant["FontDescriptor"] = self._objects.add(descriptor)
        font = {
            "Type": "/Font",
            "BaseFont": name,
            "Subtype": "/Type0",
            "Encoding": "/Identity-H",
            "DescendantFonts": [self._objects.add(descendant)],
            "ToUnicode": self._objects.stream(self._unicode_map()),
        }
        self._objects.fill(self.reference, font)

    def _subset_name(self, glyphs: list[int]) -> str:
        """Returns the font's name after the six capitals that tell one subset from another."""
        digest = bytes.fromhex(digest_of(f"{self._typeface.digest} {glyphs}"))
        tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:6])
        return f"/{tag}+{self._typeface.name}"

    def _descriptor(self, name: str) -> dict[str, Any]:
        metrics = self._typeface.metrics()
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC | _ITALIC if metrics["italic_angle"] else _SYMBOLIC,
            "ItalicAngle": metrics["italic_angle"],
            "StemV": 80,
            "Ascent": metrics["ascent"],
            "Descent": metrics["descent"],
            "CapHeight": metrics["cap_height"],
            "FontBBox": [metrics["left"], metrics["bottom"], metrics["right"], metrics["top"]],
        }

    def _unicode_map(self) -> bytes:
        pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(self._texts.items())]
        lines = []
        for start in range(0, len(pairs), _PAIRS_IN_SECTION):
            section = pairs[start : start + _PAIRS_IN_SECTION]
            lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
        return _CMAP.format("\n".join(lines)).encode()
