"""Whatever a parser is given, it gives a result or a finding. tools/fuzz.py is the long run."""

import math
import runpy
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT
from support.drawings import fault

from printkit import Settings, UsageError
from printkit.expressions import dice
from printkit.findings import Fault
from printkit.geometry import parse_length, parse_size
from printkit.svg import attributes, stylesheets
from printkit.wording import markup

FUZZ = runpy.run_path(str(ROOT / "tools" / "fuzz.py"))
NUMBERS = st.sampled_from(FUZZ["NUMBERS"])


def texts(words):
    """Runs of a syntax's own words, odd numbers and any characters."""
    word = st.sampled_from([*words.split(), " "])
    return st.lists(word | word | NUMBERS | st.text(max_size=2), max_size=8).map("".join)


@pytest.mark.parametrize("target", FUZZ["TARGETS"])
def test_damaged_files_give_a_result_or_a_finding(target):
    def attempt(target, files):
        for finding in FUZZ["findings_for"](target, files):
            assert finding.message and (finding.code == "usage" or (finding.file and finding.hint)), finding

    whole = FUZZ["findings_for"](target, FUZZ["seed_of"](target))
    assert not [each for each in whole if each.severity == "error"]
    FUZZ["fuzz"](target, 4, 1, attempt)


@given(texts(r"* ** [ ] { } {{ }} | :+ \ a gold ."))
def test_any_text_parses_and_prints_as_typed_once_escaped(text):
    assert all(span.text for span in markup.parse(text))
    assert "".join(span.text for span in markup.parse(markup.escape(text))) == text


@given(texts("d D 2 6 - – + .."))
def test_dice(text):
    with suppress(Fault):
        assert sum(dice.sums(text).values()) == 1
    with suppress(Fault):
        assert 0 <= dice.exact_chance(text, "2d6") <= 1


@given(texts("mm in cm pt x × , . ; % − 100 63 a4 -landscape"))
def test_lengths_and_sizes(text):
    assert all(map(math.isfinite, [parse_length(text) or 0, *(parse_size(text) or ())]))
    for option in ("page", "margin", "bleed", "gap", "back_offset", "scale"):
        with suppress(UsageError):
            Settings(**{option: text})


@given(
    st.sampled_from(["rgb", "hsl", "hwb", "lab", "color"]),
    st.lists(NUMBERS | st.just("none"), min_size=4, max_size=4),
)
def test_colours(space, numbers):
    for form in ("{}({} {} {})", "{}({} {}% {}% / {})"):
        with suppress(Fault):
            assert all(0 <= each <= 1 for each in attributes.colour(form.format(space, *numbers)))


@given(
    texts('{ } {fill:red} : ; , > + * | [ ] = ( ) \\ " /* @ # . :: a fill url( :not( :nth-child( :lang( !')
)
def test_css(text):
    for read in (
        stylesheets.declarations,
        stylesheets.Stylesheet,
        lambda text: stylesheets.Stylesheet(text + "{fill:red}"),
    ):
        with suppress(Fault):
            read(text)


@pytest.mark.parametrize(
    "content",
    [
        *(
            f"<style>{each} {{ fill: red }}</style>"
            for each in ("|", ":has()", ":nth-child(+)", ":nth-child(2n-)")
        ),
        '<rect width="9" height="9" fill="hsl(20 1e999% 50%)"/>',
        '<rect width="9" height="9" fill="rgb(DIGITS, 0, 0)"/>',
        '<rect width="9" height="9" style="stroke-width: DIGITS"/>',
        '<style>rect { stroke-width: DIGITS }</style><rect width="9" height="9"/>',
    ],
)
def test_what_once_crashed_is_a_finding(content):
    finding = fault(content.replace("DIGITS", "9" * 5000) + '<circle cx="9" cy="9" r="5"/>')
    assert (finding.code, finding.line) == ("svg", 2)
