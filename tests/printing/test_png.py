import io
import sys

import pytest
from PIL import Image

from printkit.formats import png
from printkit.formats.pdf import to_pdf
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Drawing, Shape
from printkit.graphics.page import PrintedPage

GREYS = [0, 40, 80, 120, 160, 200, 240]
PAGES = [Drawing((Shape(outlines.rectangle(0, 0, 9, 9), Colour(*[grey / 255] * 3)),), 9, 9) for grey in GREYS]
PDF = to_pdf([PrintedPage(drawing) for drawing in PAGES], "", "en")


@pytest.fixture
def drawn_here(monkeypatch):
    pages, draw = [], png.render_page
    monkeypatch.setattr(png, "render_page", lambda *given: pages.append(given) or draw(*given))
    return pages


def pictures(monkeypatch, cores):
    monkeypatch.setattr(png, "cores", lambda: cores)
    return list(png.to_pngs(PDF))


def greys(pages):
    return [Image.open(io.BytesIO(page)).getpixel((9, 9))[0] for page in pages]


def test_the_pages_are_shared_among_the_cores_and_come_in_order(monkeypatch, drawn_here):
    shared = pictures(monkeypatch, 3)
    assert len(drawn_here) < len(GREYS), "other processes draw some pages"
    assert greys(shared) == GREYS
    assert shared == pictures(monkeypatch, 1)


@pytest.mark.parametrize("program", ["missing", "dies"])
def test_no_page_is_lost_with_a_worker(monkeypatch, tmp_path, program):
    if program == "missing":
        monkeypatch.setattr(sys, "executable", str(tmp_path / "none"))
    else:
        (tmp_path / "dies.py").write_text(
            "import os; os.write(1, (99).to_bytes(8) + b'half')", encoding="utf-8"
        )
        monkeypatch.setattr(png.png_worker, "__file__", str(tmp_path / "dies.py"))
    assert greys(pictures(monkeypatch, 3)) == GREYS
