"""The guide, followed in Chromium."""

import json
import re
import zipfile

import pnp
from docs.pictures.guide_journey import journey
from tests.manual.pages import PAGES
from tests.support import chromium, page_texts


def test_the_guide_leads_from_a_spreadsheet_to_a_release(tmp_path):
    game = tmp_path / "monsters"
    with chromium() as browser:
        pictures = list(journey(browser, game))
    assert pictures == re.findall(r"\(pictures/monsters/(\w+)\.png\)", PAGES["guide.md"])
    assert pnp.check(game).findings == ()
    # The pictures went into the design's own place for art, and into no new layer.
    assert (game / "layouts/face.yaml").read_text("utf-8").count("image:") == 1
    assert [item["art"] for item in pnp.load(game).items("cards")][:2] == ["art/imp.svg", "art/ghost.svg"]

    reprint = json.loads((game / "build/monsters/en/home-part/manifest.json").read_text("utf-8"))
    assert {row["item"] for row in reprint["pieces"]} == {"troll"}
    with zipfile.ZipFile(game / "build/monsters/release/monsters-1.0-en.zip") as release:
        assert "Shuffle the 9 cards" in page_texts(release.read("a4/monsters-en-rules.pdf"))[0]
