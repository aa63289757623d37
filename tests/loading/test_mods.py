"""Mods: what they change, how they stack, and what their authors are told."""

import codecs
from pathlib import Path

import pytest
from support import GAME_YAML, ROOT, built, only_finding, place, run, svg, write_files

from printkit import check_game, load_game

BASE = {
    "game.yaml": """format: 1
title: Test
credit: By Ann
values: {price: 5, order: [a, b, c], boss: imp}
derived: {double: values.price * 2}
icons: {coin: circle}
schema:
  values: {price: integer, order: list of text, boss: ref cards}
  tables:
    cards: {name: text, cost: integer, note: optional text}
    spare: {name: text}
tables:
  cards: {file: cards.csv, translate: [name]}
  spare: spare.csv
  plain: plain.csv
components:
  cards: {template: card.svg, each: cards}
""",
    "cards.csv": "id,name,cost\nimp,Imp,1\norc,Orc,2\n",
    "spare.csv": "id,name\nold,Old\n",
    "plain.csv": "name\nFirst\n",
    "card.svg": svg('<text x="5" y="10">{{ row.name }} {{ row.cost }} {{ values.double }}</text>'),
}
OTHER_CARD = svg('<text x="5" y="10">New {{ row.name }}</text>')


@pytest.fixture
def mod(game):
    """Write a mod of BASE. Its own text starts on line 3."""
    game(BASE)

    def write(text="", files=None, name="mod", extends="../game"):
        head = f"format: 1\nextends: {extends}\n"
        return write_files(Path(name), {"mod.yaml": f"{head}{text}\n", **(files or {})})

    return write


def values(folder, *mods):
    return load_game(folder, mods=mods).data()["values"]


def test_set_add_and_remove_reach_the_paper(mod):
    folder = mod(
        "set: {values.price: 7, tables.cards.imp.cost: 3}\n"
        "add: {tables.cards.elf: {name: Elf, cost: 4}}\n"
        "remove: [tables.cards.orc]"
    )
    assert built(folder).texts() == ["Imp 3 14", "Elf 4 14"]


def test_a_correction_to_the_game_still_arrives(mod):
    folder = mod("set: {tables.cards.imp: {cost: 3}}")
    write_files(Path("game"), {"cards.csv": "id,name,cost\nimp,Gremlin,1\n"})
    assert built(folder).texts() == ["Gremlin 3 10"]


def test_title_and_credit_reach_the_guide(mod):
    guide = built(mod("title: Harder\ncredit: Changed by Bo")).text(paper="guide")
    assert guide.startswith("Harder")
    assert "By Ann Changed by Bo" in guide


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("set: {values.double: 3}", "double", "3"),
        ("set: {Values.Price: 6}", "price", 6),
        ("set: {values: {price: 6}}", "double", 12),
        ("set: {values.order.2: x}", "order", ["a", "x", "c"]),
        ("set: {values.order: [z]}", "order", ["z"]),
        ("add: {values.order: d}", "order", ["a", "b", "c", "d"]),
        ("remove: [values.order.1, values.order.2]", "order", ["c"]),
        ("remove: [values.double]", "double", None),
    ],
)
def test_ways_to_change_a_value(mod, text, name, expected):
    assert values(mod(text)).get(name) == expected


@pytest.mark.parametrize(
    "rows", ["more.csv", "[{id: elf, name: Elf, cost: 4}]", "{elf: {name: Elf, cost: 4}}"]
)
def test_rows_are_added_in_any_form_that_a_table_has(mod, rows):
    folder = mod(f"add: {{tables.cards: {rows}}}", {"more.csv": "id,name,cost\nelf,Elf,4\n"})
    assert built(folder).texts() == ["Imp 1 10", "Orc 2 10", "Elf 4 10"]


def test_a_removed_table_takes_its_schema_with_it(mod):
    assert check_game(mod("remove: [tables.spare]")) == []
    assert "spare" not in load_game("mod").data()["tables"]


@pytest.mark.parametrize(
    "typed",
    [
        "tables.cards.impp.cost",
        "table.card.imp.cots",
        "cards.imp.cost",
        "imp.cost",
        "tables/cards/imp/cost",
        "tables.cards[imp].cost",
        "tables.cards.imp.cost.",
    ],
)
def test_a_wrong_path_suggests_the_right_one(mod, typed):
    finding = only_finding(mod(f"set:\n  {typed}: 2"))
    assert (finding.code, place(finding)) == ("mod-path", ("mod.yaml", 4))
    assert finding.hint == "did you mean 'tables.cards.imp.cost'?"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("set: {tables.cards.imp.cost: cheap}", "must be a whole number"),
        ("set: {tables.cards.*.cost: 1}", "no wildcards"),
        ("set: {tables.cards.dragon: {name: Dragon}}", "move it under 'add:'"),
        ("set: {tables.cards.imp.id: elf}", "id cannot change"),
        ("set: {tables.plain.1.name: x}", "have no ids"),
        ("set: {tables.cards: other.csv}", "such as tables.cards.imp"),
        ("set: {icons: icons.yaml}", "such as icons.coin"),
        ("set: {values: values.yaml}", "such as values.price"),
        ("set: {schema: 3}", "cannot be set as a whole"),
        ("set: {language: fr}", "cannot change 'language'"),
        ("set: [values.price: 1]", "must be a mapping"),
        ("values.price: 1", "indent it below 'set:'"),
        ("sets: {values.price: 1}", "did you mean 'set'?"),
        ("add: {tables.cards.imp: {name: Imp}}", "exists already"),
        ("add: {tables.cards.elf: {name: Elf}}", "has no 'cost'"),
        ("add: {tables.cards.elf: Elf}", "has no fields"),
        ("add: {tables.cards.dragon.name: Dragon}", "end the path at its id"),
        ("add: {tables.cards: [{name: Elf, cost: 1}]}", "have no ids"),
        ("add: {tables.more: absent.csv}", "does not exist"),
        ("add: {tables.more: ..\\game\\cards.csv}", "lies outside"),
        ("add: {values.double: 1}", "computed value"),
        ("add: {schema" + ".a" * 50 + ": 1}", "shorten it"),
        ("remove: [tables.cards.imp]", "still needed at"),
        ("remove: [values.double]", "still needed"),
        ("remove: [values]", "one by one"),
        ("remove: [orc]", "did you mean 'tables.cards.orc'?"),
        ("remove: {tables.cards.orc: ''}", "with no colon"),
    ],
)
def test_a_fault_is_one_finding_in_the_mods_own_file(mod, text, words):
    finding = only_finding(mod(text))
    assert (finding.severity, place(finding)) == ("error", ("mod.yaml", 3))
    assert words in f"{finding.message} {finding.hint}"


def test_a_faulty_mod_exits_1_and_writes_nothing(mod):
    result = run("build", mod("set: {values.prise: 1, values.bos: orc}"), "-o", "out")
    assert (result.exit_code, result.stderr.count("error[mod-path]")) == (1, 2)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("extends", "words"),
    [("spacepaper4x", "did you mean 'spacepaper-4x'?"), ("game", "'../game'"), (".", "extends itself")],
)
def test_a_wrong_base(mod, extends, words):
    finding = only_finding(mod(extends=extends))
    assert place(finding) == ("mod.yaml", 2)
    assert words in f"{finding.message} {finding.hint}"


def test_mods_that_extend_each_other(mod):
    mod(name="first", extends="../second")
    assert only_finding(mod(name="second", extends="../first")).code == "mod-loop"


@pytest.mark.parametrize("name", ["mod.yml", "mod.yaml.txt"])
def test_a_misnamed_mod_file(mod, name):
    (mod() / "mod.yaml").rename(f"mod/{name}")
    assert only_finding("mod").hint == f"rename {name} to mod.yaml"


@pytest.mark.parametrize(
    ("text", "files", "words"),
    [
        ("add: {tables.card: {elf: {name: Elf}}}", {}, "write 'cards'"),
        ("set: {values.price: 1, values: {price: 2}}", {}, "take one of them out"),
        ("", {"cards.csv": "id,name,cost\nimp,Imp,9\n"}, "under 'set:'"),
        ("", {"cards.svg": OTHER_CARD}, "save it as card.svg"),
        ("", {"templates/card.svg": OTHER_CARD}, "save it as card.svg"),
    ],
)
def test_what_would_silently_change_nothing_is_a_warning(mod, text, files, words):
    finding = only_finding(mod(text, files))
    assert finding.severity == "warning"
    assert words in finding.hint


def test_a_template_that_the_mod_names_is_no_slip(mod):
    folder = mod("set: {components.cards.template: card2.svg}", {"card2.svg": OTHER_CARD})
    assert check_game(folder) == []
    assert built(folder).texts() == ["New Imp", "New Orc"]


def test_of_two_mods_the_last_wins_and_both_are_named(mod):
    mod("set: {values.price: 1}", name="cheap")
    mod("set: {values.price: 9}", name="dear")
    assert values("game", "cheap", "dear")["price"] == 9
    assert values("game", "dear", "cheap")["price"] == 1
    finding = only_finding(load_game("game", mods=["cheap", "dear"]))
    assert (finding.severity, finding.message) == ("warning", "both cheap and dear change values.price")
    assert (Path(finding.file), finding.line) == (Path("dear/mod.yaml"), 3)


def test_two_mods_that_replace_one_template(mod):
    mod(files={"card.svg": BASE["card.svg"]}, name="first")
    mod(files={"card.svg": OTHER_CARD}, name="second")
    both = load_game("game", mods=["first", "second"])
    assert only_finding(both).message == "both first and second replace card.svg"
    assert built(both).texts() == ["New Imp", "New Orc"]


def test_changing_what_another_mod_removed(mod):
    mod("remove: [tables.cards.orc]", name="first")
    mod("set: {tables.cards.orc.cost: 1}", name="second")
    assert "was removed by first" in only_finding(load_game("game", mods=["first", "second"])).message


def test_a_mod_may_overrule_the_mod_that_it_extends(mod):
    mod("set: {values.price: 1, values.boss: orc}", {"card.svg": OTHER_CARD}, name="first")
    mod("set: {values.price: 2}", {"card.svg": BASE["card.svg"]}, name="second", extends="../first")
    assert check_game(load_game("game", mods=["first", "second"])) == []
    assert values("second")["boss"] == "orc"
    assert built("second").texts() == ["Imp 1 4", "Orc 2 4"]


def test_a_mod_of_another_game_gets_a_warning(mod, game):
    other = game(BASE, "other")
    assert only_finding(load_game(other, mods=[mod()])).code == "mod-base"


def test_a_mod_replaces_a_library_icon(mod):
    write_files(Path("game"), {"card.svg": svg('<image href="icons/coin.svg" width="60" height="60"/>')})
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M0 0H24V24H0Z"/></svg>'
    outputs = built("game", "before"), built(mod(files={"icons/coin.svg": square}))
    corners = [output.image(0, output.placed()[0][1]).getpixel((30, 30)) for output in outputs]
    assert corners == [(255, 255, 255), (0, 0, 0)]


def test_a_mod_that_holds_only_a_catalogue(mod):
    folder = mod(files={"locales/fr.po": 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Diablotin"\n'})
    assert built(load_game(folder, lang="fr")).texts()[0] == "Diablotin 1 10"
    assert built(folder).texts()[0] == "Imp 1 10"


@pytest.mark.parametrize(
    ("start", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (b"", "utf-16"), (b"", "cp1252")]
)
def test_a_mod_saved_on_windows(game, start, encoding):
    game({"game.yaml": GAME_YAML})
    text = "format: 1\r\nextends: ..\\game\r\nset:\r\n  tables.cards.imp.name: Café\r\n"
    text += "  components.cards.template: art\\new.svg\r\n"
    folder = write_files(
        Path("my mod"), {"mod.yaml": start + text.encode(encoding), "art/new.svg": OTHER_CARD}
    )
    assert built(folder).texts() == ["New Café"]


@pytest.mark.slow
def test_the_example_reaches_every_piece_with_no_template_of_its_own():
    assert not list((ROOT / "data/mods/4x-crystal-worlds").glob("*.svg"))
    only = ["colonies/crystal", "strips/crystal", "stellar-table", "help"]
    output = built("4x-crystal-worlds", players=2, only=[*only, "leaders/navigator", "events/crystal-bloom"])
    printed = {
        (piece["component"], piece["id"]): output.text(page, piece, paper)
        for paper in ("white", "green")
        for page, piece in output.placed(paper=paper)
    }
    assert all(words in printed["colonies", "crystal"] for words in ("Crystal", "Corundum", "11–12"))
    assert all(words in printed["strips", "crystal"] for words in ("Crystal", "9–10"))
    assert "Crystal 7 · 8 · · · 9" in printed["stellar-table", "stellar-table"]
    assert "Crystal" in printed["help", "affinity"]
    assert "8 planet types" in printed["help", "victory"]
    assert "1 more movement point each" in printed["leaders", "navigator"]
    assert "Add 8 science" in printed["events", "crystal-bloom"]
