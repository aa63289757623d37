"""Boxes and hexagons, as a template uses them."""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import place
from support.drawings import SQUARE, Printed, fault

from printkit.template.hexagons import hex_grid, hex_patch


@pytest.mark.parametrize(
    ("region", "edges"),
    [
        ("box(5, 6, 20, 30)", (5, 6, 25, 36)),
        ("box(63, 88).inset(4)", (4, 4, 59, 84)),
        ("box(63, 88).inset(4, 6)", (6, 4, 57, 84)),
        ("box(63, 88).inset(1, 2, 3)", (2, 1, 61, 85)),
        ("box(63, 88).inset(1, 2, 3, 4)", (4, 1, 61, 85)),
        ("box(5, 5, 50, 70).rows(10, '*', 20, gap=2)[1]", (5, 17, 55, 53)),
        ("box(5, 5, 50, 70).columns('*', '4*')[1]", (15, 5, 55, 75)),
        ("box(5, 5, 50, 70).columns(2, gap=10)[1]", (35, 5, 55, 75)),
        ("box(5, 5, 50, 70).grid(5, 7)[6]", (15, 15, 25, 25)),
        ("box(5, 5, 50, 70).middle(10)", (25, 35, 35, 45)),
    ],
)
def test_a_shape_fills_its_box(region, edges):
    assert Printed(f'<rect data-box="{{{{ {region} }}}}"/>').ink() == approx(edges, abs=0.15)


@pytest.mark.parametrize(
    ("element", "edges"),
    [
        ("<circle {}/>", (15, 10, 35, 30)),
        ("<ellipse {}/>", (5, 10, 45, 30)),
        ('<line stroke="black" stroke-width="2" {}/>', (5, 19, 45, 21)),
        ('<image href="a.svg" {}/>', (15, 10, 35, 30)),
        ('<rect x="0" y="0" width="1" height="1" {}/>', (5, 10, 45, 30)),
    ],
)
def test_every_simple_element_takes_a_box(element, edges):
    card = Printed(element.format('data-box="5 10 40 20"'), {"a.svg": SQUARE})
    assert card.ink() == approx(edges, abs=0.15)


def test_a_centre_is_a_place():
    body = '<circle r="2" transform="translate({{ box(10, 20, 30, 40).centre }})"/>'
    assert Printed(body).ink() == approx((23, 38, 27, 42), abs=0.15)


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("box(63, 88).inset(40)", "no room left"),
        ("box(63, 88).rows(50, 50)", "take 100, and the box has 88"),
        ("box(63, 88).rows(0)", "0 equal parts"),
        ("box(63, 88).rows(10, 'rest')", "'rest' is no part"),
        ("box(63)", "two or four"),
        ("box(63, 88).grid(9999, 9999)", "equal parts"),
        ("hex_grid(9999, 9999, 5)", "more than"),
        ("hex_grid(0, 3, 5)", "no hexagon"),
        ("hex_grid(2, 3, 5).at(3, 1)", "column 3"),
    ],
)
def test_a_fault_names_its_line_and_its_fix(expression, words):
    found = fault(f'<g/>\n<rect data-box="{{{{ {expression} }}}}"/>')
    assert place(found) == ("card.svg", 3) and words in found.message and found.hint


def corners(cell):
    return {
        tuple(round(float(n), 2) for n in pair.split()) for pair in re.split("[MLZ]", cell.outline) if pair
    }


@given(st.integers(1, 5), st.integers(1, 5), st.booleans(), st.booleans())
def test_hexagons_touch_and_fill_the_size_that_their_grid_gives(columns, rows, flat, is_patch):
    grid = hex_patch(rows - 1, 20, flat) if is_patch else hex_grid(columns, rows, 20, flat)
    assert len(grid.cells) == (3 * rows * (rows - 1) + 1 if is_patch else columns * rows)
    xs, ys = zip(*(corner for cell in grid.cells for corner in corners(cell)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == approx((0, 0, grid.width, grid.height), abs=0.01)
    for cell in grid.cells[1:]:
        nearest = min(
            (other for other in grid.cells if other != cell), key=lambda o: math.dist(o[:2], cell[:2])
        )
        assert math.dist(nearest[:2], cell[:2]) == approx(20)
        assert len(corners(cell) & corners(nearest)) == 2


def test_a_grid_fits_a_box():
    body = (
        '{% for hex in hex_grid(2, 1, box(10, 10, 40, 60)).cells %}<path d="{{ hex.outline }}"/>{% endfor %}'
    )
    assert Printed(body).ink() == approx((10, 40 - 11.55, 50, 40 + 11.55), abs=0.2)
