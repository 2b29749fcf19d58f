"""The files of one language's release, by their names in the zip."""

from importlib import import_module
from pathlib import Path

from pnp.core.findings import Findings, GameError, Place
from pnp.core.progress import Progress
from pnp.core.records import Record, replace
from pnp.core.runtime import Runtime
from pnp.output.pdf import pdf_file
from pnp.pipeline.job import DrawnEdition, Job, Printout
from pnp.pipeline.options import Options
from pnp.pipeline.release.first_page import PaperFolder, first_page
from pnp.pipeline.release.pictures import shop_pictures
from pnp.pipeline.stage import Stage
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.workspace import Workspace

_PAPERS = ("a4", "letter")
# Each of these is one file that needs no other. Tabletop Simulator needs its pictures hosted at an address.
_ONLINE_TARGETS = ("vtt", "pcio")
_FIRST_PAGE = "START-HERE.pdf"


class _Written(Record):
    """What a target made: each file's bytes by its name, and what to print."""

    files: dict[str, bytes]
    printouts: list[Printout]


class ReleaseContents:
    """Draws the edition once for each paper, and runs the targets that players need."""

    def __init__(
        self, workspace: Workspace, language: str, staging: Path, runtime: Runtime, progress: Progress
    ) -> None:
        self._workspace = workspace
        self._language = language
        self._staging = staging
        self._runtime = runtime
        self._progress = progress

    def files(self, findings: Findings) -> dict[str, bytes]:
        """Returns the files, the first page first. What is found on the way is added to `findings`."""
        files: dict[str, bytes] = {}
        jobs = []
        folders = []
        for paper in _PAPERS:
            options = Options(languages=[self._language], targets=["home"], paper=paper)
            drawn = self._drawn(options)
            for ending, saves_ink in (("", False), ("-low-ink", True)):
                job = Job(drawn, replace(options, ink_saver=saves_ink), self._progress, is_for_players=True)
                jobs.append(job)
                folders.append(self._add_sheets(job, paper + ending, files))
        job = jobs[0]
        for target in _ONLINE_TARGETS:
            files |= self._written(job, target, "online").files
        files |= self._written(job, "fan", "pictures").files
        with job.piece_set.findings.catching(Place("game.yaml", 1)):
            files |= {f"pictures/{name}": picture for name, picture in shop_pictures(job).items()}
            page = first_page(job, folders, list(files))
            files = {_FIRST_PAGE: pdf_file(page.pages, page.title, self._language), **files}
        for job in jobs:
            findings.extend(job.piece_set.findings)
        return files

    def _drawn(self, options: Options) -> DrawnEdition:
        report, (drawn,) = self._workspace.prove(options, self._progress, is_build=True, runtime=self._runtime)
        if not report.ok:
            raise GameError(report.findings)
        return drawn

    def _add_sheets(self, job: Job, folder: str, files: dict[str, bytes]) -> PaperFolder:
        """Adds a folder to print from, with the box if the game states one."""
        home = self._written(job, "home", folder)
        files |= home.files
        if job.edition.box or job.edition.bands:
            files |= self._written(job, "box", f"{folder}/box").files
        sheets = sum(printout.sheets for printout in home.printouts)
        return PaperFolder(folder, job.options.papers[0], job.options.ink_saver, sheets, home.printouts)

    def _written(self, job: Job, target: str, folder: str) -> _Written:
        """Runs a target. Its manifest is never written, since that has every item's id."""
        staged = self._staging / f"{folder}-{target}"
        stage = Stage(staged, Path(folder), job.game.name, self._language, target)
        with job.piece_set.findings.catching(Place("game.yaml", 1)):
            printouts = import_module(TARGETS[target].module).write(job, stage)
            paths = [file["path"] for file in stage.manifest["files"]]
            return _Written({f"{folder}/{path}": stage.path(path).read_bytes() for path in paths}, printouts)
        return _Written({}, [])
