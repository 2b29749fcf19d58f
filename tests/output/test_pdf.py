import io

import pikepdf

from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Group
from pnp.output.pdf import pdf_file
from tests.support import Built, deck


def test_each_file_has_its_own_id_and_always_the_same():
    files = [
        pdf_file([Drawing(width, 50, Group(()))], title, language)
        for width, title, language in [(50, "A", "en"), (50, "B", "en"), (50, "A", "ru"), (60, "A", "en")]
    ]
    ids = set()
    for data in files:
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            ids.add(bytes(pdf.trailer.ID[0]))
    assert len(ids) == 4 and files[0] == pdf_file([Drawing(50, 50, Group(()))], "A", "en")


def test_an_italic_font_states_its_angle(tmp_path):
    built = Built(deck(tmp_path, face='- {text: "Upright *leaning*", markup: true, box: [6, 6, 51, 70]}'))
    with pikepdf.open(built.file("cards.pdf")) as pdf:
        fonts = [one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and "/ItalicAngle" in one]
        leans = {("It" in str(font.FontName), -20 < font.ItalicAngle < -5, font.Flags) for font in fonts}
    assert leans == {(False, False, 4), (True, True, 68)}
