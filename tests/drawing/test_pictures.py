"""Linked and embedded pictures, and icon files."""

import base64

import pytest
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE
from support import GAME_YAML, built, place, svg
from support.drawings import SQUARE, Printed, encoded, fault, game_with

IMAGE = '<image href="{}" width="15" height="10"/>'
OVER_RED = '<rect width="15" height="10" fill="red"/>' + IMAGE.format("a.png")


def thirds(mode, *inks):
    image = Image.new(mode, (3, 2))
    image.putdata(inks * 2)
    return image.resize((90, 60), Image.Resampling.NEAREST)


RGB = thirds("RGB", (0, 0, 255), (0, 0, 0), (255, 255, 255))


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(RGB.rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("data", "row"),
    [
        (encoded(RGB), "B#."),
        (encoded(RGB, "JPEG"), "B#."),
        (encoded(RGB, "WEBP"), "B#."),
        (encoded(RGB.convert("CMYK"), "JPEG"), "B#."),
        (turned(), "B#."),
        (encoded(thirds("RGBA", (0, 0, 255, 255), (0, 0, 0, 0), (255, 255, 255, 128))), "BRr"),
        (encoded(thirds("LA", (0, 255), (0, 0), (255, 255))), "#R."),
        (encoded(RGB.convert("P"), transparency=0), "BR."),
        (encoded(thirds("I;16", 0, 2000, 65535)), "##."),
        (encoded(thirds("1", 0, 255, 0)), "#.#"),
    ],
    ids="png jpeg webp cmyk turned alpha grey-alpha palette 16-bit 1-bit".split(),
)
def test_each_kind_of_bitmap_over_red(data, row):
    assert Printed(OVER_RED, {"a.png": data}, (15, 10)).picture() == f"{row} {row}"


@pytest.mark.parametrize(
    ("aspect", "picture"), [("xMinYMid", "##. ##."), ("xMaxYMid", ".## .##"), ("none", "### ###")]
)
def test_a_drawing_is_fitted_to_its_frame(aspect, picture):
    image = IMAGE.format("art/a b.svg").replace("/>", f' preserveAspectRatio="{aspect}"/>')
    assert Printed(image, {"art/a b.svg": SQUARE}, (15, 10)).picture() == picture


def test_a_sliced_picture_stays_in_its_frame():
    image = '<image href="a.png" x="5" width="5" height="10" preserveAspectRatio="xMinYMin slice"/>'
    assert Printed(image, {"a.png": encoded(RGB)}, (15, 10)).picture() == ".B. .B."


def test_an_embedded_picture_may_be_wrapped_over_lines():
    link = "data:image/png;base64," + base64.encodebytes(encoded(RGB)).decode()
    assert Printed(IMAGE.format(link), size=(15, 10)).picture() == "B#. B#."


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_fine_picture_is_reduced_and_stored_once(kind):
    files = {
        "a.png": encoded(Image.linear_gradient("L").resize((1200, 1200)), kind),
        "cards.csv": "id\n" + "".join(f"c{number}\n" for number in range(90)),
    }
    body = '<image href="a.png" width="25.4" height="25.4"/><text x="5" y="40">{{ row.id }}</text>'
    output = built(game_with(body, files))
    pictures = [picture for page in output.pdf() for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
    assert [picture.get_px_size() for picture in pictures] == [(300, 300)] * 90
    assert (output.folder / "white.pdf").read_bytes().count(b"/Subtype /Image") == 1


def test_icons_come_from_bitmaps_and_the_library():
    files = {"icons/dot.png": encoded(Image.new("RGB", (8, 8), "blue"))}
    files["game.yaml"] = GAME_YAML + "icons: {box: mdi-square}\n"
    printed = Printed('<text x="5" y="10" fill="red">[dot][box]</text>', files)
    assert printed.ink("B")[2] < printed.ink("R")[0] < 11


@pytest.mark.parametrize(
    ("link", "content", "said"),
    [
        ("a.png", b"", "cannot be read"),
        ("a.png", b"%PDF-1.4", "cannot be read"),
        ("a.png", encoded(RGB)[:90], "cannot be read"),
        ("a.png", encoded(RGB, "JPEG")[:700], "cannot be read"),
        ("a.pgn", b"", "did you mean 'a.png'?"),
        ("../a.png", b"", "outside the game's folder"),
        ("C:\\art\\b.png", b"", "outside the game's folder"),
        ("", b"", "imp"),
        ("data:image/png;base64,A", b"", "damaged"),
        ("data:image/svg+xml,%3Csvg", b"", "not well-formed"),
        (
            "data:image/svg+xml,%3Csvg viewBox='0 0 1 1'%3E%3Cg opacity='x'/%3E%3C/svg%3E",
            b"",
            "not an opacity",
        ),
    ],
    ids=range(11),
)
def test_a_bad_picture_is_reported_at_its_link(link, content, said):
    found = fault(IMAGE.format(link), {"a.png": content})
    assert place(found) == ("card.svg", 2)
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("icon", "line", "said"),
    [
        ("", 1, "not well-formed"),
        ("<svg>\n<g></svg>", 2, "not well-formed"),
        ("<svg/>", 1, "has no size"),
        (svg(""), 1, "draws nothing"),
        (svg('<circle cx="-50" r="5"/>'), 1, "outside its page"),
        (svg('<path d="M0 0L"/>'), 2, "cannot be read"),
        (svg('<image href="a.svg" width="5" height="5"/>'), 2, "holds itself"),
    ],
)
def test_a_bad_icon_is_reported_in_its_own_file(icon, line, said):
    found = fault('<text x="5" y="10">a [a]</text>', {"icons/a.svg": icon})
    assert place(found) == ("a.svg", line)
    assert said in found.message


@pytest.mark.parametrize("dpi", [100, 600])
def test_the_resolution_of_photos_and_effects_can_be_chosen(dpi):
    body = '<image href="a.png" width="25.4" height="25.4"/><filter id="f"><feOffset/></filter>'
    body += '<rect y="50" width="50.8" height="25.4" filter="url(#f)"/>'
    files = {"a.png": encoded(Image.new("RGB", (1000, 1000), "red"))}
    Printed(body, files, (190, 190))
    page = Printed(body, files, (190, 190), {"dpi": dpi}).output.pdf()[0]
    widths = [item.get_px_size()[0] for item in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
    assert widths == pytest.approx([dpi, 2 * dpi], abs=2)
