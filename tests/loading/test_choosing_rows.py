"""Components that take some of a table's rows, or a template for each."""

import pytest
from support import built, only_finding, place, run, svg

CARDS = "id,name,kind,players\nimp,Imp,unit,2\nzap,Zap,spell,2\norc,Orc,unit,4\n"
HEAD = "format: 1\nplayers: {min: 2, max: 4}\ntables:\n  cards: cards.csv\ncomponents:\n"
TEMPLATES = {
    f"{name}.svg": svg(f'<text x="5" y="10">{name} {{{{ row.name }}}}</text>')
    for name in ("unit", "spell", "rear")
}


@pytest.fixture
def deck(game):
    def written(*components, cards=CARDS, **files):
        lines = "".join(f"  {component}\n" for component in components)
        return game({"game.yaml": HEAD + lines, "cards.csv": cards, **TEMPLATES, **files})

    return written


def test_where_chooses_rows(deck):
    folder = deck(
        "units: {template: unit.svg, each: cards, where: \"row.kind == 'unit' and row.players <= players\"}",
        "spells: {template: spell.svg, each: cards, where: \"row.kind == 'spell'\"}",
    )
    assert built(folder, players=4).texts("units") == ["unit Imp", "unit Orc"]
    assert built(folder, "few", players=2).texts() == ["unit Imp", "spell Zap"]
    assert "\n      zap\n" in run("list", folder).stdout
    assert run("build", folder, "--only", "spells/imp").exit_code == 2


def test_each_row_chooses_its_template_and_its_back(deck):
    back = "{expr: \"'rear.svg' if row.kind == 'spell' else ''\"}"
    output = built(deck(f"cards: {{each: cards, template: {{expr: \"row.kind ~ '.svg'\"}}, back: {back}}}"))
    assert sorted(output.texts()) == ["rear Zap", "spell Zap", "unit Imp", "unit Orc"]


def test_the_header_is_found_below_a_title(deck):
    folder = deck(
        "cards: {each: cards, template: {expr: \"row.kind ~ '.svg'\"}}", cards="My deck,v2\n" + CARDS
    )
    assert len(built(folder).texts()) == 3


def test_components_share_a_template_through_given(deck):
    shared = {"card.svg": svg('<text x="5" y="10">{{ given.word }} {{ size_of("a").width }}</text>')}
    folder = deck(
        "a: {template: unit.svg, each: cards}", "b: {template: card.svg, given: {word: Hello}}", **shared
    )
    assert built(folder).texts("b") == ["Hello 63"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("template: unit.svg, each: cards, where: \"row.knd == 'unit'\"", "kind"),
        ("template: unit.svg, each: cards, where: \"row.kind = 'unit'\"", "=="),
        ("template: unit.svg, where: row.kind", "each"),
        ("template: unit.svg, each: cards, where: \"row.kind == 'units'\"", "no row"),
        ("template: {expr: 3}, each: cards", "file's name"),
    ],
)
def test_a_fault_names_its_line_and_its_fix(deck, keys, words):
    found = only_finding(deck(f"cards: {{{keys}}}", "other: {template: unit.svg, each: cards}"))
    assert place(found) == ("game.yaml", 6) and words in found.message + found.hint


def test_a_row_whose_template_is_missing_is_named(deck):
    folder = deck(
        "cards: {each: cards, template: {expr: \"row.kind ~ '.svg'\"}}", cards=CARDS + "x,X,spel,2\n"
    )
    found = only_finding(folder)
    assert place(found) == ("cards.csv", 5) and "spell.svg" in found.hint


def test_a_piece_is_pictured_with_its_own_outline(deck):
    wedge = svg('<rect width="40" height="40" fill="red"/><path data-cut="" d="M0 0H40L0 40Z"/>', 40, 40)
    files = {"wedge.svg": wedge, "card.svg": svg('<image href="piece:wedge" x="5" y="5" width="40"/>')}
    output = built(deck("aid: {template: card.svg}", "wedge: {template: wedge.svg}", **files))
    image = output.image(*output.placed("aid")[0])
    assert [image.getpixel((at, at)) for at in (150, 350)] == [(255, 0, 0), (255, 255, 255)]
