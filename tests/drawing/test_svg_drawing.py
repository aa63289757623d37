"""Shapes, styles and effects, judged by pictures typed as text and by a second renderer."""

import pytest
from pytest import approx
from support import svg
from support.drawings import Printed, by_resvg, differing_pixels, fault, game_with

from printkit import check_game

CELL = '<rect width="5" height="5"{}/>'
ALL = '<rect width="15" height="10"{}/>'
FADE = '<linearGradient id="f"><stop offset=".3"/><stop offset=".7" stop-opacity="0"/></linearGradient>'
RED = '<linearGradient id="f"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>'

# A pattern needs the rasteriser, though this one is plain red.
TILED = (
    '<pattern id="f" width="99" height="99" patternUnits="userSpaceOnUse">'
    '<path d="M0 0h99v99H0z" fill="red"/></pattern>'
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "picture"),
    [
        (CELL.format(' transform="translate(10 5)"'), "... ..#"),
        (CELL.format(' style="transform:translate(5px, 5px)"'), "... .#."),
        ('<rect x="33.3%" width="18.9px" height="1.25em"/>', ".## ..."),
        (CELL.format(' fill="rgb(255 0 0 / 50%)"'), "r.. ..."),
        (CELL.format(' fill="#ff000080"'), "r.. ..."),
        (CELL.format(' color="blue" fill="currentColor"'), "B.. ..."),
        (CELL.format(' fill="transparent"'), "... ..."),
        ('<g fill="red">' + CELL.format(' fill="blue" style="fill:inherit"') + "</g>", "R.. ..."),
        ("<style>.a{fill:red}rect{fill:blue}</style>" + CELL.format(' class="b a" fill="#000"'), "R.. ..."),
        ("<style>#a{fill:red}</style>" + CELL.format(' id="a" style="fill:blue"'), "B.. ..."),
        (
            "<style>g > *{fill:red!important}</style><g>" + CELL.format(' style="fill:blue"') + "</g>",
            "R.. ...",
        ),
        ('<g opacity=".5" fill="red">' + CELL.format("") * 2 + "</g>", "r.. ..."),
        ('<g display="none">' + ALL.format("") + "</g>", "... ..."),
        (
            '<g visibility="hidden">' + ALL.format("") + CELL.format(' visibility="visible"') + "</g>",
            "#.. ...",
        ),
        (FADE + ALL.format(' fill="red"') + ALL.format(' fill="url(#f)"'), "#?R #?R"),
        (
            f'{RED}<g transform="translate(5 5)" opacity=".5">' + CELL.format(' fill="url(#f)"') + "</g>",
            "... .r.",
        ),
    ],
)
def test_picture(body, picture):
    assert Printed(body, size=(15, 10)).picture() == picture


SCENES = {
    "shapes": """<rect x="2" y="2" width="12" height="8" rx="3"/><circle cx="22" cy="7" r="10%"/>
        <ellipse cx="33" cy="7" rx="5" ry="2"/><polygon points="2,14 14,14 8,24"/>
        <g fill="none" stroke="red" stroke-width="2"><polyline points="18 14 24 22 28 14"/>
        <line x1="32" y1="14" x2="36" y2="24" stroke-linecap="round"/>
        <path d="M2 32h36" stroke-dasharray="4 2 1" stroke-dashoffset="1"/></g>""",
    "paths": """<path d="M5 5h8v8zl-3 9h4zq9-6 12 0t9 0" fill="none" stroke="blue"/>
        <path d="M20 20a6 4 30 1110 5c2 5-5 8-6 8s-5-1-4-4z"/><path d="M2 20h14v14H2zm3 3h8v8H5z"
        fill-rule="evenodd"/><path d="M3e1 1e1h.5.5 4v4z"/>""",
    "transforms": """<g transform="translate(20,20) rotate(30) scale(2 -1)"><rect width="6" height="4"
        transform="skewX(20)" stroke="red"/></g><rect width="9" height="4" transform="rotate(90 5 9)"/>
        <rect width="5" height="5" transform="matrix(1 .3 0 1 4 28)"/>""",
    "use": """<defs><rect id="r" width="5" height="5"/><symbol id="s" viewBox="0 0 2 2"><circle r="2"/>
        </symbol><svg id="v" viewBox="0 0 1 1"><rect width="1" height="1"/></svg></defs>
        <use href="#r" x="3" y="3" fill="red" transform="scale(2)"/><use href="#s" x="20" width="16"
        height="8"/><use href="#v" x="25" y="25" width="6" height="6"/><svg x="2" y="22" width="16"
        height="8" viewBox="0 0 4 4" preserveAspectRatio="xMinYMax slice">
        <circle cx="2" cy="2" r="2"/></svg>""",
    "clips": """<clipPath id="c"><circle cx="9" cy="9" r="7"/></clipPath><clipPath id="b"
        clipPathUnits="objectBoundingBox"><rect width=".5" height=".5"/></clipPath>
        <g clip-path="url(#c)" transform="translate(3 0)"><rect width="12" height="30"/></g>
        <rect x="20" y="20" width="18" height="18" clip-path="url(#b)" fill="blue"/>""",
    "paint": """<rect x="5" y="5" width="12" height="12" fill="blue" stroke="red" stroke-width="6"
        stroke-opacity=".5"/><rect x="25" y="5" width="9" height="9" fill="white" stroke="black"
        stroke-width="5" paint-order="stroke" stroke-linejoin="bevel"/>""",
    "effects": """<defs><filter id="f"><feGaussianBlur stdDeviation=".5"/></filter><mask id="m"><circle
        cx="30" cy="9" r="6" fill="white"/></mask><pattern id="p" width="4" height="4"
        patternUnits="userSpaceOnUse"><rect width="2" height="4"/></pattern><marker id="k"><rect width="3"
        height="3"/></marker><rect id="r" width="12" height="12" fill="url(#p)"/></defs>
        <g fill="red" transform="rotate(5)"><rect x="4" y="4" width="9" height="9" filter="url(#f)"/></g>
        <rect x="20" width="12" height="20" mask="url(#m)"/><use href="#r" x="3" y="24"/>
        <path d="M22 30h9" stroke="blue" marker-end="url(#k)"/>""",
}


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_the_pdf_agrees_with_another_renderer(scene):
    ours = Printed(SCENES[scene], size=(40, 40)).image()
    assert differing_pixels(ours, by_resvg(svg(SCENES[scene], 40, 40), 400)) == 0


@pytest.mark.parametrize(
    ("size", "mm"),
    [
        ('width="2.5in" height="3.5in" viewBox="0 0 750 1050"', (63.5, 88.9)),
        ('width="6.3cm" viewBox="0 0 63 88"', (63, 88)),
        ('width="180pt" height="252pt"', (63.5, 88.9)),
        ('width="240" height="336"', (63.5, 88.9)),
        ('width="100%" height="100%" viewBox="10 10 240 336"', (63.5, 88.9)),
    ],
)
def test_the_size_of_a_piece(size, mm):
    piece = Printed(f'<svg xmlns="http://www.w3.org/2000/svg" {size}/>').piece
    assert (piece["width"], piece["height"]) == approx(mm, abs=0.01)


def test_an_effect_is_noted_and_leaves_the_rest_as_text():
    body = TILED + ALL.format(' fill="url(#f)"') + '\n<text x="5" y="20">Imp</text>'
    found = fault(body)
    assert (found.severity, found.code, found.line) == ("note", "rasterised", 2)
    assert Printed(body).text == "Imp"


def test_an_effect_needs_no_namespace():
    template = f'<svg width="15mm" height="10mm" viewBox="0 0 15 10">{TILED}' + CELL.format(' fill="url(#f)"')
    assert Printed("", {"card.svg": template + "</svg>"}, (15, 10)).picture() == "R.. ..."


def test_an_icon_under_an_effect_keeps_the_colour_around_it():
    icon = svg(
        '<mask id="m"><rect width="9" height="9" fill="#fff"/></mask>' + CELL.format(' mask="url(#m)"'), 5, 5
    )
    image = '<image href="icons/a.svg" width="5" height="5" color="blue"/>'
    assert Printed(image, {"icons/a.svg": icon}, (10, 10)).picture() == "B. .."


@pytest.mark.parametrize("content", ['fill="url(#f)">{}', '><tspan fill="url(#f)">{}</tspan>'])
def test_rasterised_text_matches_vector_text(content):
    text = f'<text x="3" y="12" font-size="9" {content.format("a **bold** {name}")}</text>'
    rasterised, vector = Printed(TILED + text), Printed(text.replace("url(#f)", "red"))
    assert differing_pixels(rasterised.image(), vector.image()) == 0


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<text x="5" y="9" fill="url(#f)">a★</text>', "missing-glyph"),
        (f'<text x="5" y="9" fill="url(#f)">{"wide " * 20}</text>', "overflow"),
        (f'<text data-box="5 5 9 9" fill="url(#f)">{"wide " * 20}</text>', "overflow"),
        (CELL.format(' fill="url(#lost)"'), "svg"),
        (CELL.format(' id="r" fill="url(#r)"'), "nothing-visible"),
    ],
)
def test_an_effect_hides_no_fault(body, code):
    assert [
        finding.code for finding in check_game(game_with(TILED + body)) if finding.severity != "note"
    ] == [code]
