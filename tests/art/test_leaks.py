"""What pnp writes holds only what shows."""

import base64
import io
import re
import zipfile

import pikepdf
import pytest
from PIL import Image, ImageChops, PngImagePlugin

import pnp
from tests.art.test_photographs import noise, red_and_blue_swapped, scans, stored
from tests.support import Built, color_at, deck, found, picture_bytes, svg, write

SECRET = b"SECRET"
RED, BLUE = (220, 30, 30), (30, 30, 220)
ART = '- {image: "{{ art }}", box: [5, 5, 50, 50]}'


def art_deck(folder, files, face=ART):
    items = "".join(f'- {{id: c{number}, art: "{name}"}}\n' for number, name in enumerate(files))
    return deck(folder, items, face, files={name.partition("#")[0]: data for name, data in files.items()})


def camera_data():
    exif = Image.Exif()
    exif[0x013B] = "SECRET artist"
    exif.get_ifd(0x8825)[18] = "SECRET place"
    return {"exif": exif, "xmp": b"<x>SECRET</x>"}


def smooth(seed):
    return noise("RGB", (2, 2), seed).resize((200, 200))


def telling_jpeg(seed, **options):
    data = picture_bytes(smooth(seed), "JPEG", comment="SECRET", **camera_data(), **options)
    note = b"\xff\xed\0\x08SECRET"
    thumbnail = b"\xff\xe0\0\x16JFIF\0\1\1\0\0\1\0\1\2\1SECRET"
    return data[:2] + thumbnail + data[2:-2] + note + data[-2:] + SECRET


def embedding(data, kind="jpeg", more=""):
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return f'<image width="10" height="10" preserveAspectRatio="none" href="{address}" {more}/>'


def pdf_art(content, jpeg=None, prepare=lambda pdf, page: None):
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(200, 200))
        font = {"/Type": pikepdf.Name.Font, "/Subtype": pikepdf.Name.Type1, "/BaseFont": pikepdf.Name.Helvetica}
        page.Resources = pikepdf.Dictionary({"/Font": {"/F": font}})
        if jpeg:
            width, height = Image.open(io.BytesIO(jpeg)).size
            image = pdf.make_stream(jpeg, Width=width, Height=height, BitsPerComponent=8, Subtype=pikepdf.Name.Image)
            image.Filter, image.ColorSpace = pikepdf.Name.DCTDecode, pikepdf.Name.DeviceRGB
            image.Metadata = pdf.make_stream(SECRET)
            page.Resources.XObject = pikepdf.Dictionary(P=image)
        page.Contents = pdf.make_stream(content.encode())
        pdf.docinfo["/Author"] = "SECRET"
        prepare(pdf, page)
        pdf.save(data := io.BytesIO())
    return data.getvalue()


def unpacked(data):
    """The bytes of a file, and of all that is packed in it."""
    yield data
    if data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
            yield from (one.read_bytes() for one in streams if one.get("/Filter") != "/DCTDecode")
    elif data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from (part for name in archive.namelist() for part in unpacked(archive.read(name)))
    else:
        yield from map(base64.b64decode, re.findall(rb"base64,([\w+/=]+)", data))


@pytest.mark.parametrize("target", ["home", "press", "svg", "png", "tts", "vtt", "pcio", "report"])
def test_no_output_holds_camera_data(tmp_path, target):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "SECRET")
    files = {
        "plain.jpg": telling_jpeg(1),
        "progressive.jpg": telling_jpeg(2, progressive=True),
        "plain.png": picture_bytes(noise("RGB", seed=3), pnginfo=notes, **camera_data()) + SECRET,
        "clear.png": picture_bytes(noise("RGBA"), pnginfo=notes, **camera_data()),
        "a.webp": picture_bytes(noise("RGB", seed=4), "WEBP", **camera_data()),
        "a.avif": picture_bytes(noise("RGB", seed=5), "AVIF", **camera_data()),
        "a.tiff": picture_bytes(noise("RGB", seed=6), "TIFF", description="SECRET"),
        "a.gif": picture_bytes(noise("L"), "GIF", comment="SECRET"),
        "a.svg": svg("<title>SECRET</title><!-- SECRET -->" + embedding(telling_jpeg(7))).encode(),
        "a.pdf": pdf_art("200 0 0 200 0 0 cm /P Do", telling_jpeg(8)),
    }
    assert all(SECRET in data for name, data in files.items() if name != "a.svg")
    game = art_deck(tmp_path, files)
    if target == "report":
        write(tmp_path / "out", {"report.html": pnp.report_page(game)[0].encode()})
    else:
        built = Built(game, target=target, dpi=50)
    written = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert written and not [path for path in written for data in unpacked(path.read_bytes()) if SECRET in data]
    if target == "home":
        jpegs = [data for data in stored(built.file("cards.pdf")) if data.startswith(b"\xff\xd8")]
        assert len(jpegs) == 4 and scans(picture_bytes(smooth(8), "JPEG")) in map(scans, jpegs)


def test_a_profile_does_not_name_the_camera(tmp_path):
    profile = bytearray(red_and_blue_swapped())
    entry = profile.index(b"chrm")
    start = int.from_bytes(profile[entry + 4 : entry + 8])
    profile[entry : entry + 4], profile[start + 8 : start + 14] = b"dmdd", SECRET
    photo = picture_bytes(Image.new("RGB", (16, 16), RED), "JPEG", icc_profile=bytes(profile))
    parts = list(unpacked(Built(art_deck(tmp_path, {"a.jpg": photo})).file("cards.pdf").read_bytes()))
    assert any(b"rXYZ" in part for part in parts) and not any(SECRET in part for part in parts)


def test_a_jpeg_coded_in_rgb_keeps_its_colours(tmp_path):
    photo = picture_bytes(Image.new("RGB", (16, 16), RED), "JPEG", keep_rgb=True, quality=100)
    assert color_at(Built(art_deck(tmp_path, {"a.jpg": photo})).picture(), 30, 30) == pytest.approx(RED, abs=3)


def half_secret(kind="JPEG", shown=(0, 0, 192, 480), **options):
    """Red where it shows, and blue where it must not be found."""
    picture = Image.new("RGB", (960, 480), BLUE)
    picture.paste(RED, shown)
    return picture_bytes(picture, kind, **options)


def pictures_of(built):
    path = built.folder / built.row()["file"]
    if path.suffix == ".svg":
        return [Image.open(io.BytesIO(data)) for data in list(unpacked(path.read_bytes()))[1:]]
    with pikepdf.open(path) as pdf:
        images = [one for one in pdf.objects if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"]
        return [pikepdf.PdfImage(one).as_pil_image().copy() for one in images]


def has_blue(picture):
    red, _, blue = picture.convert("RGB").split()
    return ImageChops.subtract(blue, red).getextrema()[1] > 100


LEFT_FIFTH = '<clipPath id="c"><rect width="1.9" height="10"/></clipPath>'
CLIPPED = {
    "crop": ("a.jpg", half_secret(), "box: [5, 5, 50, 50], fit: stretch, crop: [0, 0, 19%, 100%]"),
    "crop of a PNG": ("a.png", half_secret("PNG"), "box: [5, 5, 50, 50], fit: stretch, crop: [0, 0, 192px, 100%]"),
    "cover": ("a.jpg", half_secret(), "box: [5, 5, 19, 50], fit: cover, focus: left"),
    "slice": ("a.png", half_secret("PNG"), "box: [5, 5, 50, 50], slice: [5, 1, 1]"),
    "off the piece": ("a.png", half_secret("PNG"), "box: [5, 5, 400, 50], fit: stretch"),
    "SVG clip": (
        "a.svg",
        svg(LEFT_FIFTH + embedding(half_secret(), more='clip-path="url(#c)"')),
        "box: [5, 5, 50, 50]",
    ),
    "SVG page": ("a.svg", svg(embedding(half_secret()), "0 0 1.9 10"), "box: [5, 5, 50, 50], fit: stretch"),
    "PDF clip": ("a.pdf", pdf_art("0 0 38 200 re W n 200 0 0 200 0 0 cm /P Do", half_secret()), "box: [5, 5, 50, 50]"),
}


@pytest.mark.parametrize("target", ["home", "svg"])
@pytest.mark.parametrize("case", CLIPPED)
def test_the_rest_of_a_clipped_picture_is_gone(tmp_path, case, target):
    name, data, keys = CLIPPED[case]
    built = Built(art_deck(tmp_path, {name: data}, f'- {{image: "{{{{ art }}}}", {keys}}}'), target=target)
    (picture,) = pictures_of(built)
    assert not has_blue(picture) and picture.height == 480
    assert color_at(built.picture(), 9, 30) == pytest.approx(RED, abs=4)


def test_a_turned_photo_is_cropped_as_it_is_seen(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    face = "- {image: a.jpg, box: [5, 5, 50, 50], crop: [0, 0, 100%, 19%]}"
    (picture,) = pictures_of(Built(art_deck(tmp_path, {"a.jpg": half_secret(exif=exif)}, face)))
    assert not has_blue(picture) and picture.size == (480, 183)


def test_what_lies_round_a_slanted_clip_is_blanked(tmp_path):
    picture = Image.new("RGB", (400, 400), RED)
    picture.paste(BLUE, (0, 0, 80, 80))
    clip = '<clipPath id="c"><path d="M5 0L10 5L5 10L0 5Z"/></clipPath>'
    art = svg(clip + embedding(picture_bytes(picture), "png", 'clip-path="url(#c)"'))
    built = Built(art_deck(tmp_path, {"a.svg": art}))
    assert [has_blue(one) for one in pictures_of(built)] == [False]
    assert color_at(built.picture(), 30, 8) == RED and color_at(built.picture(), 8, 8) == (255, 255, 255)


def test_what_was_erased_from_a_picture_is_gone(tmp_path):
    picture = Image.new("RGBA", (200, 200), (*RED, 255))
    picture.paste((*BLUE, 0), (100, 0, 150, 200))
    picture.paste((0, 0, 0, 0), (150, 0, 200, 200))
    built = Built(art_deck(tmp_path, {"a.png": picture_bytes(picture)}), target="svg")
    assert [has_blue(one) for one in pictures_of(built)] == [False]


def shapes_in(folder, name, data, face=ART):
    built = Built(art_deck(folder, {name: data}, face), target="svg")
    return sum(path.count("M") for path in re.findall(r'<path d="([^"]*)" fill', built.file("face.svg").read_text()))


BOX = '<rect x="1" y="1" width="3" height="3"/>'
ROUND = '<clipPath id="c"><circle cx="5" cy="5" r="5"/></clipPath>'


@pytest.mark.parametrize(
    "hidden",
    [
        '<rect x="20" width="5" height="5"/>',
        '<text x="30" y="5" font-size="2">Note</text>',
        '<g display="none"><text y="5" font-size="2">Note</text></g>',
        '<g opacity="0"><text y="5" font-size="2">Note</text></g>',
        '<path d="M6 6h2v2z" fill="none"/>',
        '<path d="M2 2h1v1z" fill="red"/>',
        ROUND + '<rect x="9.2" y="9.2" width=".7" height=".7" clip-path="url(#c)"/>',
        '<g transform="translate(20)">' + embedding(half_secret()) + "</g>",
    ],
    ids=lambda hidden: hidden[:30],
)
def test_what_an_svg_hides_is_dropped(tmp_path, hidden):
    assert shapes_in(tmp_path / "a", "a.svg", svg(hidden + BOX)) == shapes_in(tmp_path / "b", "a.svg", svg(BOX))
    assert "<image" not in next((tmp_path / "a").rglob("*face.svg")).read_text()


def test_a_part_of_an_svg_leaves_its_neighbours_behind(tmp_path):
    sheet = svg('<path id="a" d="M0 0h9v9z"/><path d="M1 5h2v2z"/>')
    assert shapes_in(tmp_path / "a", "a.svg#a", sheet) == shapes_in(tmp_path / "b", "a.svg", svg(BOX))


def test_a_group_drops_what_its_clip_hides(tmp_path):
    face = "- {box: [5, 5, 20, 20], clip: true, group: [{rect: [1, 1, 5, 5], fill: red}, {text: Note, box: [0, 40, 20, 9]}]}"
    assert Built(deck(tmp_path, face=face)).lines() == []


def test_a_sharp_corner_that_reaches_into_the_page_is_kept(tmp_path):
    art = svg('<path d="M-9 3L-1.5 5L-9 7" fill="none" stroke="#00f" stroke-width="2"/>')
    assert color_at(Built(art_deck(tmp_path, {"a.svg": art})).picture(), 7, 30) == (0, 0, 255)


def layers(pdf, page):
    on, off = (pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name=name)) for name in ("on", "off"))
    pdf.Root.OCProperties = pikepdf.Dictionary(
        OCGs=[on, off], D=pikepdf.Dictionary(BaseState=pikepdf.Name.OFF, ON=[on])
    )
    both = pikepdf.Dictionary(Type=pikepdf.Name.OCMD, OCGs=[on, off], P=pikepdf.Name.AllOn)
    page.Resources.Properties = pikepdf.Dictionary(off=off, both=both)
    page.CropBox, page.TrimBox = [0, 0, 100, 200], [0, 0, 200, 200]


@pytest.mark.parametrize(
    "hidden",
    [
        "BT /F 12 Tf 120 50 Td (Note) Tj ET",
        "BT /F 12 Tf 3 Tr 10 50 Td (Note) Tj 0 Tr ET",
        "/OC /off BDC BT /F 12 Tf 10 50 Td (Note) Tj ET EMC",
        "/OC /both BDC BT /F 12 Tf 10 50 Td (Note) Tj ET EMC",
        "BT /F 12 Tf 10 150 Td (Note) Tj ET",
    ],
)
def test_what_a_pdf_hides_is_dropped(tmp_path, hidden):
    shown = " 5 140 60 30 re f BT /F 12 Tf 10 100 Td [(l) -9000 (%s)] TJ ET"
    with_note, without = pdf_art(hidden + shown % "Note", prepare=layers), pdf_art(shown % "", prepare=layers)
    assert shapes_in(tmp_path / "a", "a.pdf", with_note) == shapes_in(tmp_path / "b", "a.pdf", without) == 3
    assert found(tmp_path / "a" / "game") == []
