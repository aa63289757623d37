"""Whatever the pieces and options, the real PDF can be cut up, and each back meets its front."""

import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import raw
from support import MM, built, svg, write_game
from support.sheets import box, come_apart, overlapping

from printkit.geometry import Box, union
from printkit.print_spec import Sides

lengths = st.one_of(st.sampled_from([20, 63, 88]), st.integers(120, 1200).map(lambda tenths: tenths / 10))
decks = st.tuples(
    lengths, lengths, st.integers(1, 7), st.sampled_from(["rectangle", "circle", "hexagon"]), st.booleans()
)
options = st.fixed_dictionaries(
    {
        "page": st.sampled_from(["a4", "letter", "a4-landscape", "letter-landscape", "a3"]),
        "margin": st.sampled_from([3, 6.35, 10]),
        "gap": st.sampled_from([None, 0, 2]),
        "bleed": st.sampled_from([0, 3]),
        "marks": st.sampled_from(["ticks", "lines", "outline", "none"]),
    }
)


def game_of(folder, decks):
    """Each face has three dots, whose colours tell its deck, row, face and corner.

    A back's are mirrored, so that each lies behind its like on a piece that is made rightly.
    """
    files, tables, components = {}, {}, {}
    for deck, (width, height, count, shape, backed) in enumerate(decks):
        for face in (0, 1):
            left, right = (3, width - 3)[:: -1 if face else 1]
            dots = (
                f'<rect x="{x - 0.5}" y="{y - 0.5}" width="1" height="1" '
                f'fill="rgb({deck + 10},{{{{ row.id }}}},{100 * face + corner + 30})"/>'
                for corner, (x, y) in enumerate([(left, 3), (right, 3), (left, height - 3)])
            )
            files[f"{deck}-{face}.svg"] = svg("".join(dots), width, height)
        files[f"{deck}.csv"] = "\n".join(["id", *map(str, range(count))])
        tables[f"d{deck}"] = f"{deck}.csv"
        components[f"d{deck}"] = {"template": f"{deck}-0.svg", "each": f"d{deck}", "shape": shape}
        components[f"d{deck}"] |= {"back": f"{deck}-1.svg"} if backed else {}
    definition = {"format": 1, "title": "Test", "tables": tables, "components": components}
    return write_game(folder, files | {"game.yaml": json.dumps(definition)})


def dots_of(pdf):
    """By deck, row, face and corner: the page and place of each such dot, leaving out the enlarged ones."""
    found = defaultdict(list)
    for number, page in enumerate(pdf):
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            channels = [raw.c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetFillColor(path, *channels)
            red, row, blue, _ = (channel.value for channel in channels)
            left, bottom, right, top = path.get_bounds()
            inner = path
            while inner := inner.container:
                left, bottom, right, top = inner.get_matrix().on_rect(left, bottom, right, top)
            if 10 <= red < 20 and max(right - left, top - bottom) / MM == pytest.approx(1, abs=0.002):
                x, y = (left + right) / 2 / MM, (page.get_height() - (bottom + top) / 2) / MM
                found[red - 10, row, blue // 100, blue % 100 - 30].append((number, x, y))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("sides", get_args(Sides))
@settings(max_examples=12)
@given(st.lists(decks, min_size=1, max_size=4), options)
def test_each_piece_prints_once_with_its_back_behind_it(sides, decks, options):
    with tempfile.TemporaryDirectory() as folder:
        output = built(game_of(Path(folder, "game"), decks), Path(folder, "out"), sides=sides, **options)
        dots, pages, guide = dots_of(output.pdf()), output.pages(), output.text(paper="guide")
    width, height = pages[0]["width"], pages[0]["height"]
    faces = [
        (deck, row, face)
        for deck, (_, _, count, _, backed) in enumerate(decks)
        for row in range(count)
        for face in range(1 + (backed and sides != "fronts"))
    ]
    assert Counter({key: len(places) for key, places in dots.items()}) == Counter(
        (*face, corner) for face in faces for corner in range(3)
    )

    boxes = {}
    for face in faces:
        corners = [dots[*face, corner][0] for corner in range(3)]
        boxes[face] = corners[0][0], union(Box(x, y, 0, 0) for _, x, y in corners).grown(3)
        assert sorted(boxes[face][1][2:]) == pytest.approx(sorted(decks[face[0]][:2]), abs=0.02)
    for number, page in enumerate(pages):
        here = [area for on, area in boxes.values() if on == number]
        assert all(Box(0, 0, width, height).grown(-options["margin"]).contains(area) for area in here)
        # The boxes of hexagons in a honeycomb overlap. Their own tests measure the hexagons.
        square = [
            area for face, (on, area) in boxes.items() if on == number and decks[face[0]][3] != "hexagon"
        ]
        assert not overlapping(square) and come_apart(square)
        assert all(pair[0] not in square and pair[1] not in square for pair in overlapping(here))
        assert len(here) == len(page["pieces"])
        assert all(any(box(entry).grown(0.02).contains(area) for area in here) for entry in page["pieces"])

    for deck, row, _, corner in [key for key in dots if key[2]]:
        (page, x, y), (back_page, *back) = (dots[deck, row, face, corner][0] for face in (0, 1))
        if sides == "fold":
            front, other = boxes[deck, row, 0][1], boxes[deck, row, 1][1]
            if abs(front.x - other.x) < 0.1:
                behind = page, x, 2 * max(front.y, other.y) - y
            else:
                behind = page, 2 * max(front.x, other.x) - x, y
            assert "A dashed line is a fold" in guide
        else:
            assert ("long edge" in guide) != ("short edge" in guide)
            upright_hinge = ("long edge" in guide) == (height > width)
            fronts = sum(listed["side"] == "front" for listed in pages)
            reverse = page + (fronts if sides == "separate" else 1)
            behind = (reverse, width - x, y) if upright_hinge else (reverse, x, height - y)
        assert (back_page, *back) == pytest.approx(behind, abs=0.1)
