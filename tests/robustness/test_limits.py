"""Each limit of docs/limits.md, just below and just above. A slow one is lowered first."""

import io
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from zipfile import ZipFile

import pytest
import xlsxwriter
from PIL import Image
from support import GAME_YAML, ROOT, place, svg
from support.drawings import encoded

from printkit import check_game, limits
from printkit.expressions import budget

RECT = '<rect width="1" height="1"/>'


def card(body):
    return {"card.svg": svg(body)}


def derived(expression):
    return {"game.yaml": f"{GAME_YAML}derived:\n  x: >-\n    {expression}\n"}


def rows(number):
    return {"cards.csv": "id,name\n" + "".join(f"c{each},Imp\n" for each in range(number))}


def loop(turns):
    return f"{{% for i in range({turns}) %}}{{% endfor %}}"


def book(text):
    return {"game.yaml": GAME_YAML + "rulebook: rules.md\n", "rules.md": f"# Rules\n\n{text}\n"}


def ruled(rules):
    return {"game.yaml": f"{GAME_YAML}rules:\n{rules}\n"}


def supply(times):
    dice = "  foe: {check: dice, dice: d6, rolls: tables.cards.*.roll}\n"
    rule = f"  it: {{check: supply, roll: foe, component: cards, times: {times}}}"
    return ruled(dice + rule) | {"cards.csv": "id,name,roll\nimp,Imp,1-6\n"}


def starts(number, kind="starts"):
    links = "id,name,from,to\n" + "".join(f"c{each},Imp,p{each},p{each + 1}\n" for each in range(9))
    return ruled(f"  it: {{check: {kind}, links: cards, apart: 1, at_least: {number}}}") | {
        "cards.csv": links
    }


def trades(stock):
    market = "market: {prices: '[1]'}, trades: 1, at_most: 0"
    return ruled(f"""  it: {{check: exchange, stock: "{{'gold': {stock}, 'ore': 0}}", {market}}}""")


def workbook(last_row, padding=0):
    saved, packed = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        sheet = book.add_worksheet()
        for row, cells in ((0, ["id", "name"]), (last_row - 1, ["imp", "Imp"])):
            sheet.write_row(row, 0, cells)
    with ZipFile(saved) as source, ZipFile(packed, "w") as target:
        parts = {name: source.read(name) for name in source.namelist()}
        parts["docProps/app.xml"] += b" " * (padding - sum(map(len, parts.values())))
        for name, data in parts.items():
            target.writestr(name, data)
    return {"game.yaml": GAME_YAML.replace("cards.csv", "cards.xlsx"), "cards.xlsx": packed.getvalue()}


def errors(folder):
    return [each for each in check_game(folder) if each.severity == "error"]


# The limit, what it is lowered to, a game of some size, and the sizes that just pass and just fail.
EDGES = {
    "file": ("FILE_BYTES", 100_000, lambda n: {"card.svg": svg(RECT).ljust(n)}, 100_000, 100_001),
    "groups": ("NESTING", None, lambda n: card("<g>" * (n - 1) + "</g>" * (n - 1)), 100, 101),
    "yaml": (
        "NESTING",
        None,
        lambda n: {"game.yaml": f"{GAME_YAML}values: {{a: {'[' * n}{']' * n}}}\n"},
        99,
        100,
    ),
    "aliases": (
        "ALIAS_VALUES",
        2000,
        lambda n: {"game.yaml": f"{GAME_YAML}values: {{a: &a [{'1,' * 99}], b: [{'*a,' * n}]}}\n"},
        18,
        21,
    ),
    "pieces": (
        "PIECES",
        50,
        lambda n: {"game.yaml": GAME_YAML.replace("each: cards", f"each: cards, copies: {n}")},
        50,
        51,
    ),
    "players": (
        "PLAYERS",
        None,
        lambda n: {"game.yaml": f"{GAME_YAML}players: {{min: 1, max: {n}}}\n"},
        24,
        25,
    ),
    "pixels": (
        "IMAGE_PIXELS",
        10_000,
        lambda n: card('<image href="a.png" width="5"/>') | {"a.png": encoded(Image.new("L", (100, n)))},
        100,
        101,
    ),
    "elements": ("SVG_ELEMENTS", 50, lambda n: card(RECT * (n - 1)), 50, 51),
    "linked elements": (
        "SVG_ELEMENTS",
        50,
        lambda n: card('<image href="a.svg"/>' * n) | {"a.svg": svg(RECT * 6)},
        7,
        8,
    ),
    "segments": ("SVG_ELEMENTS", 50, lambda n: card(f'<path d="M0 0{"l1 1" * n}"/>'), 978, 979),
    "texts": ("TEXTS", 5, lambda n: card('<text x="5" y="9">a</text>' * n), 5, 6),
    "letters": ("LETTERS", 9, lambda n: card(f'<text x="5" y="9">{"a" * n}</text>'), 9, 10),
    "game's elements": ("GAME_ELEMENTS", 30, lambda n: rows(n) | card('<g id="{{ row.id }}"/>' * 2), 10, 11),
    "repeat": ("REPEAT_LENGTH", None, lambda n: derived(f"('a' * {n})|length"), 1_000_000, 1_000_001),
    "range": ("RANGE", None, lambda n: derived(f"range({n})|length"), 100_000, 100_001),
    "number": ("NUMBER_BITS", None, lambda n: derived(f"16 ** 1000 * 2 ** {n} > 0"), 95, 96),
    "text": ("OUTPUT_LENGTH", 1000, lambda n: derived(f"'1'.zfill({n})|length"), 1000, 1001),
    "placeholders": (
        "OUTPUT_LENGTH",
        1000,
        lambda n: (
            card('<text x="5" y="9">{{ row.name }}</text>')
            | {
                "game.yaml": f"{GAME_YAML}values: {{a: '{' ' * 100}'}}\n",
                "cards.csv": f"id,name\nimp,{'{values.a}' * n}",
            }
        ),
        10,
        11,
    ),
    "output": (
        "OUTPUT_LENGTH",
        10_000,
        lambda n: card(f"{{% for i in range({n}) %}}{' ' * 100}{{% endfor %}}"),
        98,
        99,
    ),
    "rulebook's output": (
        "OUTPUT_LENGTH",
        1000,
        lambda n: book(f"{{% for i in range({n}) %}}\n" + "\n" * 100 + "{% endfor %}"),
        9,
        10,
    ),
    "template's steps": ("STEPS", 6000, lambda n: card(loop(n)), 980, 1000),
    "rulebook's steps": ("STEPS", 6000, lambda n: book(loop(n)), 970, 1000),
    "expression's steps": ("STEPS", 6000, lambda n: derived(f"sum(range({n}))"), 2950, 3000),
    "game's steps": (
        "GAME_STEPS",
        7000,
        lambda n: rows(n) | card("{% set a = row.id %}" + loop(100)),
        10,
        11,
    ),
    "supply": ("SUPPLY", None, supply, 1000, 1001),
    "starts": ("STARTS", 9, starts, 4, 9),
    "picks": ("STARTS", 10, lambda number: starts(number, "picks"), 2, 3),
    "trades": ("TRADES", 100, trades, 99, 100),
    "sheet": ("SHEET_CELLS", None, workbook, 500_000, 500_001),
    "workbook": ("WORKBOOK_BYTES", 100_000, lambda n: workbook(2, n), 100_000, 100_001),
    "tiles": (
        "TILES",
        2,
        lambda n: {
            "game.yaml": GAME_YAML.replace("each: cards", "tile: true"),
            "card.svg": svg(RECT, 270, n),
        },
        300,
        500,
    ),
}


@pytest.mark.parametrize("edge", EDGES)
def test_just_below_and_just_above(game, monkeypatch, edge):
    name, lowered, files, below, above = EDGES[edge]
    if lowered:
        monkeypatch.setattr(limits, name, lowered)
    assert errors(game(files(below), "below")) == []
    (found,) = errors(game(files(above), "above"))
    assert found.code == "limit" or edge == "tiles"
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
        GROWN.format(*each)
        for each in (("'a'", "n.a ~ n.a"), ("'a'", "n.a + n.a"), ("[1]", "n.a + n.a"), ("3", "n.a * n.a"))
    ),
    *(
        f"{DOUBLED}{{{{ {each} }}}}"
        for each in ("n.a|string", "n.a == n.b", "{n.a: 1}", "{}[n.a]", "n.a is eq(n.b)", "'%s' % [n.a]")
    ),
    *(
        f"{{% set big = 'a' * 999999 %}}{{{{ ({each})|length }}}}"
        for each in (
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
    folder = game(card(loop(4000)))
    with ThreadPoolExecutor(1) as pool:
        assert [each.code for each in pool.submit(errors, folder).result()] == codes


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
    assert [each.code for each in errors(folder)] == codes


def test_a_chain_of_linked_drawings_ends(game):
    chain = {f"{each}.svg": svg(f'<image href="{each + 1}.svg"/>') for each in range(200)}
    assert [each.code for each in errors(game(chain | card('<image href="0.svg"/>')))] == ["limit"]


def test_the_manual_gives_every_limit():
    stated = re.findall(r"\d[\d,]*(?: [MG]B)?", (ROOT / "docs" / "limits.md").read_text(encoding="utf-8"))
    numbers = {
        int(each.replace(" GB", "000 MB").replace(" MB", "000000").replace(",", "")) for each in stated
    }
    assert {name for name, value in vars(limits).items() if name.isupper() and value not in numbers} == set()
