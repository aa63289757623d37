"""Jinja in SVG: what templates may say, what editors do to them, and where their faults are reported."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import built, place, svg
from support.drawings import SQUARE, Printed, fault, game_with

from printkit import check_game

MACROS = svg('{% macro line(words, y) %}\n<text x="5" y="{{ y }}">{{ words }}</text>\n{% endmacro %}')


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "printed"),
    [
        ("{{ row.NAME }} {{ row['name'] }} {name}", "Imp Imp Imp"),
        ("{% if 2 &gt; 1 %}{{ &quot;yes&quot; }}{% endif %}", "yes"),
        ("{% if 1 < 2 %}yes{% endif %}", "yes"),
        ("{# kept #}", "{# kept #}"),
        ("a \n {{- row.name -}} \n b", "aImpb"),
        ("{{\xa0row.name\xa0}}", "Imp"),
        ("a{{ 1 if false }}<tspan class='{{ 1 if false }}'>b</tspan>", "ab"),
        ("a<!-- {{ row.bdoy }} -->b", "ab"),
        ("{{ {'a': {'b': 7}}.a.b }}", "7"),
        ("{{ '{{ x }}' }}", "{{ x }}"),
        ("{% raw %}{{ x }} {% y %}{% endraw %}", "{{ x }} {% y %}"),
        ("<![CDATA[a < b & c]]>", "a < b & c"),
        ("{% for card in tables.cards %}{card.name}!{% endfor %}", "Imp!"),
        ("{{ _('{n} {n|turn|turns}', n=2) }}", "2 turns"),
        ("{{ has_icon('gem') }} {{ has_file('cards.csv') }}", "false true"),
        ("{% set both %}{{ row.name }} &amp; co{% endset %}{{ both }}", "Imp & co"),
        ("{{ game.title }} {{ row.name|upper }}", "Test IMP"),
    ],
)
def test_what_a_text_may_say(content, printed):
    assert Printed(f'<text x="5" y="10">{content}</text>').text == printed


def test_a_value_cannot_leave_its_attribute():
    found = fault('<rect width="9" height="9" fill="{{ row.ink }}"/>', ink='red" x="1')
    assert found.message == "'red\" x=\"1' is not a colour"


def test_macros_and_includes_draw_each_row():
    files = {
        "cards.csv": "id,name\nimp,Imp\nelf,Elf\n",
        "macros.svg": MACROS,
        "parts/foot.svg": '<g><text x="5" y="80">{{ row.id }}</text></g>',
    }
    body = '{% import "macros.svg" as m %}{{ m.line(row.name, 10) }}{% include "parts/foot.svg" %}'
    assert built(game_with(body, files)).texts() == ["Imp imp", "Elf elf"]


def test_a_template_may_extend_another():
    files = {"base.svg": svg('<text x="5" y="10">{% block title %}{% endblock %} wins</text>')}
    child = '{% extends "base.svg" %}{% block title %}{{ row.name }}{% endblock %}'
    assert Printed(child, files).text == "Imp wins"


def test_an_included_page_keeps_its_size_on_paper():
    frame = {"frame.svg": svg('<rect x="5" width="5" height="5"/>', 15, 10)}
    assert Printed('{% include "frame.svg" %}', frame, (15, 10)).picture() == ".#. ..."


@pytest.mark.parametrize("use", ['{% include "part.svg" %}', '{% from "part.svg" import m %}{{ m() }}'])
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("<text>{{ tables.crads }}</text>", "unknown-name"),
        ("<text>{{ 1 + }}</text>", "expression"),
        ('<rect width="wide"/>', "svg"),
        ("<rect width=3/>", "svg-syntax"),
        ('<text x="5" y="9">[nothing]</text>', "unknown-icon"),
        ('<image href="lost.png"/>', "file-missing"),
    ],
)
def test_a_fault_in_another_file_is_reported_there(use, line, code):
    part = svg(f"{{% macro m() %}}\n<!-- two\nlines -->\n{line}\n{{% endmacro %}}{{{{ m() }}}}")
    found = fault(use, {"part.svg": part})
    assert (found.code, place(found)) == (code, ("part.svg", 5))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("<text>{{ row.nmae }}</text>", "did you mean 'name'?"),
        ("<text>{{ name }}</text>", "name"),
        ('<text x="5" y="9">{nmae}</text>', "did you mean 'name'?"),
        ("<text>{{ row.name }</text>\n<text>{{ row.id }}</text>", "never closed"),
        ("{% if row.name }<g/>\n{% endif %}", "never closed"),
        ("{% endfor %}", "not valid Jinja"),
        ("<text>{% filter upper %}a{% endfilter %}</text>", "text-transform"),
        ("<text>{{ row.name|shout }}</text>", "shout"),
        ("<text>{{ 1 / 0 }}</text>", "division by zero"),
        ("<text>{{ tables.cards }}</text>", "cannot be printed"),
        ("<text>a & b</text>", "&amp;"),
        ("<text>a&nbsp;b</text>", "type the character itself"),
        ('{% include "lost.svg" %}', "does not exist"),
        ('{% include "card.svg" %}', "itself"),
        ('<text x="5" y="9">a<b>c</b></text>', "<b> cannot stand in a text"),
        ('<text data-box="5 5 9">a</text>', "is not a box"),
        ('<text data-box="5 5 9 9" data-valign="botom">a</text>', "did you mean 'bottom'?"),
        ('<text data-min-size="tiny">a</text>', "is not a size"),
        ('<text style="shape-inside:url(#lost)">a</text>', "names nothing"),
        ("<flowRoot><flowPara>a</flowPara></flowRoot>", "has no box"),
        ('<text x="5" y="9" font-family="Papyrus">a</text>', "no font 'Papyrus'"),
        ('<text x="5" y="9" style="text-indent:2px">a</text>', "is not applied"),
        ("<g>{{ row.name }}</g>", "'Imp' is not printed"),
        ("<foreignObject/>", "is not drawn"),
        ('<rect width="-4" height="4"/>', "negative"),
        ('<rect width="4" height="4" fill="rde"/>', "is not a colour"),
        ('<path d="M0 0h5 nan 5"/>', "cannot be read"),
        ('<g transform="rotate(1 2)"/>', "is not a transform"),
        ('<g style="text-shadow:1px 1px"/>', "is not applied"),
        ('<g id="a"><use href="#a"/></g>', "draws itself"),
        ('<clipPath id="a"/><use href="#a"/>', "cannot be drawn by <use>"),
        ('<rect id="a" width="4" height="4" clip-path="url(#a)"/>', "is not a <clipPath>"),
        ("<style>.a[ { fill: red }</style><g/>", "cannot be read"),
        ("<style>@import 'more.css';</style>", "@import is not applied"),
        ("<g>" * 150 + "</g>" * 150, "nests more than"),
    ],
)
def test_a_fault_has_its_line_and_its_cause(line, said):
    found = fault('{% for _ in range(3) %}\n<path d="M1 1h1v1z"/>\n{% endfor %}\n' + line)
    assert place(found) == ("card.svg", 5)
    assert found.hint and said in f"{found.message} {found.hint}"


def test_an_imported_macro_is_told_how_to_see_the_row():
    files = {"m.svg": svg("{% macro m() %}<text>{{ row.name }}</text>{% endmacro %}")}
    assert "with context" in fault('{% from "m.svg" import m %}{{ m() }}', files).hint


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("", "one <svg>"),
        ("<g/><g/>", "one <svg>"),
        ("<html/>", "does not start with <svg>"),
        ("<svg/>", "has no size"),
        ('<svg width="63 mms" height="1"/>', "is not a length"),
        ('<!DOCTYPE svg [<!ENTITY a "&b;">]><svg/>', "entities"),
        (svg('<rect x="100" width="5" height="5"/>'), "nothing of card.svg is visible"),
    ],
)
def test_a_file_that_is_no_template(template, said):
    found = fault("", {"card.svg": template})
    assert place(found) == ("card.svg", 1)
    assert said in f"{found.message} {found.hint}"


def inkscape_box(*lines):
    spans = "".join(
        f'<tspan\n x="5"\n y="{9 + n}"\n id="t{n}">{line}</tspan>' for n, line in enumerate(lines)
    )
    box = '<defs><rect id="r" x="5" y="5" width="50" height="30"/></defs>'
    return f'{box}<text xml:space="preserve" style="white-space:pre;shape-inside:url(#r)">{spans}</text>'


@pytest.mark.parametrize("styled", ["{}", '<tspan\n style="fill:red">{}</tspan>'])
def test_inkscape_may_wrap_a_box_in_the_middle_of_a_value(styled):
    lines = (styled.format(fragment) for fragment in ("**The {{ ", "row.name ", "}} wins**\n", "again"))
    assert Printed(inkscape_box(*lines)).lines() == ["TheImpwins", "again"]


def test_lines_after_a_rejoined_box_keep_their_numbers():
    assert place(fault(inkscape_box("a ", "b") + '\n<g opacity="x"/>')) == ("card.svg", 9)


def test_a_link_that_an_editor_encoded_is_still_filled():
    image = '<image href="icons/%7B%7B%20row.id%20%7D%7D.svg" width="5" height="5"/>'
    assert Printed(image, {"icons/imp.svg": SQUARE}, (10, 10)).picture() == "#. .."


TAGS = "rect circle path polygon g svg use image text tspan textPath flowRoot symbol clipPath style switch"
NAMES = """x y width height r d points href viewBox transform style fill stroke opacity font-size font
font-weight line-height data-box data-min-size inline-size clip-path path dx stroke-dasharray id"""
VALUES = [
    "",
    "0",
    "-1",
    "5",
    "1e9",
    "1e-30",
    "nan",
    "50%",
    "a",
    "#a",
    "url(#a)",
    "0 0 9 9",
    "M0 0",
    "scale(0)",
]
ELEMENTS = st.recursive(
    st.sampled_from(["", "a", "[gem]", "{{ row.name }}"]),
    lambda inner: st.builds(
        lambda tag, attributes, children: "<{} {}>{}</{}>".format(
            tag, " ".join(f'{name}="{value}"' for name, value in attributes.items()), "".join(children), tag
        ),
        st.sampled_from(TAGS.split()),
        st.dictionaries(st.sampled_from(NAMES.split()), st.sampled_from(VALUES), max_size=3),
        st.lists(inner, max_size=3),
    ),
    max_leaves=6,
)


@pytest.mark.slow
@given(st.lists(ELEMENTS, min_size=3, max_size=8))
def test_any_svg_draws_or_has_findings_with_a_place_and_a_fix(elements):
    game = game_with("".join(elements), {"icons/gem.svg": SQUARE})
    assert all(finding.file and finding.line and finding.hint for finding in check_game(game))
    assert len(built(game, game / "out", draft=True).placed()) == 1
