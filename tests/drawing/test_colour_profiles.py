"""A picture prints in the colours that its profile gives it, and a grey one in black ink alone."""

import base64
import io
import re
import struct
from itertools import product

import pytest
from PIL import Image, ImageCms
from support import built
from support.drawings import Printed, encoded, game_with

from printkit import check_game

IMAGE = '<image href="a" width="15" height="10"/>'
GREEN = (0, 170, 70)
D50 = (0.9642, 1, 0.8249)


def numbers(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def profile(space, tags, kind=b"mntr", connection=b"XYZ "):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + numbers(*D50)} | tags
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xI", start + len(body), 0x02400000) + kind + space + connection + bytes(12)
    header = (header + b"acsp").ljust(68, b"\0") + numbers(*D50)
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def gamma(power):
    return b"para" + bytes(8) + numbers(power)


def rgb_profile(curve, *primaries):
    tags = {}
    for letter, primary in zip((b"r", b"g", b"b"), primaries, strict=True):
        tags |= {letter + b"XYZ": b"XYZ \0\0\0\0" + numbers(*primary), letter + b"TRC": curve}
    return profile(b"RGB ", tags)


def press_profile():
    """A press whose cyan is Lab 55, -37, -50, and whose other inks all print a dark brown."""
    labs = [
        (12, 4, 6) if any(others) else (55, -37, -50) if cyan else (100, 0, 0)
        for cyan, *others in product((0, 1), repeat=4)
    ]
    grid = b"".join(bytes((round(light * 2.55), a + 128, b + 128)) for light, a, b in labs)
    head = b"mft1" + bytes((0, 0, 0, 0, 4, 3, 2, 0)) + numbers(1, 0, 0, 0, 1, 0, 0, 0, 1)
    table = head + bytes(range(256)) * 4 + grid + bytes(range(256)) * 3
    return profile(b"CMYK", {b"A2B0": table, b"A2B1": table}, b"prtr", b"Lab ")


SRGB_CURVE = b"para\0\0\0\0\0\3\0\0" + numbers(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
P3 = rgb_profile(SRGB_CURVE, (0.5151, 0.2412, -0.0011), (0.292, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
ADOBE = rgb_profile(gamma(2.2), (0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446))
LINEAR_GREY = profile(b"GRAY", {b"kTRC": gamma(1)})
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def flat(mode, colour, kind, icc=None):
    return encoded(Image.new(mode, (180, 120), colour), kind, icc_profile=icc, quality=98, lossless=True)


def printed(data, body=IMAGE, **settings):
    return Printed(body, {"a": data}, (15, 10), settings)


def pdf_of(data):
    return (printed(data).output.folder / "white.pdf").read_bytes()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        *((flat("RGB", (76, 167, 82), kind, P3), GREEN) for kind in ("JPEG", "PNG", "WEBP")),
        (flat("RGB", (96, 169, 77), "JPEG", ADOBE), GREEN),
        (flat("RGBA", (76, 167, 82, 128), "PNG", P3), (127, 212, 162)),
        (encoded(Image.new("RGB", (180, 120), (76, 167, 82)).quantize(), icc_profile=P3), GREEN),
        (flat("L", 55, "JPEG", LINEAR_GREY), (128,) * 3),
        (flat("I;16", 55 * 257, "PNG", LINEAR_GREY), (128,) * 3),
        (flat("LA", (55, 128), "PNG", LINEAR_GREY), (191,) * 3),
        (flat("L", 128, "PNG", P3), (128,) * 3),
        (flat("CMYK", (255, 0, 0, 0), "JPEG", press_profile()), (0, 148, 218)),
        (flat("CMYK", (0, 0, 0, 255), "JPEG", press_profile()), (0, 0, 0)),
    ],
    ids="jpeg png webp adobe alpha palette grey 16-bit grey-alpha grey-in-p3 cyan black-ink".split(),
)
def test_a_profile_is_applied(data, colour):
    # The green lies at the edge of sRGB, where one level in the file makes ten in its red.
    assert printed(data).image().getpixel((70, 50)) == pytest.approx(colour, abs=12 if colour == GREEN else 8)


def test_a_converted_picture_carries_no_profile_into_an_svg_page():
    page = (
        printed(flat("RGB", GREEN, "PNG", P3), formats=["svg"]).output.folder / "svg/white-01.svg"
    ).read_text(encoding="utf-8")
    embedded = base64.b64decode(re.search('base64,([^"]+)', page)[1])
    assert "icc_profile" not in Image.open(io.BytesIO(embedded)).info


@pytest.mark.parametrize(
    ("mode", "colour", "icc"),
    [("RGB", GREEN, None), ("RGB", GREEN, SRGB), ("L", 9, None)],
    ids=["plain", "srgb", "grey"],
)
def test_a_jpeg_that_needs_no_change_passes_through(mode, colour, icc):
    data = flat(mode, colour, "JPEG", icc)
    assert data in pdf_of(data)


@pytest.mark.parametrize(
    "data",
    [
        flat("RGB", (90, 90, 90), "JPEG"),
        flat("RGB", (90, 90, 90), "JPEG", ADOBE),
        flat("CMYK", (0, 0, 0, 165), "JPEG"),
        flat("CMYK", (165, 165, 165, 0), "JPEG"),
        flat("CMYK", (0, 0, 0, 165), "JPEG", press_profile()),
    ],
    ids="rgb adobe black-ink three-inks press".split(),
)
def test_a_grey_jpeg_is_grey_in_the_pdf(data):
    pdf = pdf_of(data)
    assert b"/DeviceGray" in pdf and b"/DeviceRGB" not in pdf
    assert printed(data).image().getpixel((70, 50)) == pytest.approx((90,) * 3, abs=3)


def test_a_speck_of_colour_keeps_a_jpeg_in_colour():
    image = Image.new("RGB", (180, 120), "grey")
    image.paste("red", (9, 9, 11, 11))
    assert b"/DeviceRGB" in pdf_of(encoded(image, "JPEG"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "icc",
    [b"rubbish", P3[:200], P3[:16] + b"\xff" * 4 + P3[20:], press_profile()],
    ids=["rubbish", "cut short", "no space", "unsuitable"],
)
def test_a_profile_that_cannot_be_used_is_a_warning_and_the_picture_still_prints(kind, icc):
    folder = game_with(IMAGE, {"a": flat("RGB", GREEN, kind, icc)}, (15, 10))
    for _ in ("drawn", "recalled"):
        [found] = check_game(folder)
        assert (found.severity, found.code) == ("warning", "picture") and "profile of a " in found.message
        assert found.file.endswith("a")
    output = built(folder)
    assert output.image(0, output.placed()[0][1]).getpixel((70, 50)) == pytest.approx(GREEN, abs=3)
