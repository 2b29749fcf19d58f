"""Colour, read back from the real press file."""

import io
import os
from itertools import pairwise, product
from pathlib import Path
from statistics import mean

import pikepdf
import pytest
from PIL import Image, ImageCms

import pnp
from pnp.core.shipped import TEMPLATES
from pnp.press.difference import Lab, delta_e, lab_of
from pnp.press.profiles import Profile
from tests.support import Built, deck, found, inks_at, picture_bytes, plates, svg

OURS = TEMPLATES / "profiles" / "fogra39-300.icc"
INKS = (80, 0, 40, 20)
LEVELS = tuple(round(ink * 2.55) for ink in INKS)


@pytest.fixture
def independent():
    """A FOGRA39 profile that somebody else made, from Debian's scribus-data."""
    if not (path := Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("scribus-data is not installed")
    return path


def pressed(tmp_path, face, files=None, **options):
    return Built(deck(tmp_path, face=face, files=files, size="poker"), target="press", **options).file("cards.pdf")


def picture_inks(path):
    with pikepdf.open(path) as pdf:
        (image,) = [one for one in pdf.objects if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"]
        return Image.frombytes("CMYK", (int(image.Width), int(image.Height)), image.read_bytes())


def through(picture, source, target, mode):
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.profileToProfile(picture, source, target, ImageCms.Intent.RELATIVE_COLORIMETRIC, mode, flags=flags)


def labs(picture):
    levels = picture.tobytes()
    return [lab_of(tuple(levels[at : at + 3])) for at in range(0, len(levels), 3)]


def test_delta_e_gives_the_published_figures():
    # From the test data of Sharma, Wu and Dalal.
    assert delta_e(Lab(50, 2.6772, -79.7751), Lab(50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-4)
    assert delta_e(Lab(50, 2.5, 0), Lab(73, 25, -18)) == pytest.approx(27.1492, abs=1e-4)


@pytest.mark.parametrize("kind", ["flat", "picture"])
def test_colours_within_the_gamut_print_true(tmp_path, independent, kind):
    colors = list(product(range(0, 256, 32), repeat=3))
    chart = Image.frombytes("RGB", (len(colors), 1), bytes(level for rgb in colors for level in rgb))
    if kind == "picture":
        inks = picture_inks(pressed(tmp_path, "- {image: a.png, box: [5, 5, 40, 9]}", {"a.png": picture_bytes(chart)}))
    else:
        patches = [f'<rect x="{at}" width="1" height="1" fill="rgb{rgb}"/>' for at, rgb in enumerate(colors)]
        path = pressed(tmp_path, "- {image: a.svg, box: [5, 5, 40, 9]}", {"a.svg": svg("".join(patches), "0 0 512 1")})
        with pikepdf.open(path) as pdf:
            forms = [one for one in pdf.objects if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Form"]
            fills = [fill for one in (pdf.pages[0], *forms) for fill, _ in pikepdf.parse_content_stream(one, "k")]
            inks = Image.frombytes("CMYK", chart.size, bytes(round(ink * 255) for fill in fills for ink in fill))
        assert len(fills) == len(colors)
    screen, press = ImageCms.createProfile("sRGB"), str(independent)
    at_best = through(through(chart, screen, press, "CMYK"), press, screen, "RGB")
    compared = zip(labs(chart), labs(at_best), labs(through(inks, press, screen, "RGB")), strict=True)
    errors = [delta_e(wanted, printed) for wanted, best, printed in compared if delta_e(wanted, best) < 2]
    print(f"{len(errors)} colours: mean ΔE {mean(errors):.2f}, worst {max(errors):.2f}")
    assert len(errors) > 150 and mean(errors) <= 2 and max(errors) < 6


@pytest.mark.parametrize("profile", ["usual", "drivethru", "shop's"])
def test_greys_are_black_alone_in_paint_pictures_and_gradients(tmp_path, request, profile):
    options = {"vendor": profile} if profile == "drivethru" else {}
    options |= {"icc": request.getfixturevalue("independent")} if profile == "shop's" else {}
    ramp = '<linearGradient id="g"><stop stop-color="#111"/><stop offset="1" stop-color="#eee"/></linearGradient>'
    files = {
        "a.png": picture_bytes(Image.linear_gradient("L").convert("RGB")),
        "a.svg": svg(ramp + '<rect width="10" height="10" fill="url(#g)"/>'),
    }
    face = '- background: "#808080"\n- {image: a.png, box: [5, 5, 20, 20]}\n- {image: a.svg, box: [5, 40, 40, 40]}'
    path = pressed(tmp_path, face, files, **options)
    separated = plates(path, 2 if profile == "drivethru" else 1)
    assert [separated[name].getextrema() for name in ("Cyan", "Magenta", "Yellow")] == [(0, 0)] * 3
    assert 55 < inks_at(separated, 1, 1)[3] < 68
    black = picture_inks(path).getchannel("K").tobytes()[::256]
    assert (black[0], black[-1]) == (255, 0) and all(0 <= dark - light <= 4 for dark, light in pairwise(black))


@pytest.mark.parametrize("grey", [40, 128, 200])
def test_a_picture_that_passes_through_grey_has_no_seam(tmp_path, independent, grey):
    ramp = bytes(level for shift in range(-40, 41) for level in (grey + shift, grey, grey))
    files = {"a.png": picture_bytes(Image.frombytes("RGB", (81, 1), ramp))}
    inks = picture_inks(pressed(tmp_path, "- {image: a.png, box: [5, 5, 40, 9]}", files))
    printed = labs(through(inks, str(independent), ImageCms.createProfile("sRGB"), "RGB"))
    assert max(delta_e(*pair) for pair in pairwise(printed)) < 2.5


def column_of(separated, x):
    """The inks down a page that has 12 dots to a mm."""
    inks = [separated[name].crop((12 * x, 50, 12 * x + 1, 1070)) for name in ("Cyan", "Magenta", "Yellow", "Black")]
    return b"".join(plate.tobytes() for plate in inks)


@pytest.mark.parametrize("ends", ['"#c03020", "#20b0c0"', "black, white", 'rich, "#ba6019"'])
def test_a_gradient_has_no_seam_where_a_part_of_it_is_flattened(tmp_path, ends):
    clear = Image.new("RGBA", (600, 900))
    clear.paste((200, 0, 0, 255), (290, 0, 310, 900))
    face = f"- background: {{linear: [{ends}]}}\n- {{image: a.png, box: [30, 0, 30, 88], fit: stretch}}"
    rich = 'colors: {rich: {rgb: "#101010", cmyk: [60, 40, 40, 100]}}'
    game = deck(tmp_path, face=face, more=rich, files={"a.png": picture_bytes(clear)}, size="poker")
    file = Built(game, target="press").file("cards.pdf")
    assert picture_inks(file).width > 700
    separated = plates(file, dots=12)
    steps = [abs(left - right) for left, right in zip(column_of(separated, 32), column_of(separated, 34), strict=True)]
    assert max(steps) <= 4 and mean(steps) < 0.6


def cmyk_pdf(kind):
    pdf, name = pikepdf.new(), pikepdf.Name
    page = pdf.add_blank_page(page_size=(100, 100))
    picture = Image.new("CMYK", (8, 8), LEVELS)
    entries = {"Subtype": name.Image, "Width": 8, "Height": 8, "BitsPerComponent": 8, "ColorSpace": name.DeviceCMYK}
    if kind == "gradient":
        ends = {"C0": [1, 0, 0.4, 0], "C1": [0.6, 0, 0.4, 0.4]}
        function = pikepdf.Dictionary(FunctionType=2, Domain=[0, 1], N=1, **ends)
        shading = {"/ShadingType": 2, "/ColorSpace": name.DeviceCMYK, "/Coords": [0, 0, 100, 0], "/Function": function}
        page.Resources = pikepdf.Dictionary(Shading={"/A": shading | {"/Extend": [True, True]}})
        page.Contents = pdf.make_stream(b"/A sh")
    else:
        data = picture.tobytes()
        if kind == "jpeg":
            data, entries = picture_bytes(picture, "JPEG"), entries | {"Filter": name.DCTDecode, "Decode": [1, 0] * 4}
        if kind == "indexed":
            data = bytes(64)
            entries["ColorSpace"] = [name.Indexed, name.DeviceCMYK, 0, pikepdf.String(bytes(LEVELS))]
        page.Resources = pikepdf.Dictionary(XObject={"/A": pdf.make_stream(data, **entries)})
        page.Contents = pdf.make_stream(b"100 0 0 100 0 0 cm /A Do")
    pdf.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("name", ["a.jpeg", "a.tiff", "raw.pdf", "jpeg.pdf", "indexed.pdf", "gradient.pdf"])
def test_cmyk_art_keeps_its_inks_under_a_clear_picture_too(tmp_path, name):
    stem, kind = name.split(".")
    data = cmyk_pdf(stem) if kind == "pdf" else picture_bytes(Image.new("CMYK", (8, 8), LEVELS), kind)
    clear = Image.new("RGBA", (9, 9))
    clear.putpixel((0, 0), (255, 0, 0, 255))
    face = f"- {{image: {name}, box: [7, 7, 40, 40]}}\n- {{image: clear.png, box: [17, 30, 30, 30]}}"
    separated = plates(pressed(tmp_path, face, {name: data, "clear.png": picture_bytes(clear)}))
    for y in (20, 45):
        assert inks_at(separated, 30, y) == pytest.approx(INKS, abs=1.5)


@pytest.mark.parametrize(("color", "plate"), [("#0c1020", 0), ("#3a2a24", 2)])
def test_large_dark_text_keeps_its_colour(tmp_path, color, plate):
    separated = plates(pressed(tmp_path, f'- {{text: "■", box: [20, 6, 19, 19], size: 40, color: "{color}"}}'))
    assert inks_at(separated, 29, 17)[plate] > 25


def test_the_output_intent_names_the_profiles_own_condition(tmp_path, independent):
    (nameless := tmp_path / "nameless.icc").write_bytes(OURS.read_bytes().replace(b"FOGRA", b"PRESS"))
    wanted = {independent: "FOGRA39", OURS.with_name("tr003-240.icc"): "CGATS TR 003", nameless: "Custom"}
    for profile, name in wanted.items():
        with pikepdf.open(pressed(tmp_path, "- background: red", icc=profile)) as pdf:
            intent = pdf.Root.OutputIntents[0]
            assert (intent.OutputConditionIdentifier, "/RegistryName" in intent) == (name, name != "Custom")


def test_a_profile_that_wont_do_is_told(tmp_path):
    ours, screen = OURS.read_bytes(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    wrong = {ours[:8] + b"\4" + ours[9:]: "version 4"} | dict.fromkeys([screen, b"", ours[:900]], "not a CMYK")
    for data, message in wrong.items():
        (tmp_path / "shop.icc").write_bytes(data)
        with pytest.raises(pnp.UsageError, match=message):
            pressed(tmp_path, "- background: red", icc=tmp_path / "shop.icc")


def test_colours_out_of_reach_are_listed_at_their_lines_when_asked(tmp_path):
    face = """
        - background: "#c08060"
        - {rect: [5, 5, 9, 9], fill: "#0000ff"}
        - {rect: [5, 15, 9, 9], fill: neon}
        - {rect: [5, 25, 9, 9], fill: inked, stroke: "#000"}
    """
    game = deck(tmp_path, face=face, more='colors: {neon: "#00ff00", inked: {rgb: "#00ffff", cmyk: [100, 0, 0, 0]}}')
    report = pnp.check(game, pnp.Options(gamut=True))
    assert report.ok and found(game) == []
    told = {(one.code, one.file, one.line): one.message for one in report.findings}
    assert set(told) == {("gamut", "layouts/face.yaml", 3), ("gamut", "game.yaml", 5)}
    assert "'neon' (#00ff00): it will print as #" in told["gamut", "game.yaml", 5]


def test_a_flat_colour_gets_the_inks_that_its_pixels_do():
    profile = Profile(OURS.read_bytes())
    colors = list(product((0, 40, 61, 128, 150, 230, 255), repeat=3))
    picture = Image.frombytes("RGB", (len(colors), 1), bytes(level for color in colors for level in color))
    flat = bytes(level for color in colors for level in profile.separated_color(color))
    assert flat == profile.separated(picture).tobytes()
