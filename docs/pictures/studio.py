"""Takes the pictures of the studio in Chromium, with the tutorial's game: `python -m docs.pictures.studio`."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager

from PIL import Image
from selenium.webdriver import Chrome

import pnp
from docs.pictures.tutorial import save
from docs.pictures.tutorial_steps import GAME, follow, read
from tests.support import chromium
from tests.web.browsing import one, saying, settle, show, until

WIDTH = 1280
_DRAWN = "return [...document.images].every((image) => image.complete)"


@contextmanager
def pictured(browser: Chrome, name: str, height: int) -> Iterator[None]:
    """Opens the studio, and takes its picture when the block ends."""
    size = {"width": WIDTH, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    with pnp.studio(GAME, 0) as server:
        browser.get(server.url)
        settle(browser)
        one(browser, ".card img")
        yield
        until(browser, lambda: browser.execute_script(_DRAWN))
        save(Image.open(io.BytesIO(browser.get_screenshot_as_png())), name)


with tempfile.TemporaryDirectory() as scratch, chdir(scratch), chromium() as browser:
    for step in follow(read("tutorial.md")):
        if step == "studio-claim":
            with pictured(browser, step, 820):
                one(browser, "#verdict").click()
                one(browser, "#claims .fails")
        elif step == "tutorial/rules":
            with pictured(browser, "studio", 800):
                saying(browser, "#layers [role=treeitem]", "title").click()
                one(browser, "#inspector [name=size]")
            with pictured(browser, "studio-rules", 560):
                show(browser, "documents")
                saying(browser, ".split", "Shuffle")
                one(browser, ".split img")
            with pictured(browser, "studio-print", 650):
                saying(browser, "#top button", "Print").click()
                saying(browser, "dialog button", "Make the files").click()
                saying(browser, "dialog", "Your files")
                # The scratch folder's name would differ each time.
                browser.execute_script("arguments[0].remove()", saying(browser, "dialog p, dialog small", "Also saved"))
            break
