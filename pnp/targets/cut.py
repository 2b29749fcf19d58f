"""Target `cut`: cut lines that match the `home` sheets."""

from pnp.impose.sheets import Placed, SheetPage
from pnp.output.cut_svg import cut_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.machine_files import write_machine_files
from pnp.pipeline.stage import Stage
from pnp.press.finishing import sheet_die


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the cut lines for the front of each sheet, as it is after any folding. Whole pages get none."""
    cutter = job.options.cutting_machine
    if cutter:
        write_machine_files(job, stage, cutter.marks)
        return []
    for stack in job.all_stacks:
        is_folded = job.sides_of(stack) == "fold"
        for page in stack.fronts:
            to_cut = _to_cut(job, page, is_folded)
            if not to_cut:
                continue
            die = sheet_die(job.printer.paper, to_cut)
            path = stage.write(job.sheet_stem(stack, page), ".svg", cut_file(die), "cut")
            for placed in to_cut:
                stage.list_placed(placed, path, 1)
    return []


def _to_cut(job: Job, page: SheetPage, is_folded: bool) -> list[Placed]:
    """Leaves out whole pages, and the backs that a fold puts behind their faces."""
    to_cut = []
    for placed in page.placed:
        is_whole_page = job.edition.components[placed.side.component].size is None
        is_folded_away = is_folded and placed.side.is_back
        if not is_whole_page and not is_folded_away:
            to_cut.append(placed)
    return to_cut
