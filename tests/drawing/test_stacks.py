"""Stacks, read back from the PDF. Lengths are mm on the piece."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import place
from support.drawings import SQUARE, Printed, fault, game_with

from printkit import check_game
from printkit.geometry import Box
from printkit.svg.stacks.layout import Part, Size, Stack

RED, BLUE = '<rect width="10" height="5" fill="red"/>', '<rect width="20" height="8" fill="blue"/>'
LONG = "Draw two cards and then discard one of them. " * 3


def stack(children, way="down", box="5 5 50 70", **data):
    extra = "".join(f' data-{name.replace("_", "-")}="{value}"' for name, value in data.items())
    return f'<g data-stack="{way}" data-box="{box}"{extra}>\n{children}</g>'


def near(*edges):
    return approx(edges, abs=0.15)


def sizes(card):
    """The height of each letter H on paper."""
    text = card.output.pdf()[0].get_textpage()
    boxes = (text.get_charbox(at) for at in range(text.count_chars()) if text.get_text_range(at, 1) == "H")
    return [round(top - bottom, 2) for _, bottom, _, top in boxes][:2]


@pytest.mark.parametrize(
    ("way", "data", "red", "blue"),
    [
        ("down", {}, (5, 5, 15, 10), (5, 10, 25, 18)),
        ("down", {"gap": 2}, (5, 5, 15, 10), (5, 12, 25, 20)),
        ("right", {"gap": 2}, (5, 5, 15, 10), (17, 5, 37, 13)),
        ("down", {"padding": 3}, (8, 8, 18, 13), (8, 13, 28, 21)),
        ("down", {"align": "middle"}, (25, 5, 35, 10), (20, 10, 40, 18)),
        ("down", {"align": "end", "justify": "end"}, (45, 62, 55, 67), (35, 67, 55, 75)),
        ("down", {"align": "stretch"}, (5, 5, 55, 10), (5, 10, 55, 18)),
        ("right", {"justify": "spread", "align": "bottom"}, (5, 70, 15, 75), (35, 67, 55, 75)),
        ("right", {"justify": "middle"}, (15, 5, 25, 10), (25, 5, 45, 13)),
    ],
)
def test_children_follow_each_other(way, data, red, blue):
    card = Printed(stack(RED + BLUE, way, **data))
    assert (card.ink("R"), card.ink("B")) == (near(*red), near(*blue))


@pytest.mark.parametrize(
    "empty",
    [
        "<text>{{ row.note }}</text>",
        "<text> </text>",
        '<image href="{{ row.note }}" width="9" height="9"/>',
        "<g/>",
        '<rect width="9" height="9" display="none"/>',
        '<g data-stack="right" data-padding="2"><rect data-behind=""/><text>{{ row.note }}</text></g>',
        "<!-- a remark -->",
    ],
)
def test_an_empty_child_takes_no_room_and_no_gap(empty):
    card = Printed(stack(empty + RED + empty + BLUE, gap=2), note="")
    assert card.ink() == near(5, 5, 25, 20)


def test_children_share_what_is_left():
    growing = '<rect data-grow="" fill="red"/><rect data-grow="3" fill="blue"/>'
    card = Printed(stack('<rect width="1" height="10" fill="none"/>' + growing))
    assert card.ink("R")[1::2] == near(15, 37) and card.ink("B") == near(5, 37, 55, 75)


def test_an_empty_group_that_grows_pushes_the_rest_to_the_end():
    assert Printed(stack(RED + '<g data-grow=""/>' + BLUE, gap=2)).ink("B") == near(5, 67, 25, 75)


def test_a_child_is_placed_by_where_its_ink_is():
    turned = '<g transform="translate(40 40) scale(2)"><circle r="2" fill="red"/></g>'
    assert Printed(stack(turned + BLUE)).ink("B") == near(5, 13, 25, 21)


@pytest.mark.parametrize("icons", [1, 4])
def test_a_title_takes_the_width_that_its_icons_leave(icons):
    costs = '<image href="a.svg" width="6" height="6"/>' * icons
    head = f'<g data-stack="right" data-gap="1"><text data-grow="" fill="red">{LONG[:45]}</text>{costs}</g>'
    card = Printed(stack(head + BLUE), {"a.svg": SQUARE})
    assert card.ink("#")[::2] == near(56 - 7 * icons, 55)
    assert card.ink("R")[2] < 55 - 7 * icons
    assert len(card.lines()) == {1: 3, 4: 5}[icons]
    assert 0 < card.ink("B")[1] - card.letters()[-1][2] < 1.6


def test_rules_a_divider_and_flavour_follow_each_other():
    body = stack('<text>{{ row.text }}</text><line stroke="red"/><text fill="blue">Hm</text>', gap=2)
    short, long = (Printed(body, text=text) for text in ("Draw.", LONG))
    lines = len(long.lines()) - len(short.lines())
    assert lines > 3 and long.ink("R")[::2] == near(5, 55)
    assert long.ink("R")[1] - short.ink("R")[1] == approx(long.ink("B")[1] - short.ink("B")[1], abs=0.15)
    assert long.ink("R")[1] - short.ink("R")[1] == approx(lines * 4 * 1.2, abs=0.5)


def test_texts_shrink_together_and_a_picture_gives_way_first():
    body = '<rect data-grow="" fill="red"/><text>H {{ row.text }}</text><text>H</text>'
    roomy, tight = (Printed(stack(body), text=text) for text in (LONG, LONG * 3))
    assert sizes(roomy) == sizes(Printed('<text x="5" y="9">H H</text>'))
    assert max(sizes(tight)) - min(sizes(tight)) < 0.1 and max(sizes(tight)) < min(sizes(roomy)) - 0.5
    assert 14 <= tight.ink("R")[3] - 5 < roomy.ink("R")[3] - 5
    assert tight.letters()[-1][2] < 75


def test_a_panel_is_as_large_as_its_stack():
    panel = f'<g data-stack="down" data-padding="2"><rect data-behind="" fill="blue"/>{RED}</g>'
    card = Printed(stack(panel))
    assert (card.ink("B"), card.ink("R")) == (near(5, 5, 55, 14), near(7, 7, 17, 12))


def test_a_stack_runs_from_the_right_in_a_right_to_left_text():
    assert Printed(f'<g direction="rtl">{stack(RED + BLUE, "right")}</g>').ink("R") == near(45, 5, 55, 10)


def test_a_stack_can_be_used_twice():
    body = f'<defs><g id="s">{stack(RED + BLUE)}</g></defs><use href="#s"/><use href="#s" y="30"/>'
    assert Printed(body).ink("B") == near(5, 10, 25, 48)


def test_a_stack_looks_the_same_under_an_effect():
    body = stack(f"<text>{LONG}</text>{BLUE}")
    under = Printed(f'<filter id="f"><feOffset/></filter><g filter="url(#f)">{body}</g>')
    assert under.ink("B") == approx(Printed(body).ink("B"), abs=0.25)


def test_an_overflow_is_one_error_at_the_longest_text():
    found = fault(stack("<text>{{ row.name }}</text><text>{{ row.text }}</text>"), name="Imp", text=LONG * 30)
    assert (found.severity, found.code, place(found)) == ("error", "overflow", ("cards.csv", 2))
    assert "'text' of cards/imp" in found.message and "card.svg:2" in found.hint


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (stack(BLUE * 9), 2, "needs 20 x 72, and its box is 50 x 70"),
        (stack(BLUE * 3, "right"), 2, "needs 60 x 8"),
        (stack(RED, "dwon"), 2, "down"),
        (stack(RED, align="midle"), 2, "middle"),
        (stack(RED, gap="-1"), 2, "data-gap"),
        (stack(RED, gap="wide"), 2, "data-gap"),
        (stack(RED, box="5 5 50"), 2, "box"),
        (stack('<rect data-grow="much"/>'), 3, "data-grow"),
        (stack('<path data-behind="" d="M0 0H5V5z"/>'), 3, "cannot fill"),
        (f'<g data-stack="down">{RED}</g>', 2, "no box"),
        (f'<g data-box="1 1 9 9">{RED}</g>', 2, "data-stack"),
    ],
)
def test_a_fault_names_its_line_and_its_fix(body, line, words):
    found = fault(body)
    assert place(found) == ("card.svg", line) and found.hint
    assert words in found.message + found.hint


def test_deep_stacks_are_laid_out_or_refused_at_once():
    inner = "".join(f'<g data-stack="{way}"><text>Some words</text>' for way in ("right", "down") * 12)
    codes = {finding.code for finding in check_game(game_with(stack(inner + "</g>" * 24)))}
    assert codes in ({"overflow"}, {"limit"})


class Placed(Part):
    def place(self, box, scale):
        self.box = box


@given(
    st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9), st.integers(0, 2)), min_size=1, max_size=6),
    st.booleans(),
    st.integers(0, 3),
    st.sampled_from([0, 0.5, 1, None]),
)
def test_parts_keep_their_order_their_gaps_and_their_box(measures, is_down, gap, justify):
    parts = [Placed(natural=Size(width, height), grow=grow) for width, height, grow in measures]
    Stack(parts=parts, is_down=is_down, gap=gap, justify=justify).place(Box(0, 0, 80, 80), 1)
    spans = [(part.box.y, part.box.bottom) if is_down else (part.box.x, part.box.right) for part in parts]
    assert spans[0][0] >= 0 and spans[-1][1] <= 80 + 1e-6
    assert all(after[0] - before[1] >= gap - 1e-6 for before, after in pairwise(spans))
    assert all(
        end - start >= p.natural.along(is_down) - 1e-6 for p, (start, end) in zip(parts, spans, strict=True)
    )
