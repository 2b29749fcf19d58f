"""Fonts in a PDF: embedded subsets, with a map back to Unicode so that text can be searched."""

from typing import Any

from pnp.graphics.drawing import Glyph, Shaped, Typeface, digest_of
from pnp.output.pdf_objects import PdfObjects

# In right-to-left text, each of these is drawn as its partner.
MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
_SYMBOLIC, _ITALIC = 4, 64
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont(dict[Shaped, str]):
    """Gives each word as the inside of a TJ array, kerned."""

    def __init__(self, typeface: Typeface, objects: PdfObjects) -> None:
        self.typeface, self.objects, self.reference = typeface, objects, objects.reserve()
        self._texts: dict[int, str] = {}
        self._widths: dict[int, float] = {}
        self._codes: dict[Glyph, str] = {}
        # The map gives each glyph one text. These glyphs stand for another or for none, and these words have them.
        self._unmapped: set[Glyph] = set()
        self.miscopied: set[Shaped] = set()

    def __missing__(self, word: Shaped) -> str:
        codes, glyphs = self._codes, word.glyphs
        if word.is_rtl:
            glyphs = tuple(glyph._replace(text=glyph.text.translate(MIRRORED)) for glyph in glyphs)
        shown = self[word] = "".join([codes.get(glyph) or self._code(glyph) for glyph in glyphs]).replace("><", "")
        # Readers would turn round the letters of a right-to-left ligature.
        is_turned = word.is_rtl and any(len(glyph.text) > 1 for glyph in glyphs)
        if is_turned or (self._unmapped and not self._unmapped.isdisjoint(glyphs)):
            self.miscopied.add(word)
        return shown

    def _code(self, glyph: Glyph) -> str:
        width = self._widths[glyph.number] = round(self.typeface.advance(glyph.number), 2)
        if not glyph.text or self._texts.setdefault(glyph.number, glyph.text) != glyph.text:
            self._unmapped.add(glyph)
        code, kern = f"<{glyph.number:04x}>", round(width - glyph.advance + glyph.dx, 1)
        if glyph.dy:
            code = f"]TJ {glyph.dy / 1000:.3f} Ts[{code}]TJ 0 Ts["
        self._codes[glyph] = (f" {-glyph.dx:.1f}" if glyph.dx else "") + code + (f"{kern:g} " if kern else "")
        return self._codes[glyph]

    def embed(self) -> None:
        glyphs, metrics = sorted(self._widths), self.typeface.metrics()
        program, is_cff = self.typeface.program(glyphs)
        tag = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(digest_of(f"{self.typeface.digest} {glyphs}"))[:6])
        name = f"/{tag}+{self.typeface.name}"
        descriptor: dict[str, Any] = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC | _ITALIC * bool(metrics["italic_angle"]),
            "ItalicAngle": metrics["italic_angle"],
            "StemV": 80,
        }
        descriptor |= {"Ascent": metrics["ascent"], "Descent": metrics["descent"], "CapHeight": metrics["cap_height"]}
        descriptor["FontBBox"] = [metrics[side] for side in ("left", "bottom", "right", "top")]
        font: dict[str, Any] = {"Type": "/Font", "BaseFont": name}
        inner = font | {"CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0}}
        inner["W"] = "[" + " ".join(f"{glyph}[{self._widths[glyph]:g}]" for glyph in glyphs) + "]"
        if is_cff:
            descriptor["FontFile3"] = self.objects.stream(program, {"Subtype": "/CIDFontType0C"})
            inner["Subtype"] = "/CIDFontType0"
        else:
            descriptor["FontFile2"] = self.objects.stream(program, {"Length1": len(program)})
            inner |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        inner["FontDescriptor"] = self.objects.add(descriptor)
        font |= {"Subtype": "/Type0", "Encoding": "/Identity-H", "DescendantFonts": [self.objects.add(inner)]}
        self.objects.fill(self.reference, font | {"ToUnicode": self.objects.stream(self._unicode_map())})

    def _unicode_map(self) -> bytes:
        pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(self._texts.items())]
        # The format allows a hundred pairs to a section.
        sections = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        return _CMAP.format(
            "\n".join(f"{len(part)} beginbfchar\n" + "\n".join(part) + "\nendbfchar" for part in sections)
        ).encode()
