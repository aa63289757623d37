"""The files for cutting machines, measured against the sheets that a build prints."""

import csv
import json
import math
from pathlib import Path

import pytest
from lxml import etree
from support import Output, run, svg, write_files
from support.sheets import box, inked, pieces_game

from printkit.export.tool_paths import edges_of, tool_paths
from printkit.geometry import Box, union
from printkit.graphics import hit_test, outlines
from printkit.graphics.cut_line import contour

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
# A triangle with a square hole and a fold. Its ink fills it, and no mirror maps it onto itself.
WEDGE = """<path data-cut="" fill="black" d="M0 0H40L0 30Z"/>
<rect data-cut="" x="4" y="4" width="5" height="5"/>
<path data-fold="" d="M20 0V15"/>"""


def succeeds(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr


def exported(game, *options):
    succeeds("export", "cuts", game, "-o", "cuts", *options)
    return list(csv.DictReader(Path("cuts/sheets.csv").read_text(encoding="utf-8-sig").splitlines()))


def layer(row, name):
    root = etree.parse(f"cuts/{row['svg']}").getroot()
    (group,) = (child for child in root if child.get(f"{INKSCAPE}label") == name)
    return [outlines.path(path.get("d")) for path in group]


def contours(lines):
    return [points for line in lines for points in hit_test.contours_of(line)]


def length(lines):
    return sum(math.dist(*edge) for edge in hit_test.edges_of(contours(lines)))


def lies_on(lines, others):
    edges = hit_test.edges_of(contours(lines))
    points = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in edges for t in (0, 0.37)]
    return points and all(hit_test.has_edge_near(contours(others), point, 0.01) for point in points)


def wedges(game, **keys):
    folder = pieces_game(game, wedge=(40, 30, keys))
    back = svg('<path d="M0 0H40V30Z"/>', 40, 30)
    return write_files(folder, {"wedge-front.svg": svg(WEDGE, 40, 30), "wedge-back.svg": back})


def test_like_sheets_share_a_file_in_which_each_shared_edge_is_cut_once(game):
    rows = exported(pieces_game(game, cards=(63, 88, {"copies": 19, "back": True})))
    assert [(row["pdf"], row["page"], row["svg"]) for row in rows] == [
        ("white.pdf", "1", "cuts-01.svg"),
        ("white.pdf", "3", "cuts-01.svg"),
        ("white.pdf", "5", "cuts-02.svg"),
    ]
    assert length(layer(rows[0], "cut")) == pytest.approx(4 * 3 * 63 + 4 * 3 * 88)
    root = etree.parse("cuts/cuts-01.svg").getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")


def test_cuts_are_red_and_folds_blue_and_the_outline_comes_last(game):
    (row,) = exported(wedges(game))
    _, folds, cuts = etree.parse("cuts/cuts-01.svg").getroot()
    assert [group.get(f"{INKSCAPE}groupmode") for group in (folds, cuts)] == ["layer"] * 2
    assert [path.get("stroke") for path in (*folds, *cuts)] == ["#0000ff", "#ff0000", "#ff0000"]
    assert [length([line]) for line in layer(row, "fold") + layer(row, "cut")] == pytest.approx([15, 20, 120])


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--page", "letter", "--margin", "10mm", "--bleed", "2"],
        ["--gap", "3", "--sides", "separate"],
        ["--only", "chits", "--copies", "7"],
    ],
)
def test_the_cuts_are_the_edges_of_the_pieces_that_the_manifest_places(game, options):
    folder = pieces_game(game, ids="AB", cards=(63, 88, {"copies": 6, "back": True}), chits=(21, 17.5, {}))
    succeeds("build", folder, "-o", "out", *options)
    pages, rows = Output("out").pages(), exported(folder, *options)
    is_cut = [page["pieces"] and (page["side"] == "front" or "separate" in options) for page in pages]
    assert [int(row["page"]) for row in rows] == [number for number, cut in enumerate(is_cut, 1) if cut]
    for row in rows:
        edges = [outlines.rectangle(*box(entry)) for entry in pages[int(row["page"]) - 1]["pieces"]]
        assert lies_on(edges, layer(row, "cut")) and lies_on(layer(row, "cut"), edges)
    typed = {path.name: path.read_bytes() for path in Path("cuts").iterdir()}
    exported(folder, "--manifest", "out")
    assert {path.name: path.read_bytes() for path in Path("cuts").iterdir()} == typed


@pytest.mark.parametrize("sides", ["duplex-long", "separate", "fold"])
def test_the_cut_runs_round_the_ink_of_the_real_pdf(game, sides):
    folder = wedges(game, copies=5, back=True)
    succeeds("build", folder, "-o", "out", "--sides", sides, "--marks", "none", "--gap", "4")
    output, rows = Output("out"), exported(folder, "--manifest", "out/manifest.json")
    assert len(rows) == 1 + (sides == "separate")
    for row in rows:
        page = int(row["page"]) - 1
        image = output.image(page).convert("L")
        pieces = contours(line for line in layer(row, "cut") if length([line]) > 100)
        lines = contours(layer(row, "cut") + layer(row, "fold"))
        # A wedge meets its back in a point, so bare paper is left on around that fold.
        hinges = contours(layer(row, "fold")) if sides == "fold" else []
        seen = []
        for entry in output.pages()[page]["pieces"]:
            for x, y in ((entry["x"] + x, entry["y"] + y) for x in range(1, 30, 3) for y in range(1, 30, 3)):
                if not (
                    hit_test.has_edge_near(lines, (x, y), 0.6) or hit_test.has_edge_near(hinges, (x, y), 4)
                ):
                    seen.append(is_ink := image.getpixel((round(10 * x), round(10 * y))) < 99)
                    assert is_ink == hit_test.encloses(pieces, (x, y))
        assert len(set(seen)) == 2


@pytest.mark.parametrize("size", [(40, 30), (30, 40)])
def test_a_piece_that_folds_front_to_back_is_one_outline_with_a_fold(game, size):
    (row,) = exported(pieces_game(game, cards=(*size, {"back": True})), "--sides", "fold")
    (outline,), (fold,) = layer(row, "cut"), layer(row, "fold")
    assert outline.commands == "MLLLLZ" and (length([outline]), length([fold])) == pytest.approx((200, 40))


@pytest.mark.parametrize("keys", [{"shape": "circle"}, {"shape": "hexagon"}, {"corner": 5}])
def test_a_shaped_piece_stays_joined_to_its_back(game, keys):
    (row,) = exported(pieces_game(game, coins=(30, 30, keys | {"back": True})), "--sides", "fold")
    (outline,), (fold,) = layer(row, "cut"), layer(row, "fold")
    assert outline.commands.endswith("Z") and sorted(hit_test.extent_of(outline)[2:]) == pytest.approx(
        [30, 60]
    )
    assert length([fold]) >= 5
    assert all(hit_test.has_edge_near(contours([outline]), end, 0.01) for end in contours([fold])[0])


def test_hexagons_share_their_slanting_edges():
    places = [(0, 0), (30, 17.32), (0, 34.64)]
    edges = edges_of(contour("hexagon", 0, Box(x, y, 40, 34.641)) for x, y in places)
    assert length(tool_paths(edges)) == pytest.approx((18 - 3) * 20, abs=0.05)


def test_a_tile_is_cut_out_with_the_part_of_the_outline_that_lies_on_it(game):
    folder = pieces_game(game, board=(300, 300, {"tile": True, "shape": "circle"}))
    succeeds("build", folder, "-o", "out")
    pages, rows = Output("out").pages(), exported(folder, "--manifest", "out")
    assert len(rows) == len(pages) > 1
    for row, page in zip(rows, pages, strict=True):
        (tile,), lines = map(box, page["pieces"]), layer(row, "cut")
        assert union(map(hit_test.extent_of, lines)) == pytest.approx(tile, abs=0.01)
        assert length(lines) > 2 * (tile.width + tile.height) + 100


def test_a_manifest_gives_the_pages_of_a_single_file_and_the_sheets_of_a_reprint(game):
    folder = wedges(game)
    succeeds("build", folder, "-o", "out", "--single-file", "--marks", "none")
    (row,) = exported(folder, "--manifest", "out")
    image = Output("out").image(int(row["page"]) - 1, paper="complete")
    image.paste("white", (0, 0, image.width, 120))
    assert row["pdf"] == "complete.pdf"
    assert inked(image) == pytest.approx(layer(row, "cut")[-1].bounds, abs=0.3)
    write_files(folder, {"ids.csv": "id\nA\nB\nC\n"})
    succeeds("build", folder, "-o", "again", "--since", "out")
    (row,) = exported(folder, "--manifest", "again")
    assert length(layer(row, "fold")) == pytest.approx(2 * 15)


@pytest.mark.parametrize("change", [(WEDGE.replace("L0 30", "L9 30"), 40), (WEDGE, 41)])
def test_a_game_that_has_changed_since_its_manifest_is_refused(game, change):
    folder = wedges(game)
    succeeds("build", folder, "-o", "out")
    write_files(folder, {"wedge-front.svg": svg(*change, 30)})
    result = run("export", "cuts", folder, "-o", "cuts", "--manifest", "out")
    assert result.exit_code == 1 and "no longer gives the sheets" in result.stderr
    assert not Path("cuts").exists()


def test_what_cannot_be_cut_gets_a_finding(game):
    folder = wedges(game)
    succeeds("build", folder, "-o", "out")
    write_files(Path(), {"bad.json": json.dumps(Output("out").manifest | {"files": [{"pages": [3]}]})})
    for options, status, words in (
        (["--manifest", "bad.json"], 1, "damaged"),
        (["--manifest", "none.json"], 1, "does not exist"),
        (["--manifest", "out", "--page", "a3"], 2, "settles the sheets"),
        (["--page", "35x35mm"], 1, "too-large"),
    ):
        result = run("export", "cuts", folder, "-o", "cuts", *options)
        assert result.exit_code == status and words in result.stderr
    assert not Path("cuts").exists()


def test_the_registration_marks_are_those_of_the_sheet(game):
    folder = pieces_game(game, ids="A", cards=(63, 88, {}))
    succeeds("build", folder, "-o", "out", "--registration")
    (row,) = exported(folder, "--manifest", "out")
    marks = etree.parse(f"cuts/{row['svg']}").findall("{*}g[@id='registration']/{*}rect")
    page = Output("out").image().convert("L")
    assert len(marks) == 5
    for x, y, width, height in ([float(mark.get(name)) for name in Box._fields] for mark in marks):
        assert page.getpixel((int(10 * (x + width / 2)), int(10 * (y + height / 2)))) < 60
