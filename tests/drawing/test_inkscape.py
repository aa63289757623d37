"""Files that Inkscape 1.2 saved, beside its own pictures of them, and files in the form of older versions."""

import base64
import random
import re
from math import cos, pi

import pytest
from PIL import Image
from pytest import approx
from support import ROOT, place, svg
from support.drawings import Printed, differing_pixels, encoded, fault, game_with

from printkit import check_game

SAVED = ROOT / "tests" / "fixtures" / "games" / "inkscape"
ART = {f"my art/{path.name}": path.read_bytes() for path in (SAVED / "my art").iterdir()}
BLUE = encoded(Image.new("RGB", (90, 90), "blue"))
IMAGE = '<image href="{}" width="5" height="5"/>'
STRIPES = (410, 30, 590, 170)  # resvg rounds a pattern to whole pixels, so its stripes drift
NO_CHANGE = '<filter id="f"><feOffset/></filter>'


def saved(name):
    return (SAVED / f"{name}.svg").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "bitmaps"), [("shapes", 0), ("texts", 0), ("effects", 4)])
def test_the_pdf_agrees_with_inkscape(name, bitmaps):
    both = Printed(saved(name), ART).image(), Image.open(SAVED / f"{name}.png").convert("RGB")
    for image in both if name == "effects" else ():
        image.paste("white", STRIPES)
    # Inkscape sets a box's lines up to 0.4 mm higher or lower.
    assert differing_pixels(*(image.reduce(1 if name == "shapes" else 3) for image in both)) < 10
    assert [finding.code for finding in check_game(game_with(saved(name), ART))] == ["rasterised"] * bitmaps


@pytest.mark.slow
def test_a_turned_pattern_keeps_its_spacing_to_within_a_pixel():
    image = Printed(saved("effects"), ART).image().convert("L")
    edges = [x for x in range(425, 575) if image.getpixel((x, 100)) < 128 <= image.getpixel((x + 1, 100))]
    assert (edges[-1] - edges[0]) / (len(edges) - 1) == approx(20 / cos(pi / 6), abs=0.85)


@pytest.mark.parametrize("version", ["0.48", "0.91", "0.92"])
def test_older_files_keep_their_size_their_text_and_their_pictures(version):
    card = Printed(saved(version), ART)
    assert (card.piece["width"], card.piece["height"]) == approx((63, 88), abs=0.01)
    assert card.lines() == ["Oldwordsthatflowin", "theirregion", "Plaintext"]
    assert card.letters()[-9] == ("P", approx(6, abs=0.02), approx(81, abs=0.02))
    assert [card.image().getpixel((x, 710)) for x in (230, 530)] == [approx((255, 165, 0), abs=9)] * 2
    assert check_game(game_with(saved(version), ART)) == []


@pytest.mark.parametrize(("kit", "baseline"), [("scaffold", 12.2), ("harbour", 13.06)])
def test_a_template_that_was_moved_about_in_inkscape_still_fills(kit, baseline):
    files = {"icons/coin.svg": svg('<circle r="4"/>', 4, 4), "icons/fish.svg": svg('<circle r="4"/>', 4, 4)}
    card = Printed(saved(f"{kit}-moved"), files, name="Imp", cost="2", picture="fish", text="Draw a card.")
    assert "Draw a card." in card.text
    assert card.letters()[0][::2] == ("I", approx(baseline, abs=0.2))


def test_a_stack_follows_its_own_move_in_inkscape_and_not_its_childrens():
    """Each child of the new game's card was dragged aside, and then the whole stack 1 mm down."""
    cells = {"name": "Imp", "cost": "2", "picture": "fish", "colour": "red", "text": "Draw.", "flavour": "Ha"}
    starter = (ROOT / "printkit" / "scaffold" / "card.svg").read_text(encoding="utf-8")
    starter = starter.replace("icons/{{", "icons/mdi-{{")
    files = {"icons/coin.svg": svg('<circle r="4"/>', 4, 4)}
    before, after = (Printed(template, files, **cells) for template in (starter, saved("stack-moved")))
    assert after.letters() == [
        (c, approx(x, abs=0.02), approx(y + 1, abs=0.02)) for c, x, y in before.letters()
    ]
    inside = before.image().crop((50, 50, 580, 820)), after.image().crop((50, 60, 580, 830))
    assert differing_pixels(*inside) == 0


def test_a_path_that_inkscape_emptied_is_reported():
    template = (
        saved("harbour-moved").replace("</svg>", '<path d=""/></svg>').replace("icons/fish", "icons/mdi-fish")
    )
    found = fault(template, name="Imp", text="a")
    assert (found.severity, found.line) == ("warning", template.count("\n"))


@pytest.mark.parametrize(
    "link",
    [
        "my art/a b.png",
        "my%20art/a%20b.png",
        "my art\\a b.png",
        "file:///C:/Sam/my%20art/a%20b.png",
        "/home/sam/my art/a b.png",
    ],
)
def test_a_link_to_the_authors_disk_is_found_in_the_game(link):
    assert Printed(IMAGE.format(link), {"my art/a b.png": BLUE}, (10, 10)).picture() == "B. .."


def test_a_picture_in_linked_art_is_found_beside_it_under_an_effect():
    files = {"art/a.svg": svg(IMAGE.format("b.png"), 5, 5), "art/b.png": BLUE}
    body = f'{NO_CHANGE}<g filter="url(#f)">{IMAGE.format("art/a.svg")}</g>'
    assert Printed(body, files, (10, 10)).picture() == "B. .."


@pytest.mark.slow
@pytest.mark.parametrize("linked", [False, True])
def test_an_embedded_picture_may_be_large(linked):
    padded = BLUE + random.Random(0).randbytes(8_000_000)
    image = IMAGE.format("data:image/png;base64," + base64.b64encode(padded).decode())
    body, files = (IMAGE.format("a.svg"), {"a.svg": svg(image, 5, 5)}) if linked else (image, {})
    assert Printed(body, files, (10, 10)).picture() == "B. .."


def test_lines_after_an_embedded_picture_keep_their_numbers():
    wrapped = base64.encodebytes(BLUE + bytes(2000)).decode()
    found = fault(IMAGE.format(f"data:image/png;base64,{wrapped}") + '<rect width="x"/>')
    assert found.line == 2 + wrapped.count("\n")


def test_a_box_with_an_icon_looks_the_same_under_an_effect():
    text = '<text data-box="5 5 30 30" fill="red">Gain 2 [mdi-gold] for **each** '
    text += '<tspan fill="blue">{name}</tspan></text>'
    under = Printed(f'{NO_CHANGE}<g filter="url(#f)">{text}</g>')
    assert under.text == ""
    assert differing_pixels(under.image(), Printed(text).image()) == 0


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            '<meshgradient id="m"/><rect x="5" width="9" height="9" fill="url(#m)" stroke="red"/>',
            "meshgradient",
        ),
        ('<rect width="9" height="9" style="vector-effect:non-scaling-stroke"/>', "vector-effect"),
        ('<text data-box="5 5 40 9">a<tspan dx="2">bc</tspan></text>', "one by one"),
        (
            '<s:namedview xmlns:s="s" '
            'xmlns:i="http://www.inkscape.org/namespaces/inkscape">'
            "<i:page/><i:page/></s:namedview>",
            "first page",
        ),
        (
            '<flowRoot><flowRegion><rect x="5" y="5" width="40" height="40"/></flowRegion>'
            "<flowPara>a</flowPara>"
            '<flowPara style="text-align:end">b</flowPara></flowRoot>',
            "aligned",
        ),
    ],
)
def test_nothing_is_dropped_silently(body, said):
    warnings = [finding for finding in check_game(game_with(body)) if finding.severity != "note"]
    assert [(finding.code, finding.line, said in finding.message) for finding in warnings] == [
        ("svg-unsupported", 2, True)
    ]


@pytest.mark.parametrize(("name", "codes"), [("Imp", []), ("Imp of the deep", ["text-clipped"])])
def test_a_value_that_a_clip_cuts_is_reported(name, codes):
    body = '<clipPath id="c"><rect width="20" height="20"/></clipPath>'
    body += '<g clip-path="url(#c)"><text x="5" y="9">{name}</text></g>'
    assert [finding.code for finding in check_game(game_with(body, name=name))] == codes


PARTS = svg(
    '{% macro say(words) %}<text x="5" y="9">{{ words }}</text><text x="5" y="19">b</text>{% endmacro %}\n'
    "{% macro twice(words) %}{{ say(words) }}{% endmacro %}{% macro share(n) %} {{ n / 3 }} {% endmacro %}"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "given", ["'[nope]'", "'a ' ~ '[nope]'", "_('{nope}')", "row.nope", "nope", "'★'", "'wide ' ~ 'w' * 50"]
)
@pytest.mark.parametrize("macro", ["say", "twice"])
def test_a_fault_in_a_text_handed_to_a_macro_stands_at_the_call(macro, given):
    body = f"{{% import 'parts.svg' as p %}}\n\n\n{{{{ p.{macro}({given}) }}}}"
    assert place(fault(body, {"parts.svg": PARTS})) == ("card.svg", 5)


def test_what_a_macro_prints_can_be_read_as_a_number():
    body = (
        "{% import 'parts.svg' as p %}<text x='5' y='9'>{{ (p.share(-4000)|float * 3)|round|int + 3999 "
        "}}</text>"
    )
    assert re.fullmatch("[−-]1", Printed(body, {"parts.svg": PARTS}).text)
    assert fault(body.replace("share", "say"), {"parts.svg": PARTS}).code == "wrong-type"
