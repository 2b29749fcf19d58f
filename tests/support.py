"""Small games for tests, and ways to read real output back."""

import io
import json
import os
import shutil
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path
from textwrap import dedent, indent

import pikepdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

import pnp

LIGHTHOUSE = Path(__file__).parent / "data" / "lighthouse"
TITLE_LAYER = '- {text: "{{ title }}", box: [6, 6, 51, 70], size: 10}'


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def layout(layers):
    return "layers:\n" + indent(dedent(layers).strip("\n"), "  ") + "\n"


def deck(
    folder,
    items="- {id: a, title: Alpha}",
    face=TITLE_LAYER,
    back=None,
    component="",
    more="",
    files=None,
    size="63x88mm",
):
    """One component, `cards`. Its face's first layer is on line 2, and `more` starts on line 5 of game.yaml."""
    source = next((name for name in files or () if name.startswith("cards.")), "cards.yaml")
    keys = [
        f"size: {size}",
        f"items: {source}",
        "face: face",
        *(["back: back"] if back else []),
        *filter(None, [component]),
    ]
    game = f"format: 2\ntitle: Test\ncomponents:\n  cards: {{{', '.join(keys)}}}\n{dedent(more).lstrip()}\n"
    written = {"game.yaml": game, "cards.yaml": items, "layouts/face.yaml": layout(face)}
    return write(folder / "game", written | ({"layouts/back.yaml": layout(back)} if back else {}) | (files or {}))


def found(game):
    """Each finding as (code, file, line)."""
    return [(finding.code, finding.file, finding.line) for finding in pnp.check(game).findings]


def only_finding(game):
    (finding,) = pnp.check(game).findings
    assert finding.hint
    return finding


class Built:
    """One target of a game in one language."""

    def __init__(self, game, out=None, target="home", language=None, **options):
        language = language or pnp.load(game).languages[0]
        (self.output,) = pnp.build(
            game, out or Path(game).parent / "out", pnp.Options(targets=[target], languages=[language], **options)
        ).outputs
        self.folder = self.output.folder
        self.manifest = json.loads((self.folder / "manifest.json").read_text("utf-8"))
        self.pieces = self.manifest["pieces"]

    def file(self, ending):
        (path,) = [file["path"] for file in self.manifest["files"] if file["path"].endswith(ending)]
        return self.folder / path

    def row(self, item=None, side="face", component=None):
        return next(
            row
            for row in self.pieces
            if item in (None, row["item"]) and row["side"] == side and component in (None, row["component"])
        )

    def picture(self, row=None, dots=4, margin=0):
        """A piece as it prints, at `dots` pixels to the mm."""
        row = row or self.row()
        x, y, width, height = row["box"]
        page = render(self.folder / row["file"], row["page"], dots)
        return page.crop(
            [round(edge * dots) for edge in (x - margin, y - margin, x + width + margin, y + height + margin)]
        )

    def lines(self, row=None):
        """The lines of text on a piece, as a PDF reader finds them."""
        row = row or self.row()
        with pypdfium2.PdfDocument(self.folder / row["file"]) as document:
            page = document[row["page"] - 1]
            x, y, width, height = (side * 72 / 25.4 for side in row["box"])
            top = page.get_height() - y
            return _tidy(page.get_textpage().get_text_bounded(x, top - height, x + width, top)).splitlines()


def _tidy(text):
    # PDFium joins a hyphenated word with a control character.
    return text.replace("\x02", "-\n").replace("\ufffe", "-\n").replace("\r\n", "\n")


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [_tidy(page.get_textpage().get_text_bounded()) for page in document]


@lru_cache(maxsize=2)
def _pdf_page(data, page, dots):
    """Tests often look at one piece after another on the same sheet."""
    with pypdfium2.PdfDocument(data) as document:
        return document[page - 1].render(scale=dots * 25.4 / 72 - 1e-6).to_pil().convert("RGB")


def render(path, page=1, dots=4):
    if path.suffix == ".pdf":
        return _pdf_page(path.read_bytes(), page, dots).copy()
    png = resvg_py.svg_to_bytes(
        svg_string=path.read_text("utf-8"), dpi=dots * 25.4, background="#ffffff", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def color_at(picture, x, y, dots=4):
    return picture.getpixel((int(x * dots), int(y * dots)))


def ink_box(picture, dots=4):
    """Left, top, right and bottom of what is not white, in mm."""
    return [edge / dots for edge in picture.convert("L").point(lambda level: 255 * (level < 200)).getbbox()]


def unlike(first, second):
    """The share of pixels that differ by more than anti-aliasing can."""
    first, second = (picture.filter(ImageFilter.BoxBlur(2)) for picture in (first, second.resize(first.size)))
    levels = ImageChops.difference(first, second).convert("L").histogram()
    return sum(levels[70:]) / sum(levels)


def picture_bytes(picture, kind="PNG", **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def pictures_in(path):
    with pikepdf.open(path) as pdf:
        return sum(isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image" for one in pdf.objects)


def svg(body, view="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


def program(name):
    """Its path. Without it the test is skipped, but never in CI."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def plates(path, page=1, dots=4):
    """Each ink's coverage, from 0 to 100, as Ghostscript separates the page."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-q", "-sDEVICE=tiffsep", f"-r{dots * 25.4}", f"-dFirstPage={page}", f"-dLastPage={page}"]
        subprocess.run([program("gs"), *flags, "-o", f"{folder}/p.tif", path], check=True, capture_output=True)
        files = {file.stem[2:-1]: Image.open(io.BytesIO(file.read_bytes())) for file in Path(folder).glob("p(*).tif")}
    return {
        name: picture.convert("L").point(lambda level: round((255 - level) / 2.55)) for name, picture in files.items()
    }


def inks_at(separated, x, y, dots=4):
    return tuple(color_at(separated[name], x, y, dots) for name in ("Cyan", "Magenta", "Yellow", "Black"))


def edit(game, old, new, file="game.yaml"):
    text = (game / file).read_text("utf-8")
    assert old in text
    (game / file).write_text(text.replace(old, new, 1), "utf-8")


def chromium():
    """Headless, and kept from reaching for the network."""
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
    for flag in [
        *flags.split(),
        "window-size=1400,900",
        *["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]:
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


# Firefox's own traffic: updates, telemetry, studies, block lists and probes of the network.
_FIREFOX_OFF = """
    app.normandy.enabled app.shield.optoutstudies.enabled app.update.auto browser.newtabpage.enabled
    browser.region.update.enabled browser.safebrowsing.downloads.enabled browser.safebrowsing.malware.enabled
    browser.safebrowsing.phishing.enabled browser.safebrowsing.blockedURIs.enabled browser.search.update
    browser.topsites.contile.enabled datareporting.healthreport.uploadEnabled datareporting.usage.uploadEnabled
    datareporting.policy.dataSubmissionEnabled dom.push.connection.enabled extensions.blocklist.enabled
    extensions.getAddons.cache.enabled extensions.systemAddon.update.enabled extensions.update.enabled
    media.gmp-manager.updateEnabled network.captive-portal-service.enabled network.connectivity-service.enabled
    network.prefetch-next toolkit.telemetry.enabled
"""
_FIREFOX_PREFERENCES = {
    **dict.fromkeys(_FIREFOX_OFF.split(), False),
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # No proxy, and no name is looked up, so whatever the list misses has nowhere to go.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.dns.disabled": True,
}


def firefox():
    """Headless, and kept from reaching for the network. With both paths given, Selenium fetches nothing."""
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    for flag in ("--headless", "--width=1366", "--height=768"):
        options.add_argument(flag)
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this, a release of Firefox ignores `services.settings.server`.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=environment))


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
