"""Target `cut`: cut lines that match the `home` sheets."""

from pnp.graphics.drawing import Die
from pnp.graphics.geometry import rectangle
from pnp.output.cut_svg import cut_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.machine_files import write_machine_files
from pnp.pipeline.stage import Stage
from pnp.press.finishing import sheet_die


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the cut lines for the front of each sheet, as it is after any folding. Whole pages get none."""
    if cutter := job.options.cutting_machine:
        write_machine_files(job, stage, cutter.marks)
        return []
    for stack in job.stacks:
        folds = job.sides_of(stack) == "fold"
        for page in stack.pages:
            placed = [
                one
                for one in page.placed
                if job.edition.components[one.side.component].size and not (folds and one.side.side == "back")
            ]
            if page.is_back or not placed:
                continue
            if placed[0].tile:
                die = Die(*job.printer.paper, tuple(segment for one in placed for segment in rectangle(one.box)))
            else:
                die = sheet_die(job.printer.paper, placed)
            path = stage.write(job.sheet_stem(stack, page), ".svg", cut_file(die), "cut")
            for one in placed:
                for side, box, turn in one.sides:
                    stage.list_piece(side, path, 1, box, turn, one.tile and one.tile.part)
    return []
