"""A PDF against what PDF/X-1a:2003 and a print shop ask of it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pikepdf

from pnp.core.findings import Finding
from pnp.core.memory import raise_if_lack_of_memory
from pnp.core.runtime import PLAIN, Runtime
from pnp.core.units import PRINT_BLEED, PT, ranges, short
from pnp.inspection.overprint import OverprintReader
from pnp.inspection.pages import ContentReader, PageFault
from pnp.inspection.pictures import PictureInks
from pnp.inspection.plates import Plates

_PRINTS, _PRESS_NOTES = 4, ("/Link", "/TrapNet", "/PrinterMark")
_AS_PDFX = "Export it as PDF/X-1a."


def preflight_file(
    path: Path, ink_limit: float, runtime: Runtime = PLAIN, page_keys: Sequence[str] = ()
) -> tuple[Finding, ...]:
    """A finding's `line` is its first page. What concerns the whole file is on page 1.

    A page's key, if it has one, names all that it was written from. It is not read again while that stays the same.
    """
    pages: dict[PageFault, list[int]] = {}
    try:
        with path.open("rb") as file, pikepdf.open(file, access_mode=pikepdf.AccessMode.stream) as pdf:
            pages |= {fault: [] for fault in _file_faults(pdf)}
            for number, faults in enumerate(_faults_by_page(pdf, ink_limit, runtime, page_keys), 1):
                for fault in faults:
                    pages.setdefault(fault, []).append(number)
    except pikepdf.PasswordError:
        pages[PageFault("pdfx", "it has a password", "Save it without one.")] = []
    except pikepdf.PdfError as error:
        raise_if_lack_of_memory(error)
        pages[PageFault("unreadable", "this is not a PDF that can be read", "Export it again.")] = []
    return tuple(
        Finding(
            "warning" if fault.is_warning else "error",
            fault.code,
            path.name,
            (numbers or [1])[0],
            _named(numbers) + fault.message,
            fault.hint,
        )
        for fault, numbers in pages.items()
    )


def _faults_by_page(pdf: pikepdf.Pdf, ink_limit: float, runtime: Runtime, keys: Sequence[str]) -> list[list[PageFault]]:
    pages = list(pdf.pages)
    names = {index: f"preflight {ink_limit} {key}" for index, key in enumerate(keys) if key}
    stored = {index: data for index, name in names.items() if (data := runtime.cache.get(name))}
    faults = {index: [PageFault._make(fault) for fault in json.loads(data)] for index, data in stored.items()}
    unread, inks = [index for index in range(len(pages)) if index not in faults], PictureInks(runtime)
    plates = Plates(pdf, inks)
    reader, overprints = ContentReader(ink_limit, inks), OverprintReader(plates, ink_limit)
    for finished, index in zip(inks.page_by_page([pages[index] for index in unread]), unread, strict=True):
        faults[index] = _page_faults(pages[index], reader, overprints)
        plates.forget(finished)
        # A page that can't be read is the file's fault, and not that of what it was written from.
        if index in names and all(fault.code != "unreadable" for fault in faults[index]):
            runtime.cache.put(names[index], json.dumps(faults[index]).encode())
    return [faults[index] for index in range(len(pages))]


def _named(pages: list[int]) -> str:
    return f"page{'s' * (len(pages) > 1)} {ranges(pages)}: " if pages else ""


def _file_faults(pdf: pikepdf.Pdf) -> Iterator[PageFault]:
    info = pdf.trailer.get("/Info", pikepdf.Dictionary())
    if pdf.is_encrypted:
        yield PageFault("pdfx", "it is encrypted", "Save it without security.")
    if pdf.pdf_version > "1.4":
        yield PageFault("pdfx", f"it is PDF {pdf.pdf_version}, and PDF/X-1a is 1.4 at most", _AS_PDFX)
    if missing := [
        key for key in ("GTS_PDFXVersion", "Title", "Trapped", "CreationDate", "ModDate") if "/" + key not in info
    ]:
        yield PageFault("pdfx", f"it doesn't state its {', '.join(missing)}", _AS_PDFX)
    intents = [intent for intent in pdf.Root.get("/OutputIntents", []) if intent.get("/S") == "/GTS_PDFX"]
    if not any("/OutputConditionIdentifier" in intent for intent in intents):
        yield PageFault("output-intent", "it names no printing condition", _AS_PDFX)
    for intent in intents:
        if "/DestOutputProfile" in intent:
            yield from _profile_faults(intent.DestOutputProfile, pdf.pdf_version)


def _profile_faults(profile: Any, pdf_version: str) -> Iterator[PageFault]:
    hint = "Embed a version 2 CMYK printer profile, or name a registered condition without one."
    try:
        data = profile.read_bytes() if isinstance(profile, pikepdf.Stream) else b""
    except pikepdf.PdfError:
        data = b""
    # The header gives the length, version, class of device, colour space and a signature.
    if len(data) < max(128, int.from_bytes(data[:4])) or data[36:40] != b"acsp":
        yield PageFault("output-intent", "its output profile is not a whole ICC profile", hint)
        return
    if data[16:20] != b"CMYK":
        yield PageFault(
            "output-intent", f"its output profile is {data[16:20].decode('latin-1').strip()}, not CMYK", hint
        )
    elif data[12:16] != b"prtr":
        yield PageFault("output-intent", "its output profile is not a printer's", hint)
    elif profile.get("/N") != 4:
        yield PageFault("output-intent", "its CMYK output profile is not stated to have four inks", hint)
    if data[8] > (2 if pdf_version < "1.5" else 4):
        message = f"its output profile is ICC version {data[8]}, which PDF {pdf_version} can't carry"
        yield PageFault("output-intent", message, hint)


def _page_faults(page: pikepdf.Page, reader: ContentReader, overprints: OverprintReader) -> list[PageFault]:
    try:
        return list(dict.fromkeys([*_box_faults(page), *reader.faults(page), *overprints.faults(page)]))
    except (pikepdf.PdfError, TypeError, ValueError, AttributeError, IndexError, KeyError, RecursionError):
        return [PageFault("unreadable", "its content is damaged", "Export it again.")]


def _edges(box: Any) -> list[float]:
    left, bottom, right, top = map(float, box)
    return [min(left, right), min(bottom, top), -max(left, right), -max(bottom, top)]


def _box_faults(page: pikepdf.Page) -> Iterator[PageFault]:
    for name in ("TrimBox", "BleedBox"):
        if "/" + name not in page.obj:
            yield PageFault("boxes", f"it has no {name}", "The shop needs it to know where to cut. " + _AS_PDFX)
    if any(
        int(note.get("/F", 0)) & _PRINTS and note.get("/Subtype") not in _PRESS_NOTES
        for note in page.obj.get("/Annots", [])
    ):
        yield PageFault("pdfx", "it has a comment or form field that prints", "Delete it, or flatten it into the page.")
    if "/TrimBox" not in page.obj:
        return
    media, trim = _edges(page.mediabox), _edges(page.obj.TrimBox)
    bleed = _edges(page.obj.get("/BleedBox", page.mediabox))
    if any(
        inner < outer - 0.01
        for pair in ((bleed, media), (bleed, _edges(page.cropbox)), (trim, bleed))
        for inner, outer in zip(*pair, strict=True)
    ):
        yield PageFault("boxes", "its boxes don't nest: trim within bleed, and bleed within crop and media", _AS_PDFX)
    elif (least := min(inner - outer for inner, outer in zip(trim, bleed, strict=True)) * PT) < PRINT_BLEED - 0.01:
        yield PageFault("bleed", f"its bleed is {short(least, 1)} mm", f"Give it {PRINT_BLEED:g} mm on every side.")
