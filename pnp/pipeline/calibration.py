"""A two-sided page from which a person reads off their printer's --back-offset."""

from pnp.core.findings import UsageError
from pnp.core.shipped import TEMPLATES
from pnp.graphics.changing import moved
from pnp.graphics.drawing import Drawing
from pnp.output.pdf import pdf_file
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace


def calibration_page(options: Options) -> bytes:
    """Returns the page as a PDF. Its cross is at the exact middle, so it suits a flip on either edge."""
    if options.printer.duplex not in ("long", "short"):
        raise UsageError("Only two-sided printing needs calibrating: choose --duplex long or short.")
    _, editions = Workspace(TEMPLATES / "calibration").prove(options)
    piece_set = editions[0].piece_set
    edition = piece_set.edition
    printer = options.printer
    (component,) = edition.components.values()
    pages = []
    for side in ("face", "back"):
        drawing = piece_set.side(component, component.whole, side)
        pages.append(Drawing(*printer.paper, moved(drawing.root, *printer.printable.origin)))
    return pdf_file(pages, edition.title, edition.language, duplex=printer.duplex)
