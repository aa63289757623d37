"""Dice tables of any NdM, against rolling every combination."""

import json
import re
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run
from support.rules import dungeon

from printkit import check_game

FIRST_LINE = 6
WEATHER = "  rain: 2-5\n  wind: 6-8\n  sun: 9-12\n"


@st.composite
def tables(draw, slips):
    """Dice, every throw's sum, and ranges that cover them but for so many slips."""
    count, sides = draw(st.integers(1, 4)), draw(st.sampled_from([2, 3, 4, 6, 8, 10]))
    throws = [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
    cuts = draw(st.sets(st.integers(count + 1, count * sides), max_size=4))
    ranges = [(low, end - 1) for low, end in pairwise([count, *sorted(cuts), count * sides + 1])]
    for _ in range(slips):
        index = draw(st.integers(0, len(ranges) - 1))
        ranges[index] = tuple(sorted(max(0, end + draw(st.integers(-2, 2))) for end in ranges[index]))
    return f"{count}d{sides}", throws, ranges


def written(dice, ranges):
    lines = "".join(f"  w{index}: {low}-{high}\n" for index, (low, high) in enumerate(ranges))
    rule = f"it: {{check: dice, dice: {dice}, rolls: values.weather.*}}"
    return dungeon(rule, ("values.yaml", WEATHER, lines))


def named(findings, code):
    """The sums that the errors of one code speak of."""
    said = (
        re.search(r"(?:roll of|cannot give) (.*?)(?: gives|, but)", finding.message) for finding in findings
    )
    spans = [match[1] for match, finding in zip(said, findings, strict=True) if finding.code == code]
    pairs = re.findall(r"(\d+)(?:-(\d+))?", " ".join(spans))
    return {total for low, high in pairs for total in range(int(low), int(high or low) + 1)}


@pytest.mark.slow
@settings(max_examples=25)
@given(tables(slips=2))
def test_every_gap_overlap_and_impossible_roll_is_named(table):
    dice, throws, ranges = table
    covered = [total for low, high in ranges for total in range(low, high + 1)]
    errors = [finding for finding in check_game(written(dice, ranges)) if finding.severity == "error"]
    assert named(errors, "dice-gap") == set(throws) - set(covered)
    assert named(errors, "dice-overlap") == {total for total in set(throws) if covered.count(total) > 1}
    assert named(errors, "dice-impossible") == set(covered) - set(throws)
    assert all(finding.file.endswith("values.yaml") and finding.line >= FIRST_LINE - 1 for finding in errors)


@pytest.mark.slow
@settings(max_examples=25)
@given(tables(slips=1))
def test_the_range_that_a_hint_offers_mends_the_table(table):
    dice, throws, ranges = table
    for finding in check_game(written(dice, ranges))[:1]:
        offer = re.search(r"write (\d+)(?:-(\d+))? here", finding.hint)
        ranges[finding.line - FIRST_LINE] = int(offer[1]), int(offer[2] or offer[1])
    assert sorted(total for low, high in ranges for total in range(low, high + 1)) == sorted(set(throws))


@pytest.mark.slow
@settings(max_examples=25)
@given(tables(slips=0))
def test_a_sound_table_has_the_odds_of_its_throws(table):
    dice, throws, ranges = table
    result = run("odds", written(dice, ranges), "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    shares = json.loads(result.stdout)["rolls"][0]["tables"][0]["shares"]
    counts = [sum(low <= total <= high for total in throws) for low, high in ranges]
    assert [Fraction(share["fraction"]) for share in shares] == [Fraction(n, len(throws)) for n in counts]
