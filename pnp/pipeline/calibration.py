"""A two-sided page from which a person reads off their printer's --back-offset."""

from pnp.core.findings import UsageError
from pnp.core.shipped import TEMPLATES
from pnp.graphics.drawing import Drawing, moved
from pnp.output.pdf import pdf_file
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace


def calibration_page(options: Options) -> bytes:
    """The page as a PDF. Its cross is at the exact middle, so it suits a flip on either edge."""
    if options.duplex not in ("long", "short"):
        raise UsageError("Only two-sided printing needs calibrating: choose --duplex long or short.")
    _, (drawn, *_) = Workspace(TEMPLATES / "calibration").prove(options)
    piece_set, printer = drawn.piece_set, options.printer
    (page,) = piece_set.edition.components.values()
    sides = [piece_set.side(page, page.whole, side).root for side in ("face", "back")]
    pages = [Drawing(*printer.paper, moved(side, *printer.printable[:2])) for side in sides]
    return pdf_file(pages, piece_set.edition.title, piece_set.edition.language, duplex=options.duplex)
