"""The bundled nets, folded from the lines that they really draw."""

import json
import math
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from manual_examples import commands_of
from support import Output, built, only_finding, place, run, svg, write_files, write_game
from support.folding import dot, folded, is_hatched, minus, panels_of, printed_on, top_of

from printkit import Settings, check_game
from printkit.game.load import load
from printkit.graphics.display_list import BLACK, Letters, Shape, Stamp
from printkit.pipeline.stages import draw_game
from printkit.settings import parse_settings

STOCKS = {"paper": 0.11, "card": 0.32, "sleeved": 0.6, "board": 2}
few = settings(max_examples=15)


def lengths(least, most):
    return st.integers(10 * least, 10 * most).map(lambda tenths: tenths / 10)


def net(template, asked, count=1, size=(63, 88), more=None, **keys):
    """Draw a net beside some cards, and return its face. Neither may have a finding."""
    cards = {"template": "card.svg", "copies": count}
    components = {"cards": cards, "net": {"template": template, "given": asked, **keys}} | (more or {})
    definition = {"format": 1, "title": "Harbour", "papers": ["red", "blue"], "components": components}
    files = {"game.yaml": json.dumps(definition), "card.svg": svg('<circle cx="5" cy="5" r="2"/>', *size)}
    with tempfile.TemporaryDirectory() as folder:
        drawn = draw_game(load(write_game(Path(folder), files)), parse_settings(Settings()))
    assert not drawn.findings
    return next(piece.front for piece in drawn.pieces if piece.planned.component.name == "net")


def hull_of(panels):
    """Return the least and the greatest x, y and z."""
    return [
        (min(axis), max(axis)) for axis in zip(*(p for panel in panels for p in panel.points), strict=True)
    ]


def by_side(panels):
    """Sort panels by the side of their hull on which they lie, print outwards, with the largest first."""
    hull, sides = hull_of(panels), {}
    for panel in sorted(panels, key=lambda panel: -panel.area):
        axis = max(range(3), key=lambda axis: abs(panel.outward[axis]))
        far = panel.outward[axis] > 0
        assert [point[axis] for point in panel.points] == pytest.approx(
            [hull[axis][far]] * len(panel.points), abs=0.005
        ), "a panel stands inside, or another sticks out"
        sides.setdefault((axis, far), []).append(panel)
    return sides, [high - low for low, high in hull]


def assert_closed(sides, size, but_for=0):
    """The largest panel of each side fills that side, so it meets its neighbours along every edge."""
    for (axis, _), (wall, *_) in sides.items():
        whole = math.prod(size) / size[axis]
        assert whole - but_for - 0.1 <= wall.area <= whole + 0.1


def assert_glue_lands(face, sides, count):
    glued = [(panel, walls[0]) for walls in sides.values() for panel in walls if is_hatched(panel, face)]
    assert len(glued) == count
    assert all(panel is not wall and panel.lies_on(wall) for panel, wall in glued)


@few
@given(
    count=st.integers(1, 200),
    size=st.sampled_from([(63, 88), (88, 63), (41, 63), (70, 120), (50, 50), (30, 45)]),
    stock=st.sampled_from(["paper", "card", "sleeved", 0.45]),
    clearance=lengths(1, 4),
)
@example(count=1, size=(30, 45), stock="paper", clearance=0.5)
@example(count=22, size=(30, 30), stock="card", clearance=1)
def test_a_tuck_box_closes_around_its_deck(count, size, stock, clearance):
    face = net("tuck-box.svg", {"deck": "cards", "stock": stock, "clearance": clearance}, count, size)
    sides, inside = by_side(folded(face))
    assert len(sides) == 6
    assert_closed(sides, inside, but_for=math.pi * 9**2 / 2)
    assert_glue_lands(face, sides, 2)
    sleeve = 3.5 if stock == "sleeved" else 0
    deck = [min(size) + sleeve, max(size) + sleeve, max(count * STOCKS.get(stock, stock), 6 - clearance)]
    assert sorted(inside) == pytest.approx(sorted(side + clearance for side in deck), abs=0.005)


def test_the_lid_tucks_in_behind_the_notch_and_the_dust_flaps_catch_in_its_slits():
    face = net("tuck-box.svg", {"deck": "cards"}, 60)
    sides, _ = by_side(folded(face))
    (front, tuck), (lid, *dust_flaps) = sides[2, True], sides[1, False]
    assert front.area < sides[2, False][0].area - 100
    top = lid.points[0][1]
    notch = [point for point in front.points if top + 1 < point[1] < top + 20]
    assert notch and all(map(tuck.touches, notch))
    assert len(dust_flaps) == 2 and all(flap.lies_on(lid) for flap in dust_flaps)
    for slit in face.cuts[1:]:
        start, end = (lid.at(slit.numbers[at : at + 2]) for at in (0, 2))
        shoulder = start[0] + (end[0] - start[0]) / 5, *start[1:]
        assert any(flap.touches(shoulder, 0.6) for flap in dust_flaps)
    # The box's words stand upright, and the lid's are read from the front.
    for panel, up in ((front, (0, -1, 0)), (sides[2, False][0], (0, -1, 0)), (lid, (0, 0, -1))):
        tops = [top_of(panel, matrix) for _, matrix in printed_on(panel, face, Letters)]
        assert tops and all(dot(top, up) > 0.999 for top in tops)


@pytest.mark.parametrize("stock", ["paper", "card", "sleeved"])
def test_the_box_of_sixty_cards_fits_any_printer(stock):
    short, long = sorted(net("tuck-box.svg", {"deck": "cards", "stock": stock}, 60).drawing.box[2:])
    assert short <= 194 and long <= 260


@pytest.mark.parametrize(("paper", "count"), [("white", 50), ("player", 40)])
def test_a_box_takes_several_decks_and_every_seats_cards_unless_it_is_a_seats_own(paper, count):
    hands = {"hands": {"template": "card.svg", "copies": 10, "paper": "player", "size": "70x120mm"}}
    face = net("tuck-box.svg", {"deck": ["cards", "hands"], "stock": "0.5mm"}, 30, more=hands, paper=paper)
    assert by_side(folded(face))[1] == pytest.approx([71.5, 121.5, count / 2 + 1.5])


@few
@given(width=lengths(20, 120), length=lengths(20, 120), height=lengths(8, 60))
@example(width=20, length=20, height=8)
def test_a_tray_has_its_inner_size_and_upright_labels(width, length, height):
    face = net("tray.svg", {"width": width, "length": length, "height": height})
    sides, inside = by_side(folded(face))
    assert len(sides) == 5 and sorted(inside) == pytest.approx(sorted([width, length, height]), abs=0.005)
    assert_closed(sides, inside)
    assert_glue_lands(face, sides, 4)
    floor, *_ = next(walls for (axis, far), walls in sides.items() if (axis, not far) not in sides)
    for wall, *_ in (walls for walls in sides.values() if walls[0] is not floor):
        tops = [top_of(wall, matrix) for _, matrix in printed_on(wall, face, Letters)]
        assert tops and all(dot(top, floor.outward) < -0.999 for top in tops)


@few
@given(
    count=st.integers(1, 120),
    size=st.sampled_from([(63, 88), (15, 15), (25, 60), (44, 44)]),
    stock=st.sampled_from(["paper", "card", "board"]),
)
def test_a_tray_holds_its_pieces(count, size, stock):
    face = net("tray.svg", {"holds": "cards", "stock": stock}, count, size)
    sides, inside = by_side(folded(face))
    assert_closed(sides, inside, but_for=math.pi * 11**2 / 2)
    assert_glue_lands(face, sides, 4)
    height = inside.pop(next(axis for axis, far in sides if (axis, not far) not in sides))
    stacks = max(
        math.prod((room - 1.49) // side for room, side in zip(inside, turned, strict=True))
        for turned in (size, size[::-1])
    )
    assert math.ceil(count / stacks) * STOCKS[stock] + 1.49 <= height


@few
@given(size=lengths(12, 48))
def test_a_die_is_a_cube_whose_opposite_faces_add_to_seven(size):
    face = net("die.svg", {"size": size})
    sides, inside = by_side(folded(face))
    assert inside == pytest.approx([size] * 3, abs=0.005)
    assert_closed(sides, inside)
    assert_glue_lands(face, sides, 7)
    pips = {
        side: sum(shape.fill == BLACK for shape, _ in printed_on(walls[0], face, Shape))
        for side, walls in sides.items()
    }
    assert sorted(pips.values()) == [1, 2, 3, 4, 5, 6]
    assert [pips[axis, True] + pips[axis, False] for axis in range(3)] == [7, 7, 7]


def test_a_dies_first_and_last_faces_are_opposite():
    face = net("die.svg", {"faces": ["[mdi-fish]", 2, "Storm", "", 0, "mdi-star"]})
    sides, _ = by_side(folded(face))
    pictured = [axis for (axis, _), walls in sides.items() if printed_on(walls[0], face, Stamp)]
    assert len(pictured) == 2 and len(set(pictured)) == 1
    assert sum(bool(printed_on(walls[0], face, Letters)) for walls in sides.values()) == 3


@few
@given(width=lengths(15, 60), height=lengths(20, 90))
def test_a_standee_stands_on_its_feet_with_both_pictures_upright(width, height):
    face = net("standee.svg", {"width": width, "height": height, "name": "Imp", "picture": "mdi-fish"})
    flat = sorted(panels_of(face)[0], key=lambda panel: min(y for _, y in panel.corners))
    _, back, front, foot = (panel.area / width for panel in flat)
    assert (back, front) == pytest.approx((height, height), abs=0.005)
    head, lean = min(y for _, y in flat[2].corners), math.degrees(math.asin(foot / 2 / height))
    panels = folded(face, lambda hinge: 180 - 2 * lean if abs(hinge[0][1] - head) < 0.1 else 90 + lean)
    inner, *walls, outer = sorted(panels, key=lambda panel: min(y for _, y in panel.corners))
    assert is_hatched(inner, face) and not is_hatched(outer, face) and inner.lies_on(outer)
    assert dot(walls[0].outward, walls[1].outward) < -0.9
    for wall in walls:
        marks = printed_on(wall, face, Stamp | Letters)
        assert {type(item) for item, _ in marks} == {Stamp, Letters}
        assert all(dot(top_of(wall, matrix), outer.outward) < -0.97 for _, matrix in marks)
        # Seen from above, the whole figure lies over its feet, so it cannot topple.
        for point in wall.points:
            assert dot(minus(point, outer.points[0]), outer.outward) < 0.005
            assert outer.touches(outer.at(outer.from_space(point)[0]))


def with_net(game, template, lines, more="", files=None):
    """The lines of `given` start on line 8."""
    text = "format: 1\ntitle: Test\ncomponents:\n  cards: {template: card.svg, copies: 20}\n"
    text += f"  net:\n    template: {template}.svg\n"
    text += "".join(["    given:\n", *(f"      {line}\n" for line in lines)]) if lines else ""
    return game({"game.yaml": text + more, "card.svg": svg('<circle r="9"/>')} | (files or {}))


@pytest.mark.parametrize(
    ("template", "lines", "line", "words"),
    [
        ("tuck-box", [], 6, "given: {deck: cards}"),
        ("tuck-box", ["dek: cards"], 8, "did you mean 'deck'?"),
        ("tuck-box", ["deck: crads"], 8, "did you mean 'cards'?"),
        ("tuck-box", ["deck:", "- cards", "- net"], 10, "itself"),
        ("tuck-box", ["deck: [cards, cards]"], 8, "twice"),
        ("tuck-box", ["deck: {name: cards}"], 8, "one value"),
        ("tuck-box", ["deck: cards", "stock: sleeve"], 9, "did you mean 'sleeved'?"),
        ("tuck-box", ["deck: cards", "stock: 300gsm"], 9, "paper, card, sleeved"),
        ("tuck-box", ["deck: cards", "stock: 300"], 9, "from 0.05 to 10 mm"),
        ("tuck-box", ["deck: cards", "picture: cover.png"], 9, "cover.png"),
        ("tuck-box", ["deck: cards", "picture: mdi-fihs"], 9, "icon library"),
        ("tuck-box", ["deck: cards", "picture: 'piece:crads'"], 9, "did you mean 'cards'?"),
        ("tray", [], 6, "holds: tokens"),
        ("tray", ["width: 50", "height: 20"], 8, "no length"),
        ("tray", ["holds: cards", "width: 50"], 9, "64.5 x 89.5 mm"),
        ("tray", ["holds: cards", "stock: board", "height: 10"], 10, "at least 40 mm"),
        ("die", ["size: -3"], 8, "from 12 to 200 mm"),
        ("die", ["faces: [1, 2, 3]"], 8, "needs 6 items"),
        ("die", ["faces: [[gold], 2, 3, 4, 5, 6]"], 8, "single quotes"),
        ("die", ["faces: ['[gold]', 2, 3, 4, 5, 6]"], 8, "no icon 'gold'"),
        ("standee", [], 6, "no picture and no name"),
        ("standee", ["name: {column: title}"], 8, "each: cards"),
    ],
)
def test_a_wrong_given_is_reported_at_its_line_with_a_fix(game, template, lines, line, words):
    finding = only_finding(with_net(game, template, lines))
    assert (finding.severity, *place(finding)) == ("error", "game.yaml", line)
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("keys", "words"), [("copies: 0", "no cards"), ("copies: 9, size: 20x28mm", "tray.svg")]
)
def test_a_deck_that_no_tuck_box_suits_is_refused(game, keys, words):
    path = with_net(game, "tuck-box", ["deck: cards"]) / "game.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("copies: 20", keys), encoding="utf-8")
    finding = only_finding(path.parent)
    assert place(finding) == ("game.yaml", 8) and words in f"{finding.message} {finding.hint}"


def test_a_small_tray_leaves_out_the_games_long_title_but_not_one_that_it_is_given(game):
    title, size = "The Lighthouse Keepers of the Northern Isles", ["width: 20", "length: 20", "height: 8"]
    path = with_net(game, "tray", size) / "game.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("Test", title), encoding="utf-8")
    assert built(path.parent).texts("net") == [""]
    finding = only_finding(with_net(game, "tray", [*size, f"title: {title}"]))
    assert (finding.code, *place(finding)) == ("overflow", "game.yaml", 11)


def test_standees_take_their_names_and_pictures_from_rows(game):
    more = "    each: crew\ntables: {crew: crew.csv}\n"
    rows = "id,name,art,height\na,Captain,mdi-anchor,tall\nb,Cook,,short\n"
    folder = with_net(game, "standee", ["picture: {column: art}"], more, {"crew.csv": rows})
    assert built(folder).texts("net") == ["Captain Captain", "Cook Cook"]
    write_files(folder, {"crew.csv": rows + "c,Gull,gul,low\n"})
    assert place(only_finding(folder)) == ("crew.csv", 4)
    write_files(folder, {"crew.csv": rows.replace("art", "arts")})
    assert only_finding(folder).hint == "did you mean 'arts'?"


def test_a_box_follows_its_deck_from_one_build_to_the_next(game):
    folder = with_net(
        game, "tuck-box", ["deck: cards"], files={"back.svg": svg('<text x="9" y="9">Rear</text>')}
    )
    definition = (folder / "game.yaml").read_text(encoding="utf-8")
    assert "20" in built(folder).texts("net")[0]
    write_files(folder, {"game.yaml": definition.replace("20}", "45}")})
    assert "45" in (words := built(folder).texts("net")[0]) and "Rear" not in words
    write_files(folder, {"game.yaml": definition.replace("20}", "45, back: back.svg}")})
    assert "Rear" in built(folder).texts("net")[0]


@pytest.mark.parametrize("options", [{"page": "letter"}, {"ink": "low"}, {"stock": "white"}])
def test_the_manuals_nets_print_without_a_finding(options):
    list(commands_of("folding.md"))
    folder = Path("nets")
    result = run(
        "build", folder, "--strict", "-o", "out", *(f"--{key}={value}" for key, value in options.items())
    )
    assert result.exit_code == 0, result.stderr
    assert {"box", "tray", "die", "crew", "sign"} <= {
        entry["component"] for _, entry in Output("out").placed()
    }


def test_a_rule_that_a_template_misspells_is_reported_in_the_template(game):
    body = "{% set asked = parameters(given, {'size': {'type': 'lenght'}}) %}"
    (finding,) = check_game(game({"card.svg": svg(body)}))
    assert (place(finding), finding.hint) == (("card.svg", 2), "did you mean 'length'?")
