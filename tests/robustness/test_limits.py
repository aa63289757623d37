"""Each limit of docs/limits.md, just below and just above.

A limit that takes long to reach is lowered here. tools/try_limits.py tries them all at their real values.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from support import GAME_YAML, place, svg
from try_limits import CASES, card, checked_folder, repeated, rows

from printkit import check_game, limits
from printkit.expressions import budget

# What the limit is lowered to, and the sizes that then pass and fail.
LOWERED = {
    "aliases": (2000, 18, 21),
    "zip": (10_000, 10_000, 10_001),
    "zip-files": (20, 20, 21),
    "pieces": (50, 50, 51),
    "pixels": (10_000, 100, 101),
    "elements": (50, 50, 51),
    "linked-elements": (50, 7, 8),
    "segments": (50, 978, 979),
    "game-elements": (3000, 3, 4),
    "game-steps": (500_000, 4, 6),
    "trades": (100, 99, 100),
}
# These have tests of their own below.
EFFECTS = {"effect-time", "effect-memory"}
SLOW = set("file workbook sheet texts letters tiles placeholders rulebook-output picks starts".split())


def errors(folder):
    return [finding for finding in check_game(checked_folder(folder)) if finding.severity == "error"]


def test_every_limit_has_a_case():
    # The limit on an edit is tried with the studio.
    assert {"TYPED_BYTES", *(case.limit for case in CASES.values())} == set(filter(str.isupper, vars(limits)))


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in CASES if name not in EFFECTS],
)
def test_just_below_and_just_above(game, monkeypatch, name):
    case = CASES[name]
    below, above = case.below, case.above
    if name in LOWERED:
        lowered, below, above = LOWERED[name]
        monkeypatch.setattr(limits, case.limit, lowered)
    assert errors(case.given(game(case.files(below), "below"))) == []
    (found,) = errors(case.given(game(case.files(above), "above")))
    assert found.code == case.code
    assert found.file and found.hint


DOUBLED = (
    "{% set n = namespace(a=(1, 1), b=(1, 1)) %}{% for i in range(60) %}{% set n.a = (n.a, n.a) %}{% set "
    "n.b = (n.b, n.b) %}{% endfor %}"
)
GROWN = "{{% set n = namespace(a={}) %}}{{% for i in range(99) %}}{{% set n.a = {} %}}{{% endfor %}}"
RUNAWAYS = [
    "{% set r = range(9999) %}{% for a in r %}{% for b in r %}{% for c in r %}{% endfor %}{% endfor "
    "%}{% endfor %}",
    "{% set r = range(9999) %}{% for a in r %}{% for b in r if false %}{% endfor %}{% endfor %}",
    "{% for a in [1, 2] recursive %}{% if loop.depth != 60 %}{{ loop([1, 2]) }}{% endif %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "{% include 'card.svg' %}",
    "{% set a = [1] %}{% for each in a %}{% set _ = a.append(1) %}{% endfor %}",
    "{% set a = [1] %}{% for i in range(99) %}{% set _ = a.extend(a) %}{% endfor %}",
    *(
        GROWN.format(*operands)
        for operands in (("'a'", "n.a ~ n.a"), ("'a'", "n.a + n.a"), ("[1]", "n.a + n.a"), ("3", "n.a * n.a"))
    ),
    *(
        f"{DOUBLED}{{{{ {expression} }}}}"
        for expression in (
            "n.a|string",
            "n.a == n.b",
            "{n.a: 1}",
            "{}[n.a]",
            "n.a is eq(n.b)",
            "'%s' % [n.a]",
        )
    ),
    *(
        f"{{% set big = 'a' * 999999 %}}{{{{ ({expression})|length }}}}"
        for expression in (
            "'%9999999999d' % 1",
            "'%*d' % (9999999999, 1)",
            "'%.9999999999f'|format(1)",
            "'{:9999999999}'.format(1)",
            "'{:{}}'.format(1, 9999999999)",
            "('{0}' * 9999).format(big)",
            "('%(a)s' * 9999) % {'a': big}",
            "big|replace('a', big)",
            "big.replace('', big)",
            "big|join(big)",
            "big.join(big)",
            "big|wordwrap(1, wrapstring=big)",
            "[1]|batch(9999999999, 0)|list",
            "[1]|slice(9999999999)|list",
            "[big] * 999999",
            "max([9999999999], key='1'.zfill)",
            "1|round(-9999999999)",
            "1|decimals(9999999999)",
            "range(10 ** 30)",
            "9 ** (9 ** 9)",
        )
    ),
]


@pytest.mark.parametrize("body", RUNAWAYS)
def test_a_runaway_is_refused_once_at_its_line(game, monkeypatch, body):
    if "big" not in body:
        monkeypatch.setattr(limits, "STEPS", 200_000)
    (found,) = errors(game(rows(3) | card(body)))
    assert (found.code, place(found)) == ("limit", ("card.svg", 2))


def test_a_rule_is_refused_at_its_line(game):
    rule = "rules:\n  big:\n    severity: error\n    assert: range(99999)|map('string')|join('a' * 9999)\n"
    (found,) = errors(game({"game.yaml": GAME_YAML + rule}))
    assert (found.code, place(found)) == ("limit", ("game.yaml", 10))


@pytest.mark.parametrize(("seconds", "codes"), [(limits.SECONDS, []), (limits.SECONDS + 1, ["limit"])])
def test_the_clock_stops_what_the_count_underrates_in_any_thread(game, monkeypatch, seconds, codes):
    monkeypatch.setattr(budget, "thread_time", count(0, seconds).__next__)
    folder = game(card(repeated(4000)))
    with ThreadPoolExecutor(1) as pool:
        assert [finding.code for finding in pool.submit(errors, folder).result()] == codes


def test_an_effect_that_never_ends_is_stopped(game, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 1)
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="999999999"/></filter>'
    (found,) = errors(game(rows(50) | card(f'{noise}<rect width="60" height="60" filter="url(#f)"/>')))
    assert (found.code, place(found)) == ("limit", ("card.svg", 2))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems cap no memory")
@pytest.mark.parametrize(("side", "codes"), [(30, []), (420, ["limit"])])
def test_an_effect_has_only_so_much_memory(game, monkeypatch, side, codes):
    monkeypatch.setattr(limits, "RASTER_BYTES", 120_000_000)
    blur = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
    art = svg(f'{blur}<rect width="{side}" height="{side}" filter="url(#f)"/>', side, side)
    folder = game({"game.yaml": GAME_YAML.replace("each: cards", "tile: true"), "card.svg": art})
    assert [finding.code for finding in errors(folder)] == codes


def test_a_chain_of_linked_drawings_ends(game):
    chain = {f"{number}.svg": svg(f'<image href="{number + 1}.svg"/>') for number in range(200)}
    assert [finding.code for finding in errors(game(chain | card('<image href="0.svg"/>')))] == ["limit"]
