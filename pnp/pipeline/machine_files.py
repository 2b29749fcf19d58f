"""Target `cut` with a cutter: the files that the machine's software opens."""

from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Drawing, Group, Path, moved
from pnp.graphics.geometry import Box, enclosing
from pnp.impose.registration import Marks
from pnp.impose.sheets import Page, Stack
from pnp.pipeline.job import Job
from pnp.pipeline.stage import Stage
from pnp.press.finishing import sheet_die


def write_machine_files(job: Job, stage: Stage, marks: Marks | None) -> None:
    """Plain sheets get none, since the machine couldn't find the print on them."""
    for stack in job.stacks:
        if stack.printer and marks:
            _write_cuts(job, stage, stack, marks)
        elif stack.printer:
            _write_pictures(job, stage, stack)


def extent(page: Page) -> Box:
    """The box round all of a sheet's cuts."""
    return enclosing(corner for placed in page.placed for corner in placed.box.corners)


def _write_cuts(job: Job, stage: Stage, stack: Stack, marks: Marks) -> None:
    from pnp.output.cut_svg import registered_cut_file
    from pnp.output.dxf import dxf_file

    assert stack.printer
    paper = stack.printer.paper
    paths = marks.paths(paper)
    for page in (page for page in stack.pages if not page.is_back):
        die, stem = sheet_die(paper, page.placed), job.sheet_stem(stack, page)
        stage.write(stem, ".dxf", dxf_file(die), "cut")
        _list_pieces(stage, page, stage.write(stem, ".svg", registered_cut_file(die, paths), "cut"), 0, 0)


def _write_pictures(job: Job, stage: Stage, stack: Stack) -> None:
    """Each picture ends at its outermost cuts, since the software drops a clear border before it is given a width."""
    from PIL import ImageChops

    from pnp.output.raster import png_file, rasterised

    dpi = stage.manifest["dpi"] = job.options.dpi
    for page, sheet in zip(stack.pages, job.sheet_drawings(stack, "cut"), strict=True):
        x, y, width, height = extent(page)
        shapes = Path(sheet_die((sheet.width, sheet.height), page.placed).cuts, BLACK)
        layers = [Drawing(width, height, Group((moved(node, -x, -y),))) for node in (sheet.root, shapes)]
        picture, mask = rasterised(layers, dpi)
        picture.putalpha(ImageChops.invert(mask.convert("L")))
        _list_pieces(stage, page, stage.write(job.sheet_stem(stack, page), ".png", png_file(picture, dpi), "cut"), x, y)


def _list_pieces(stage: Stage, page: Page, path: str, left: float, top: float) -> None:
    for placed in page.placed:
        for side, box, turn in placed.sides:
            stage.list_piece(side, path, 1, box.moved(-left, -top), turn)
