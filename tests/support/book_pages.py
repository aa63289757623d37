"""Measures the pages of a rulebook, as its PDF draws them."""

import ctypes
from itertools import pairwise

import pypdfium2.raw as pdfium
from PIL import ImageOps

from printkit import load_game
from support import MM

ACCENT = (163, 31, 41)
EDITIONS = [("en", {}), ("fr", {"errata": False}), ("de", {"page": "letter"})]


def empty_share(page, margin=16, columns=2):
    """The share of the text area that lies below the last ink of each column."""
    image = ImageOps.invert(page.render(scale=1 / MM).to_pil().convert("L"))
    area = image.crop((margin, margin, image.width - margin, image.height - margin - 4))
    step = area.width // columns
    inks = [area.crop((n * step, 0, (n + 1) * step, area.height)).getbbox() for n in range(columns)]
    return 1 - sum(ink[3] for ink in inks if ink) / columns / area.height


def leader_lines(page):
    """The straight stretches of the call-outs' lines, as boxes in points: left, bottom, right and top."""
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
        colour = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFPageObj_GetStrokeColor(path, *colour)
        fill, is_stroked = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(path, fill, is_stroked)
        if path.level or not is_stroked.value or tuple(part.value for part in colour[:3]) != ACCENT:
            continue
        points = []
        for index in range(pdfium.FPDFPath_CountSegments(path)):
            segment, x, y = pdfium.FPDFPath_GetPathSegment(path, index), ctypes.c_float(), ctypes.c_float()
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            kind = pdfium.FPDFPathSegment_GetType(segment)
            points.append((kind, *path.get_matrix().on_point(x.value, y.value)))
        # A part's outline has round corners, and the stretch from a number's middle starts under its digits.
        if all(kind != pdfium.FPDF_SEGMENT_BEZIERTO for kind, _, _ in points):
            drawn = [(a[1:], b[1:]) for a, b in pairwise(points) if b[0] == pdfium.FPDF_SEGMENT_LINETO]
            for (x, y), (to_x, to_y) in drawn[1::2]:
                yield min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)


def crossed_letters(page):
    """The letters whose ink a call-out's line runs through."""
    lines, text = list(leader_lines(page)), page.get_textpage()
    boxes = ((index, text.get_charbox(index)) for index in range(text.count_chars() if lines else 0))
    return "".join(
        text.get_text_range(index, 1).strip()
        for index, (left, bottom, right, top) in boxes
        if any(x < right and left < to_x and y < top and bottom < to_y for x, y, to_x, to_y in lines)
    )


def check_pages(pdf):
    """Only the page before the back page may be a third empty, and no call-out crosses a letter."""
    pages = list(pdf)
    assert {n for n, page in enumerate(pages) if empty_share(page) >= 1 / 3} <= {len(pages) - 2}
    assert sum(len(list(leader_lines(page))) for page in pages) > 20
    assert [crossed_letters(page) for page in pages] == [""] * len(pages)


def hours_in_supplies(name, players):
    """The time that the guide gives for so many players."""
    game = load_game(name)._edition
    (supply,) = (supply for supply in game.definition["supplies"] if "hours" in supply.unfilled("text"))
    return game.sandbox.evaluate(supply.unfilled("count"), players=players)
