"""What Illustrator, Affinity and Figma write prints as they show it, or gets a finding."""

import random
import re

import pytest
from PIL import Image
from pytest import approx
from support import GAME_YAML, svg
from support.drawings import Printed, by_resvg, differing_pixels, encoded, fault, game_with

from printkit import check_game

CELL = '<rect width="5" height="5"{}/>'
OPEN = '<svg xmlns="http://www.w3.org/2000/svg" '
ILLUSTRATOR = '<?xml version="1.0"?>\n<!-- Generator: Adobe Illustrator 27.0.0, SVG Export Plug-In -->\n'
ENTITIES = (
    '<?xml version="1.0"?>\n<!DOCTYPE svg [\n<!ENTITY ns "http://ns.example/">\n<!ENTITY st "fill:red">]>\n'
)
HALVES = '<stop offset=".5" stop-color="red"/><stop offset=".5" stop-color="blue"/>'
SPRITES = svg(
    '<style>.gem{fill:blue}</style><filter id="f"><feOffset/></filter>'
    f"""<defs><g id="gem" class="gem">{CELL.format("")}</g>{CELL.format(' id="bare"')}"""
    f"""{CELL.format(' id="soft" filter="url(#f)"')}</defs>"""
)


def codes(content, files=None):
    return [found.code for found in check_game(game_with(content, files))]


def pdf_objects(printed):
    return (printed.output.folder / "white.pdf").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "picture"),
    [
        (CELL.format(' style="fill:red;fill:color(display-p3 0 0 1)"'), "R.. ..."),
        (CELL.format(' fill="red" style="fill:oklch(50% .2 20)"'), "R.. ..."),
        (CELL.format(' fill="url(#lost) blue"'), "B.. ..."),
        ("<style>:root{--a:blue}rect{fill:var(--a)}</style>" + CELL.format(""), "B.. ..."),
        (CELL.format(' style="fill:var(--none,var(--nor,red))"'), "R.. ..."),
        ("<style>@media print{rect{fill:red}}</style>" + CELL.format(""), "R.. ..."),
        (
            '<g clip-rule="evenodd"><clipPath id="c"><path d="M0 0h15v10H0zM5 0h5v5H5z"/></clipPath></g>'
            '<rect width="15" height="10" clip-path="url(#c)"/>',
            "#.# ###",
        ),
        (f'<symbol id="s" opacity=".5">{CELL.format("")}</symbol><use href="#s" fill="red"/>', "r.. ..."),
        ('<symbol id="s"><rect width="15" height="5"/></symbol><use href="#s" width="10"/>', "##. ..."),
        (
            f"""<defs>{CELL.format(' id="r" fill="context-stroke"')}</defs>"""
            '<use href="#r" stroke-width="0" stroke="red"/>',
            "R.. ...",
        ),
        ('<use href="sprites.svg#gem" x="5" fill="red"/>', ".B. ..."),
        ('<use href="sprites.svg#bare" transform="translate(10 5)" fill="red"/>', "... ..R"),
        (
            '<path d="M0 2.5h15" stroke="red" stroke-width="5" font-size="5" stroke-dasharray="1em"/>',
            "R.R ...",
        ),
        (
            '<path d="M0 2.5h15" stroke="red" stroke-width="5" pathLength="3" stroke-dasharray="1"/>',
            "R.R ...",
        ),
        ('<path d="M0 2.5h15" stroke="red" stroke-width="39%" stroke-dasharray="39%"/>', "R.R ..."),
        (CELL.format(' transform="rotate(180)" transform-origin="center"'), "... ..#"),
        (CELL.format(' fill="red"') + CELL.format(' fill="blue" style="mix-blend-mode:multiply"'), "#.. ..."),
        (
            f'<linearGradient id="g">{HALVES}</linearGradient><rect width="10" height="5" fill="url(#g)"/>',
            "RB. ...",
        ),
        (
            f'<linearGradient id="h">{HALVES}</linearGradient><linearGradient id="g" href="#h" x2="10" '
            'gradientUnits="userSpaceOnUse" spreadMethod="repeat"/>'
            '<path d="M0 7.5h15" stroke="url(#g)" stroke-width="5"/>',
            "... RBR",
        ),
        (
            f"""<switch>{CELL.format(' systemLanguage="de"')}"""
            f"""{CELL.format(' x="5" systemLanguage="fr, en-GB"')}</switch>""",
            ".#. ...",
        ),
    ],
)
def test_it_prints_as_vector_with_no_finding(body, picture):
    printed = Printed(body, {"sprites.svg": SPRITES}, (15, 10))
    assert printed.picture() == picture
    assert b"/Subtype /Image" not in pdf_objects(printed)
    assert check_game(game_with(body, {"sprites.svg": SPRITES}, (15, 10))) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "picture"),
    [
        ('<use href="sprites.svg#soft" x="10" y="5" fill="red"/>', "... ..R"),
        (
            '<filter id="f"><feOffset/></filter>'
            + CELL.format(' style="--a:red;fill:var(--a);filter:url(#f)"'),
            "R.. ...",
        ),
    ],
)
def test_an_effect_sees_what_the_rasteriser_cannot_read(body, picture):
    assert Printed(body, {"sprites.svg": SPRITES}, (15, 10)).picture() == picture


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (CELL.format(' stroke-widht="2"'), "did you mean 'stroke-width'?"),
        (CELL.format(' style="backdrop-filter:blur(2px)"'), "'backdrop-filter' is not applied"),
        (CELL.format(' style="fill:blak"'), "'blak' is not a colour, so this fill is not applied"),
        (CELL.format(' style="fill red"'), "cannot be read"),
        (CELL.format(' style="fill:var(--ink)"'), "--ink has no value"),
        (CELL.format(' style="--a:var(--a);fill:var(--a)"'), "holds itself"),
        (CELL.format(' stroke-linecap="rounded"'), "did you mean 'round'?"),
        (CELL.format(' clip-path="circle()"'), "is not applied"),
        ("<style>a::{fill:red}</style>" + CELL.format(""), "its rule is not applied"),
        ('<text x="5" y="9" font-family="Play" font-variant="unicase">Ab</text>', "has no such variant"),
        ('<text data-box="5 5 50 20">a\n<tspan text-anchor="end">b</tspan></text>', "aligned as the first"),
    ],
)
def test_what_is_not_drawn_is_named(body, said):
    found = fault(body)
    assert (found.severity, found.code) == ("warning", "svg-unsupported")
    assert said in f"{found.message} {found.hint}"


def test_what_means_nothing_on_paper_is_passed_over():
    style = "cursor:pointer;-inkscape-stroke:none;enable-background:new;vector-effect:none;isolation:auto"
    assert codes(CELL.format(f' xmlns:s="s" s:id="Box" data-name="Box" aria-label="a" style="{style}"')) == []


@pytest.mark.parametrize(
    ("template", "mm"),
    [
        (f'{ILLUSTRATOR}{OPEN}x="0px" y="0px" viewBox="0 0 180 252"/>', (63.5, 88.9)),
        (f'{ILLUSTRATOR}{OPEN}width="180px" height="252px"/>', (63.5, 88.9)),
        (f'{ILLUSTRATOR}{OPEN}width="50mm" height="70mm" viewBox="0 0 180 252"/>', (50, 70)),
        (
            f'{OPEN}xmlns:i="http://www.inkscape.org/namespaces/inkscape" width="240" height="336"/>',
            (63.5, 88.9),
        ),
    ],
)
def test_a_size_in_pixels_is_its_makers(template, mm):
    piece = Printed(template).piece
    assert (piece["width"], piece["height"]) == approx(mm, abs=0.01)
    assert codes(template) == []


@pytest.mark.parametrize(
    "size", ['width="180" height="252"', 'width="100%" height="100%" viewBox="0 0 744 1039"']
)
def test_a_size_that_cannot_be_known_names_the_key_that_gives_it(size):
    found = fault(f"{OPEN}{size}/>")
    assert (found.severity, found.code) == ("warning", "no-size") and "size:" in found.hint
    assert codes(f"{OPEN}{size}/>", {"game.yaml": GAME_YAML.replace("each:", "size: 63x88, each:")}) == []


@pytest.mark.parametrize("is_linked", [False, True])
def test_plain_entities_are_expanded(is_linked):
    drawing = ENTITIES + svg(CELL.format(' xmlns:i="&ns;" style="&st;"'), 10, 10)
    content = '<image href="a.svg" width="10" height="10"/>' if is_linked else drawing
    assert Printed(content, {"a.svg": drawing}, (10, 10)).picture() == "R. .."


def test_entities_cannot_fill_the_memory():
    drawing = f'<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "{"a" * 10_000}">]>' + svg("&a;" * 3_000)
    assert fault(drawing).code == "limit"


def test_a_file_that_uses_itself_is_refused():
    loop = svg('<g id="a"><use href="loop.svg#a"/></g>')
    assert codes('<use href="loop.svg#a"/>', {"loop.svg": loop}) == ["limit"]


@pytest.mark.parametrize(
    ("attributes", "font"),
    [
        ("""font-family="'FiraSans-Italic'\"""", "FiraSans-Italic"),
        ("""font-family="FiraSans-Bold, 'Fira Sans'" font-weight="700\"""", "FiraSans-Bold"),
        ('font-family="Fira Sans Condensed Light"', "FiraSansCondensed-Light"),
        ('font-stretch="condensed"', "FiraSansCondensed-Regular"),
        ('font-family="Play" font-style="italic"', "Play-Regular-Slanted"),
        ('font-weight="bolder"', "FiraSans-Bold"),
    ],
)
def test_the_font_that_is_meant(attributes, font):
    body = f'<text x="5" y="20" {attributes}>Lantern</text>'
    plain = set(re.findall(rb"/FontName /\w+\+([\w-]+)", pdf_objects(Printed(CELL.format("")))))
    assert set(re.findall(rb"/FontName /\w+\+([\w-]+)", pdf_objects(Printed(body)))) == {
        *plain,
        font.encode(),
    }
    assert codes(body) == []


def test_a_made_up_italic_leans():
    upright, leaning = (
        Printed(f'<text x="5" y="30" font-size="30" font-family="Play" font-style="{style}">I</text>').ink()
        for style in ("normal", "italic")
    )
    assert leaning[2] - upright[2] == approx(0.2 * (upright[3] - upright[1]), abs=0.3)


@pytest.mark.parametrize("style", ["font-variant:small-caps", "font-feature-settings:'smcp'"])
def test_small_capitals_have_no_tails(style):
    printed = Printed(f'<text x="5" y="30" font-size="20" style="{style}">gp</text>')
    assert printed.ink()[3] == approx(30, abs=0.4) and printed.text == "gp"


def test_a_missing_font_is_one_finding():
    lines = "\n".join(f'<text x="6" y="{y}" font-family="Nowhere">Line</text>' for y in (10, 20, 30))
    found = fault(lines)
    assert (found.code, found.line) == ("unknown-font", 2) and "2 other places" in found.message


def test_the_first_tspan_anchors_its_text():
    left, _, right, _ = Printed('<text x="31.5" y="20"><tspan text-anchor="middle">HOH</tspan></text>').ink()
    assert (left + right) / 2 == approx(31.5, abs=0.15)


def test_each_letter_stands_where_its_list_says():
    printed = Printed('<text x="5" y="20">a<tspan x="10 20" y="20 30" dx="0 2">b c</tspan></text>')
    (a, b, c) = printed.letters()
    assert (a, b, c[::2]) == (("a", 5, 20), ("b", 10, 20), ("c", 30)) and c[1] == approx(23.06, abs=0.02)


def test_a_tspan_that_drops_starts_a_line_of_its_box():
    body = '<text data-box="6 6 51 20">Rules.<tspan x="6" dy="6">Flavour.</tspan></text>'
    assert Printed(body).lines() == ["Rules.", "Flavour."]


def test_text_keeps_its_gradient_and_stays_text():
    body = f'<linearGradient id="g">{HALVES}</linearGradient>'
    body += '<text x="5" y="30" font-size="20" fill="url(#g)">HH</text>'
    printed = Printed(body)
    assert printed.text == "HH" and printed.ink("R")[2] < printed.ink("B")[0]


def test_contrast_is_judged_where_the_text_stands_on_a_gradient():
    fade = '<linearGradient id="g"><stop/><stop offset="1" stop-color="#fff"/></linearGradient>'
    ground = f'{fade}<rect width="63" height="88" fill="url(#g)"/>'
    assert [codes(f'{ground}<text x="{x}" y="20">Imp</text>') for x in (4, 50)] == [["low-contrast"], []]


def test_a_small_effect_on_a_large_board():
    body = '<filter id="f"><feOffset/></filter>'
    body += '<rect x="20" y="30" width="10" height="10" fill="red" filter="url(#f)"/>'
    printed = Printed(body, size=(900, 900), settings={"page": "950x950"})
    assert printed.image(1).getpixel((25, 35)) == (255, 0, 0)
    assert printed.image(1).getpixel((31, 35)) == printed.image(1).getpixel((25, 28)) == (255, 255, 255)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="grey.png" width="5" height="5"/>',
        '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>' + CELL.format(' filter="url(#f)"'),
        '<radialGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></radialGradient>'
        + CELL.format(' fill="url(#g)"'),
    ],
)
def test_grey_takes_black_ink_alone(body):
    grey = Image.new("RGBA", (60, 60), (40, 40, 40, 200))
    grey.paste((255, 0, 0, 0), (0, 0, 10, 10))
    data = pdf_objects(Printed(body, {"grey.png": encoded(grey)}))
    assert b"/DeviceGray" in data and b"/SMask" in data and b"/DeviceRGB" not in data


def random_drawing(seed):
    draw = random.Random(seed)

    def number(low=2, high=38):
        return round(draw.uniform(low, high), 1)

    def colour():
        return f"#{draw.randrange(4096):03x}"

    def maybe(*attributes):
        return "".join(f" {attribute}" for attribute in attributes if draw.random() < 0.35)

    def paint():
        return draw.choice([colour(), "none", "url(#g0)", "url(#g1)", "currentColor"])

    def styled():
        return maybe(
            f'fill="{paint()}"',
            f'style="stroke:{paint()}"',
            f'stroke-width="{number(1, 3)}"',
            f'stroke-linejoin="{draw.choice(["round", "bevel"])}"',
            f'color="{colour()}"',
            f'opacity="{number(0.4, 1)}"',
            f'fill-opacity="{number(0.4, 1)}"',
            'fill-rule="evenodd"',
            f'transform="rotate({number(0, 90)} 20 20) scale({number(0.7, 1.2)} 1)"',
            draw.choice(['class="a"', 'clip-path="url(#c)"']),
        )

    def element(depth):
        points = " ".join(str(number()) for _ in range(10))
        box = f'x="{number(0, 20)}" y="{number(0, 20)}" width="{number(8, 20)}" height="{number(8, 20)}"'
        match draw.randrange(6 if depth else 5):
            case 0:
                return f'<rect {box} rx="{number(0, 4)}"{styled()}/>'
            case 1:
                return f'<ellipse cx="{number()}" cy="{number()}" rx="{number(4, 12)}" ry="6"{styled()}/>'
            case 2:
                return f'<polygon points="{points}"{styled()}/>'
            case 3:
                return f'<path d="M9 9Q{" ".join(points.split()[:8])}z"{styled()}/>'
            case 4:
                return f'<use href="#s" {box}{styled()}/>'
        return f"<g{styled()}>{element(depth - 1)}{element(depth - 1)}</g>"

    def gradient(index, kind, place):
        stops = "".join(
            f"""<stop offset="{offset}" stop-color="{colour()}"{maybe('stop-opacity=".3"')}/>"""
            for offset in sorted(number(0, 1) for _ in range(3))
        )
        more = maybe(f'spreadMethod="{draw.choice(["reflect", "repeat"])}"', 'gradientTransform="skewX(20)"')
        return f'<{kind}Gradient id="g{index}" {place}{more}>{stops}</{kind}Gradient>'

    return (
        f"<style>.a{{fill:{colour()}}}</style>"
        + gradient(0, "linear", f'x2="{number(0.4, 1)}" y2="{number(0, 1)}"')
        + gradient(1, "radial", f'r="{number(0.4, 0.7)}" fx="{number(0.4, 0.6)}"')
        + f'<clipPath id="c"><circle cx="20" cy="20" r="{number(9, 18)}"/></clipPath>'
        + '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>'
        + "".join(element(2) for _ in range(4))
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_a_generated_drawing_agrees_with_resvg(seed):
    body = random_drawing(seed)
    printed = Printed(body, size=(40, 40))
    assert differing_pixels(printed.image(), by_resvg(svg(body, 40, 40), 400)) < 10
    assert b"/Subtype /Image" not in pdf_objects(printed)
