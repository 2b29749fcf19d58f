import json

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

import pnp
from tests.support import LIGHTHOUSE, Built, picture_bytes


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return Built(LIGHTHOUSE, tmp_path_factory.mktemp("out"), "press").file("ships.pdf")


def paint(pdf, content, **resources):
    page = pdf.pages[2]
    page.Contents, page.Resources = pdf.make_stream(content), Dictionary(**resources)


def picture(pdf, space, pixels, side=1, **more):
    return pdf.make_stream(
        pixels, Subtype=Name.Image, Width=side, Height=side, BitsPerComponent=8, ColorSpace=space, **more
    )


def form(pdf, content, **more):
    return pdf.make_stream(content, Subtype=Name.Form, BBox=[0, 0, 99, 99], **more)


def show(pdf, drawn, points=0.2):
    paint(pdf, f"{points} 0 0 {points} 0 0 cm /X Do".encode(), XObject={"/X": drawn})


def sampled_gradient(pdf, bits):
    """Only its middle is too heavy."""
    levels = bytes(4 * bits // 8) + b"\xff" * (4 * bits // 8) + bytes(4 * bits // 8)
    samples = pdf.make_stream(levels, FunctionType=0, Domain=[0, 1], Range=[0, 1] * 4, Size=[3], BitsPerSample=bits)
    function = Dictionary(FunctionType=3, Domain=[0, 1], Functions=[samples], Bounds=[], Encode=[0, 1])
    paint(pdf, b"/S sh", Shading={"/S": Dictionary(ColorSpace=Name.DeviceCMYK, Function=function)})


HEAVY_JPEG = picture_bytes(Image.new("CMYK", (8, 8), (250, 250, 250, 250)), "JPEG")
SPOILERS = {
    "unembedded font": (
        "font",
        "Helvetica",
        lambda pdf: paint(
            pdf, b"BT /F 9 Tf (a) Tj ET", Font={"/F": Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica)}
        ),
    ),
    "rgb paint": ("color-space", "RGB", lambda pdf: paint(pdf, b"1 0 0 RG")),
    "rgb in a form": ("color-space", "RGB", lambda pdf: show(pdf, form(pdf, b"1 0 0 rg"))),
    "icc paint": (
        "color-space",
        "ICC",
        lambda pdf: paint(pdf, b"/S cs 1 0 0 scn", ColorSpace={"/S": [Name.ICCBased, pdf.make_stream(b"", N=3)]}),
    ),
    "rgb picture": ("color-space", "picture is in RGB", lambda pdf: show(pdf, picture(pdf, Name.DeviceRGB, b"abc"))),
    "indexed rgb": (
        "color-space",
        "RGB",
        lambda pdf: show(pdf, picture(pdf, Array([Name.Indexed, Name.DeviceRGB, 0, b"abc"]), b"\0")),
    ),
    "inline rgb": (
        "color-space",
        "RGB",
        lambda pdf: paint(pdf, b".2 0 0 .2 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI"),
    ),
    "rgb gradient": (
        "color-space",
        "gradient",
        lambda pdf: paint(pdf, b"/S sh", Shading={"/S": Dictionary(ColorSpace=Name.DeviceRGB)}),
    ),
    "heavy gradient": ("ink-limit", "a gradient has 400%", lambda pdf: sampled_gradient(pdf, 8)),
    "heavy gradient in 16 bits": ("ink-limit", "a gradient has 400%", lambda pdf: sampled_gradient(pdf, 16)),
    "opacity": ("transparency", "see-through", lambda pdf: paint(pdf, b"/G gs", ExtGState={"/G": Dictionary(ca=0.5)})),
    "blend": (
        "transparency",
        "blend",
        lambda pdf: paint(pdf, b"/G gs", ExtGState={"/G": Dictionary(BM=Name.Multiply)}),
    ),
    "soft mask": (
        "transparency",
        "mask",
        lambda pdf: show(pdf, picture(pdf, Name.DeviceGray, b"a", SMask=picture(pdf, Name.DeviceGray, b"a"))),
    ),
    "coarse picture in a scaled form": (
        "low-resolution",
        "50 dpi",
        lambda pdf: show(
            pdf,
            form(
                pdf,
                b"7.2 0 0 7.2 0 0 cm /I Do",
                Resources={"/XObject": {"/I": picture(pdf, Name.DeviceGray, b"a" * 100, 10)}},
            ),
            2,
        ),
    ),
    "heavy colour": ("ink-limit", "360%", lambda pdf: paint(pdf, b".9 .9 .9 .9 k")),
    "heavy picture": ("ink-limit", "400%", lambda pdf: show(pdf, picture(pdf, Name.DeviceCMYK, b"\xff" * 4))),
    "heavy jpeg": (
        "ink-limit",
        "39",
        lambda pdf: show(pdf, picture(pdf, Name.DeviceCMYK, HEAVY_JPEG, 8, Filter=Name.DCTDecode, Decode=[1, 0] * 4)),
    ),
    "heavy inline picture": (
        "ink-limit",
        "400%",
        lambda pdf: paint(pdf, b".2 0 0 .2 0 0 cm BI /W 4 /H 4 /BPC 8 /CS /CMYK ID " + b"\xff" * 64 + b" EI"),
    ),
    "registration fill": (
        "ink-limit",
        "400%",
        lambda pdf: paint(pdf, b"/S cs 1 scn", ColorSpace={"/S": [Name.Separation, Name.All, Name.DeviceCMYK, {}]}),
    ),
    "printing comment": (
        "pdfx",
        "comment",
        lambda pdf: setattr(pdf.pages[2], "Annots", [Dictionary(Subtype=Name.Square, F=4)]),
    ),
    "cropped": ("boxes", "nest", lambda pdf: setattr(pdf.pages[2], "CropBox", [20, 20, 99, 99])),
    "no trim box": ("boxes", "TrimBox", lambda pdf: pdf.pages[2].obj.__delitem__("/TrimBox")),
    "trim outside": ("boxes", "nest", lambda pdf: setattr(pdf.pages[2], "TrimBox", [-9, 0, 99, 99])),
    "thin bleed": ("bleed", "1 mm", lambda pdf: setattr(pdf.pages[2], "TrimBox", [2.83, 9, 99, 99])),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_a_page_made_wrong_on_purpose(sound, tmp_path, name):
    code, words, spoil = SPOILERS[name]
    with pikepdf.open(sound) as pdf:
        spoil(pdf)
        pdf.save(tmp_path / "wrong.pdf")
    (finding,) = pnp.preflight(tmp_path / "wrong.pdf")
    assert (
        (finding.code, finding.line) == (code, 3)
        and finding.message.startswith("page 3: ")
        and words in finding.message
    )


def test_the_command(run, sound, tmp_path):
    assert run("preflight", sound)[0] == 0
    status, out, _ = run("preflight", Built(LIGHTHOUSE, tmp_path).file("cards.pdf"), "--json")
    findings = json.loads(out)["findings"]
    assert status == 1 and {finding["code"] for finding in findings} == {
        "pdfx",
        "output-intent",
        "boxes",
        "color-space",
    }
    assert findings[-1]["page"] == 1 and findings[-1]["message"].startswith("pages 1–6: ")
    assert run("preflight", LIGHTHOUSE / "game.yaml")[0] == 1 and run("preflight", "none.pdf")[0] == 2
