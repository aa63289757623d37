"""Whatever a parser is given, it gives a result or a finding. tools/fuzz.py is the long run."""

import math
import os
import runpy
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from lxml import etree
from support import ROOT
from support.drawings import fault

from printkit import Settings, UsageError
from printkit.expressions import dice
from printkit.findings import Fault
from printkit.geometry import parse_length, parse_size
from printkit.svg import attributes, stylesheets
from printkit.wording import markup

FUZZ = runpy.run_path(str(ROOT / "tools" / "fuzz.py"))
MUTATIONS = int(os.environ.get("PRINTKIT_MUTATIONS", "4"))
NUMBERS = st.sampled_from(FUZZ["NUMBERS"])


def texts(words):
    """Runs of a syntax's own words, odd numbers and any characters."""
    word = st.sampled_from([*words.split(), " "])
    return st.lists(word | word | NUMBERS | st.text(max_size=2), max_size=8).map("".join)


@pytest.mark.slow
@pytest.mark.parametrize("target", FUZZ["TARGETS"])
def test_damaged_files_give_a_result_or_a_finding(target):
    def attempt(target, files):
        for finding in FUZZ["findings_for"](target, files):
            assert finding.message and (finding.code == "usage" or (finding.file and finding.hint)), finding

    whole = FUZZ["findings_for"](target, FUZZ["seed_of"](target))
    assert not [finding for finding in whole if finding.severity == "error"]
    FUZZ["fuzz"](target, MUTATIONS, 1, attempt)


@pytest.mark.slow
@given(texts(r"* ** [ ] { } {{ }} | :+ \ a gold ."))
def test_any_text_parses_and_prints_as_typed_once_escaped(text):
    assert all(span.text for span in markup.parse(text))
    assert "".join(span.text for span in markup.parse(markup.escape(text))) == text


def result_of(read, *arguments):
    """None stands for a finding, which needs a message and a hint. Any other exception fails the test."""
    try:
        return read(*arguments)
    except Fault as refusal:
        assert refusal.message and refusal.hint
        return None


# In these tests an example gives the result that it must have. Generated input has none, and may be refused.
@given(texts("d D 2 6 - – + .."), st.none())
@example("2d6", {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)})
@example("d2", {1: 0.5, 2: 0.5})
def test_any_dice_have_chances_that_add_up_or_are_refused(text, expected):
    chances = result_of(dice.sums, text)
    assert chances is None or sum(chances.values()) == 1
    assert expected in (None, chances)


@given(texts("d D 2 6 - – + .."), st.none())
@example("7", Fraction(1, 6))
@example("2-6", Fraction(15, 36))
def test_any_roll_has_a_chance_or_is_refused(text, expected):
    chance = result_of(dice.exact_chance, text, "2d6")
    assert chance is None or 0 <= chance <= 1
    assert expected in (None, chance)


@given(texts("mm in cm pt x × , . ; % − 100 63 a4 -landscape"), st.none())
@example("2cm", (20, None))
@example("63x100mm", (None, (63, 100)))
def test_any_length_or_size_is_finite_or_is_refused(text, expected):
    assert expected in (None, (parse_length(text), parse_size(text)))
    assert all(map(math.isfinite, [parse_length(text) or 0, *(parse_size(text) or ())]))
    for option in ("page", "margin", "bleed", "gap", "back_offset", "scale"):
        with suppress(UsageError):
            Settings(**{option: text})


@given(
    st.sampled_from(["rgb", "hsl", "hwb", "lab", "color"]),
    st.lists(NUMBERS | st.just("none"), min_size=4, max_size=4),
    st.none(),
)
@example("rgb", [255, 0, 0, 1], (1, 0, 0, 1))
@example("hsl", [120, 100, 50, 1], (0, 1, 0, 1))
def test_any_colour_is_in_range_or_is_refused(space, numbers, expected):
    forms = "{}({} {} {})", "{}({} {}% {}% / {})"
    colours = [result_of(attributes.colour, form.format(space, *numbers)) for form in forms]
    assert all(0 <= channel <= 1 for colour in colours for channel in (colour or ())[:4])
    assert expected is None or expected in [colour and colour[:4] for colour in colours]


CSS = texts('{ } {fill:red} : ; , > + * | [ ] = ( ) \\ " /* @ # . :: a fill url( :not( :nth-child( :lang( !')
RED = (("fill", "red"),)


@given(CSS, st.none())
@example("fill: red;", RED)
def test_any_style_attribute_is_read_or_is_refused(text, expected):
    assert expected in (None, result_of(stylesheets.declarations, text))


@given(CSS | CSS.map(lambda selector: selector + "{fill:red}"), st.none())
@example("a {fill:red}", RED)
@example("b {fill:blue} a:not(.b) {fill:red}", RED)
def test_any_style_sheet_is_matched_or_is_refused(text, expected):
    sheet, element = result_of(stylesheets.Stylesheet, text), etree.Element("a")
    assert expected in (None, sheet and sheet.matches_in(element)[element])


@pytest.mark.parametrize(
    "content",
    [
        *(
            f"<style>{selector} {{ fill: red }}</style>"
            for selector in ("|", ":has()", ":nth-child(+)", ":nth-child(2n-)")
        ),
        '<rect width="9" height="9" fill="hsl(20 1e999% 50%)"/>',
        '<rect width="9" height="9" fill="rgb(DIGITS, 0, 0)"/>',
        '<rect width="9" height="9" style="stroke-width: DIGITS"/>',
        '<style>rect { stroke-width: DIGITS }</style><rect width="9" height="9"/>',
    ],
)
def test_what_once_crashed_is_a_finding(content):
    finding = fault(content.replace("DIGITS", "9" * 5000) + '<circle cx="9" cy="9" r="5"/>')
    assert finding.code in ("svg", "svg-unsupported") and finding.line == 2
