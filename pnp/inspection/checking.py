"""Checks a PDF against what PDF/X-1a:2003 and a print shop ask of it."""

import json
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pikepdf

from pnp.core.findings import Finding
from pnp.core.memory import raise_if_lack_of_memory
from pnp.core.runtime import PLAIN, Runtime
from pnp.core.units import PRINT_BLEED, PT, ranges, short
from pnp.graphics.geometry import Box, enclosing
from pnp.inspection.overprint import OverprintReader
from pnp.inspection.pages import ContentReader, PageFault
from pnp.inspection.pictures import PictureInks
from pnp.inspection.plates import Plates

# The flag of an annotation that prints, and the kinds that may have it.
_PRINTS = 4
_PRESS_NOTES = ("/Link", "/TrapNet", "/PrinterMark")
_REQUIRED_INFO = ("GTS_PDFXVersion", "Title", "Trapped", "CreationDate", "ModDate")
_AS_PDFX = "Export it as PDF/X-1a."
# What reading a page raises when its objects are not what the format says.
_DAMAGE = (pikepdf.PdfError, struct.error, TypeError, ValueError, AttributeError, LookupError, RecursionError)


def preflight_file(
    path: Path, ink_limit: float, runtime: Runtime = PLAIN, page_keys: Sequence[str] = ()
) -> tuple[Finding, ...]:
    """Returns the file's findings. A finding's `line` is its first page, or 1 if it concerns the whole file.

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
    return tuple(_finding(fault, numbers, path.name) for fault, numbers in pages.items())


def _finding(fault: PageFault, pages: list[int], file: str) -> Finding:
    message = fault.message
    if pages:
        word = "pages" if len(pages) > 1 else "page"
        message = f"{word} {ranges(pages)}: {message}"
    line = pages[0] if pages else 1
    return Finding("warning" if fault.is_warning else "error", fault.code, file, line, message, fault.hint)


def _faults_by_page(pdf: pikepdf.Pdf, ink_limit: float, runtime: Runtime, keys: Sequence[str]) -> list[list[PageFault]]:
    pages = list(pdf.pages)
    cache_keys = {index: f"preflight {ink_limit} {key}" for index, key in enumerate(keys) if key}
    faults: dict[int, list[PageFault]] = {}
    for index, key in cache_keys.items():
        if stored := runtime.cache.get(key):
            faults[index] = [PageFault._make(fields) for fields in json.loads(stored)]

    unread = [index for index in range(len(pages)) if index not in faults]
    inks = PictureInks(runtime)
    plates = Plates(pdf, inks)
    reader = ContentReader(ink_limit, inks)
    overprints = OverprintReader(plates, ink_limit)
    for finished_pictures, index in zip(inks.page_by_page([pages[index] for index in unread]), unread, strict=True):
        faults[index] = _page_faults(pages[index], reader, overprints)
        plates.forget(finished_pictures)
        # A page that can't be read is the file's fault, and not that of what it was written from.
        if index in cache_keys and all(fault.code != "unreadable" for fault in faults[index]):
            runtime.cache.put(cache_keys[index], json.dumps(faults[index]).encode())
    return [faults[index] for index in range(len(pages))]


def _file_faults(pdf: pikepdf.Pdf) -> Iterator[PageFault]:
    info = pdf.trailer.get("/Info", pikepdf.Dictionary())
    if pdf.is_encrypted:
        yield PageFault("pdfx", "it is encrypted", "Save it without security.")
    if pdf.pdf_version > "1.4":
        yield PageFault("pdfx", f"it is PDF {pdf.pdf_version}, and PDF/X-1a is 1.4 at most", _AS_PDFX)
    missing = [key for key in _REQUIRED_INFO if "/" + key not in info]
    if missing:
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
    stated_length = int.from_bytes(data[:4])
    signature = data[36:40]
    if len(data) < max(128, stated_length) or signature != b"acsp":
        yield PageFault("output-intent", "its output profile is not a whole ICC profile", hint)
        return
    version = data[8]
    device_class = data[12:16]
    color_space = data[16:20].decode("latin-1").strip()
    if color_space != "CMYK":
        yield PageFault("output-intent", f"its output profile is {color_space}, not CMYK", hint)
    elif device_class != b"prtr":
        yield PageFault("output-intent", "its output profile is not a printer's", hint)
    elif profile.get("/N") != 4:
        yield PageFault("output-intent", "its CMYK output profile is not stated to have four inks", hint)
    newest_version = 2 if pdf_version < "1.5" else 4
    if version > newest_version:
        message = f"its output profile is ICC version {version}, which PDF {pdf_version} can't carry"
        yield PageFault("output-intent", message, hint)


def _page_faults(page: pikepdf.Page, reader: ContentReader, overprints: OverprintReader) -> list[PageFault]:
    try:
        return list(dict.fromkeys([*_box_faults(page), *reader.faults(page), *overprints.faults(page)]))
    except _DAMAGE:
        return [PageFault("unreadable", "its content is damaged", "Export it again.")]


def _least_margin(inner: Any, outer: Any) -> float:
    """Returns the narrowest margin between two of a page's boxes, in points. It is negative if they don't nest."""
    inside = _box(inner)
    outside = _box(outer)
    return min(inside.x - outside.x, inside.y - outside.y, outside.right - inside.right, outside.bottom - inside.bottom)


def _box(corners: Any) -> Box:
    x0, y0, x1, y1 = map(float, corners)
    return enclosing([(x0, y0), (x1, y1)])


def _prints(annotation: Any) -> bool:
    return bool(int(annotation.get("/F", 0)) & _PRINTS) and annotation.get("/Subtype") not in _PRESS_NOTES


def _box_faults(page: pikepdf.Page) -> Iterator[PageFault]:
    for name in ("TrimBox", "BleedBox"):
        if "/" + name not in page.obj:
            yield PageFault("boxes", f"it has no {name}", "The shop needs it to know where to cut. " + _AS_PDFX)
    if any(_prints(annotation) for annotation in page.obj.get("/Annots", [])):
        yield PageFault("pdfx", "it has a comment or form field that prints", "Delete it, or flatten it into the page.")
    if "/TrimBox" not in page.obj:
        return
    bleed_box = page.obj.get("/BleedBox", page.mediabox)
    bleed = _least_margin(page.obj.TrimBox, bleed_box)
    if min(bleed, _least_margin(bleed_box, page.mediabox), _least_margin(bleed_box, page.cropbox)) < -0.01:
        yield PageFault("boxes", "its boxes don't nest: trim within bleed, and bleed within crop and media", _AS_PDFX)
    elif bleed * PT < PRINT_BLEED - 0.01:
        yield PageFault(
            "bleed", f"its bleed is {short(bleed * PT, 1)} mm", f"Give it {PRINT_BLEED:g} mm on every side."
        )
