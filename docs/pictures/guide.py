"""Follows the guide in Chromium, and saves its pictures: `python -m docs.pictures.guide`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from selenium.webdriver import Chrome

from docs.pictures.guide_drawing import DRAWINGS
from docs.pictures.guide_journey import MATERIALS, journey
from tests.support import chromium
from tests.web.browsing import every, settle, until

_WINDOW = {"width": 1280, "height": 760, "deviceScaleFactor": 1, "mobile": False}
_IS_DRAWN = "return [...document.images].every((image) => image.complete)"


def _screenshot(browser: Chrome) -> Image.Image:
    settle(browser)
    # The scratch folder's name would differ each time.
    for note in every(browser, "dialog p, dialog small"):
        if "Also saved" in note.text:
            browser.execute_script("arguments[0].remove()", note)
    until(browser, lambda: browser.execute_script(_IS_DRAWN))
    return Image.open(io.BytesIO(browser.get_screenshot_as_png()))


with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", _WINDOW)
    game = Path(scratch, "monsters")
    for name in journey(browser, game):
        picture = DRAWINGS[name](game) if name in DRAWINGS else _screenshot(browser)
        palette = picture.convert("RGB").quantize(256, kmeans=3, dither=Image.Dither.NONE)
        palette.save(MATERIALS / f"{name}.png", optimize=True)
