"""Target `cut` with a cutter: the files that the machine's software opens."""

from pnp.graphics.changing import moved
from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Point
from pnp.graphics.nodes import Group, Path
from pnp.impose.registration import Marks
from pnp.impose.sheets import SheetPage, SheetStack
from pnp.pipeline.job import Job
from pnp.pipeline.stage import Stage
from pnp.press.finishing import sheet_die


def write_machine_files(job: Job, stage: Stage, marks: Marks | None) -> None:
    """Writes cuts or pictures. Plain sheets get none, since the machine couldn't find the print on them."""
    for stack in job.all_stacks:
        if stack.printer and marks:
            _write_cuts(job, stage, stack, marks)
        elif stack.printer:
            _write_pictures(job, stage, stack)


def _write_cuts(job: Job, stage: Stage, stack: SheetStack, marks: Marks) -> None:
    from pnp.output.cut_svg import registered_cut_file
    from pnp.output.dxf import dxf_file

    assert stack.printer
    paper = stack.printer.paper
    paths = marks.paths(paper)
    for page in stack.fronts:
        die = sheet_die(paper, page.placed)
        stem = job.sheet_stem(stack, page)
        stage.write(stem, ".dxf", dxf_file(die), "cut")
        path = stage.write(stem, ".svg", registered_cut_file(die, paths), "cut")
        _list_pieces(stage, page, path, Point(0, 0))


def _write_pictures(job: Job, stage: Stage, stack: SheetStack) -> None:
    """Each picture ends at its outermost cuts, since the software drops a clear border before it is given a width."""
    from PIL import ImageChops

    from pnp.output.raster import png_file, rasterised

    dpi = job.options.dpi
    stage.manifest["dpi"] = dpi
    for page, sheet in zip(stack.pages, job.sheet_drawings(stack, "cut"), strict=True):
        box = page.extent
        shapes = Path(sheet_die(sheet.size, page.placed).cuts, BLACK)
        layers = [Drawing(*box.size, Group((moved(node, -box.x, -box.y),))) for node in (sheet.root, shapes)]
        picture, mask = rasterised(layers, dpi)
        picture.putalpha(ImageChops.invert(mask.convert("L")))
        path = stage.write(job.sheet_stem(stack, page), ".png", png_file(picture, dpi), "cut")
        _list_pieces(stage, page, path, box.origin)


def _list_pieces(stage: Stage, page: SheetPage, path: str, origin: Point) -> None:
    """Lists the page's pieces in the manifest. `origin` is where on the sheet the file's top left corner lies."""
    for placed in page.placed:
        for side, box, rotation in placed.sides:
            stage.list_piece(side, path, 1, box.moved(-origin.x, -origin.y), rotation)
