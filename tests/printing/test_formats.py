"""SVG and PNG pages show what the PDF shows."""

import pytest
from lxml import etree
from PIL import Image
from support.drawings import SQUARE, Printed, by_resvg, differing_pixels, encoded

CARD = """<clipPath id="c"><circle cx="20" cy="60" r="12"/></clipPath>
<rect x="2" y="2" width="59" height="84" rx="3" fill="none" stroke="blue" stroke-dasharray="3 1"/>
<text x="5" y="14" font-size="11" font-family="Play" fill="white" stroke="red" stroke-width=".5">Imp</text>
<text data-box="5 20 50 25" font-size="6">{{ row.body }}</text>
<g clip-path="url(#c)" opacity=".6"><image href="a.png" x="5" y="50" width="20" height="30"/></g>
<text font-size="6"><textPath path="M35 80q5-25 22-25">round [gem]</textPath></text>"""
FILES = {"icons/gem.svg": SQUARE, "a.png": encoded(Image.new("RGBA", (20, 30), (0, 90, 0, 200)))}
SMALL = {"page": "101.6x127mm"}


@pytest.mark.slow
def test_an_svg_page_looks_like_the_pdf_with_no_fonts():
    settings = SMALL | {"formats": ["pdf", "svg"]}
    output = Printed(CARD, FILES, settings=settings, body="**Żółć** *office* Меч [gem] AVATAR q́").output
    page = by_resvg((output.folder / "svg/white-01.svg").read_text(encoding="utf-8"), 1016)
    # pdfium snaps letters to whole pixels. A wrong letter differs by hundreds.
    assert differing_pixels(output.image(), page) < 60


def test_text_never_becomes_markup_in_an_svg_page():
    text = '"/><script>a</script>&'
    output = Printed(
        '<text x="5" y="9">{{ row.body }}</text>', settings={"formats": ["svg"]}, body=text
    ).output
    page = etree.parse(output.folder / "svg/white-01.svg")
    assert text in page.xpath("//@aria-label")
    assert page.find(".//{*}script") is None


@pytest.mark.slow
@pytest.mark.parametrize(("page", "size"), [("a4", (2480, 3508)), ("letter", (2550, 3300))])
def test_a_png_page_has_300_dots_to_the_inch(page, size):
    printed = Printed(
        '<rect width="63" height="88" fill="red"/>', settings={"page": page, "formats": ["png"]}
    )
    with Image.open(printed.output.folder / "png/white-01.png") as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        inside = tuple(round((printed.piece[axis] + 1) * 300 / 25.4) for axis in "xy")
        assert image.convert("RGB").getpixel(inside) == (255, 0, 0)
