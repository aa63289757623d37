"""printkit translate: creating a catalogue, and updating it without losing anything."""

from pathlib import Path

import polib
import pytest
from support import GAME_YAML, ROOT, built, run, svg, write_files
from support.catalogues import (
    CARD,
    FILES,
    FRENCH,
    GAME,
    PO,
    WAIT,
    append,
    edit,
    entries,
    fill,
    in_french,
    translate,
)

from printkit import load_game


@pytest.fixture
def french(game):
    return in_french(game)


def update():
    """Every update must leave nothing for the next one to change."""
    translate()
    first = PO.read_bytes()
    translate()
    assert PO.read_bytes() == first
    return entries()


def test_an_entry_says_where_it_is_written_and_printed(game):
    game(FILES)
    said = translate("game", "PL")
    assert "Polish, 0 %" in said and "printkit build game --lang pl" in said
    found = entries("game/locales/pl.po")
    assert (found[WAIT].msgctxt, found[WAIT].occurrences) == ("cards/imp/text", [("cards.csv", "2")])
    assert found[WAIT].comment.split("\n") == [
        "On: cards/imp",
        "Reads: Wait 2 turns",
        "Room: about 45 characters (50 x 12 mm)",
        "Plural: one form for each of 1 | 2, 3, 4 | 0, 5, 6",
    ]
    keep = found["Keep this card"]
    assert (keep.msgctxt, keep.occurrences, keep.comment) == (
        "template",
        [("card.svg", "5")],
        "On: cards/imp, cards/elf",
    )
    assert (found["Race"].msgctxt, found["white paper"].msgctxt) == ("game/title", "printkit")
    assert "reverse" in found["back"].comment
    assert polib.pofile("game/locales/pl.po").metadata["Plural-Forms"].startswith("nplurals=3")


def test_texts_that_only_other_options_print_are_there_too(game):
    body = (
        """{% if players > 90 %}{% include 'crowd.svg' %}{% endif %}<text x="5" y="9">{{ _('Go') }}</text>"""
    )
    files = {
        "game.yaml": GAME + "  spare: {template: spare.svg, copies: 0}\n",
        "card.svg": svg(body),
        "spare.svg": svg('<text x="5" y="9">Spare</text>'),
        "crowd.svg": svg('<text x="5" y="9">Crowded</text>'),
    }
    game(FILES | files)
    found = update()
    assert {"Spare", "Crowded"} < set(found) and found["Go"].comment == "On: cards/imp, cards/elf"


def test_an_update_keeps_translations_comments_flags_and_the_header(french):
    fill({"Imp": 'Le "lutin"\n\\*'}, tcomment="Ask Zoé\n\nagain", flags=["fuzzy", "max-length:9"])
    edit(PO, '"Last-Translator: \\n"', '"Last-Translator: Zoé\\n"\n"X-Generator: Poedit 3.4\\n"')
    PO.write_text("# By Zoé\n" + PO.read_text(encoding="utf-8") + "\n#to do: ask\n", encoding="utf-8")
    append("game/cards.csv", "orc,3,Orc,Run\n")
    found, catalogue = update(), polib.pofile(str(PO))
    assert {source: found[source].msgstr for source in FRENCH} == FRENCH | {"Imp": 'Le "lutin"\n\\*'}
    assert (found["Imp"].tcomment, found["Imp"].flags) == ("Ask Zoé\n\nagain", ["fuzzy", "max-length:9"])
    assert catalogue.header.startswith("By Zoé") and catalogue.header.endswith("to do: ask")
    assert (catalogue.metadata["Last-Translator"], catalogue.metadata["X-Generator"]) == ("Zoé", "Poedit 3.4")
    assert found["Orc"].msgstr == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "newer"),
    [
        ("cards.csv", "Imp", "Goblin", "Troll"),
        ("card.svg", "Keep this card", "Keep that card", "Keep that card!"),
    ],
)
def test_a_reworded_text_needs_work_and_shows_the_source_that_was_translated(french, file, old, new, newer):
    for before, after in ((old, new), (new, newer)):
        edit(french / file, before, after)
        found = update()
        assert (found[after].msgstr, found[after].fuzzy, found[after].previous_msgid) == (
            FRENCH[old],
            True,
            old,
        )
        assert before not in found
    assert newer in built(load_game(french, lang="fr")).texts()[0]


@pytest.mark.slow
def test_an_old_source_is_forgotten_once_the_work_is_done(french):
    edit("game/cards.csv", "Imp", "Goblin")
    update()
    edit(PO, "#, fuzzy\n", "")
    edit("game/cards.csv", "Goblin", "Troll")
    assert update()["Troll"].previous_msgid == "Goblin"


def test_a_renamed_row_keeps_its_translations(french):
    edit("game/cards.csv", "imp,", "sprite,")
    imp = update()["Imp"]
    assert (imp.msgctxt, imp.msgstr, imp.fuzzy, imp.obsolete) == ("cards/sprite/name", "Lutin", False, False)


@pytest.mark.slow
def test_rows_without_ids_keep_their_translations_when_one_is_put_first(game):
    in_french(game, {"cards.csv": "n,name,text\n1,Imp,\n1,Elf,\n"})
    edit("game/cards.csv", "1,Imp", "1,Orc,\n1,Imp")
    found = update()
    assert [(found[msgid].msgstr, found[msgid].fuzzy) for msgid in ("Imp", "Elf")] == [
        ("Lutin", False),
        ("Elfe", False),
    ]
    assert not found["Orc"].translated()


def test_a_text_that_moves_to_another_kind_of_place_needs_work(french):
    edit("game/cards.csv", "Elf", "")
    edit("game/card.svg", "</svg>", '<text x="5" y="80">Elf</text></svg>')
    elf = update()["Elf"]
    assert (elf.msgctxt, elf.msgstr, elf.fuzzy) == ("template", "Elfe", True)


@pytest.mark.slow
def test_a_text_that_is_gone_waits_at_the_end_and_comes_back(french):
    edit("game/cards.csv", "Imp", "Goblin")
    update()
    fill({WAIT: FRENCH[WAIT]}, tcomment="Mine")
    whole, cards = PO.read_bytes(), Path("game/cards.csv").read_text(encoding="utf-8")
    edit("game/cards.csv", f"imp,2,Goblin,{WAIT}\n", "")
    assert update()[WAIT].obsolete and '#~| msgid "Imp"' in PO.read_text(encoding="utf-8")
    Path("game/cards.csv").write_text(cards, encoding="utf-8")
    found = update()
    assert (found[WAIT].msgstr, found[WAIT].tcomment, found[WAIT].obsolete) == (FRENCH[WAIT], "Mine", False)
    assert found["Goblin"].previous_msgid == "Imp" and whole.count(b"msgstr") == PO.read_bytes().count(
        b"msgstr"
    )


def test_entries_typed_twice_or_without_a_context_are_merged(game):
    catalogue = (
        'msgid "Elf"\nmsgstr "Elfe"\n\n'
        + 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Lutin"\n\n' * 2
        + 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Diablotin"\n\n'
        + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "un"\nmsgstr[1] "des"\n#:\n'
    )
    game(FILES | {"locales/fr.po": catalogue})
    found = update()
    assert (found["Elf"].msgctxt, found["Elf"].msgstr) == ("cards/elf/name", "Elfe")
    assert (found["Imp"].msgstr, found["Imp"].tcomment) == ("Lutin", "Diablotin")
    assert found["a"].msgstr_plural == {0: "un", 1: "des"}
    assert PO.read_text(encoding="utf-8").count('"Imp"') == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        b'msgid "a"\nmsgstr "open\n',
        b"<<<<<<< HEAD\n",
        b'msgid "cut short"\n',
        b'#~ msgid "a"\n#~ msgstr b\n',
        b"# \xbf\xf3\xb3\xe6\n",
    ],
)
def test_a_faulty_catalogue_is_never_overwritten(french, damage):
    PO.write_bytes(before := PO.read_bytes() + b"\n" + damage)
    result = run("translate", "game", "fr")
    assert (result.exit_code, PO.read_bytes()) == (1, before)
    assert "fr.po:" in result.stderr and list(PO.parent.iterdir()) == [PO]


def test_a_game_with_an_error_leaves_the_catalogue_alone(french):
    before = PO.read_bytes()
    edit("game/card.svg", "</svg>", "")
    assert (run("translate", "game", "fr").exit_code, PO.read_bytes()) == (1, before)


@pytest.mark.slow
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("charset=UTF-8", "charset=windows-1250").encode("cp1250"),
        lambda text: text.replace('msgstr "Żółć', 'msgstr ""\n"Żó"\n"łć').encode(),
    ],
)
def test_it_is_read_as_editors_save_it(french, save):
    fill({"Imp": "Żółć"})
    clean = update() and PO.read_bytes()
    PO.write_bytes(save(clean.decode()))
    assert load_game(french, lang="fr").data()["tables"]["cards"][0]["name"] == "Żółć"
    assert update() and PO.read_bytes() == clean


def test_a_copy_of_another_languages_file_gets_its_own_header(french):
    PO.with_name("pl.po").write_bytes(PO.read_bytes())
    translate("game", "pl")
    assert polib.pofile("game/locales/pl.po").metadata["Language"] == "pl"


def test_from_shows_another_language(french):
    translate("game", "pt_br", "--from", "fr")
    found = entries("game/locales/pt-BR.po")
    assert found["Imp"].comment.endswith("fr: Lutin") and found["DRAFT"].comment.endswith("fr: BROUILLON")
    assert "this game has fr, pt-BR" in run("translate", "game", "pl", "--from", "it").stderr


def test_status_counts_each_state_and_writes_nothing(french):
    assert "fr     100 %" in translate("game", "--status")
    fill({"Imp": "Lutin"}, flags=["fuzzy"])
    fill({"Elf": "", WAIT: "Attendez"})
    before = PO.read_bytes()
    assert "1 fuzzy, 1 faulty, 1 missing)" in translate("game", "--status") and PO.read_bytes() == before


@pytest.mark.slow
def test_a_mod_and_a_mod_on_it_hold_only_their_own_texts(french):
    for name, below, row in (("one", "game", "Orc"), ("two", "one", "Ent")):
        mod = (
            f"format: 1\nextends: ../{below}\nadd:\n  tables.cards.{row.lower()}: "
            f"{{n: 1, name: {row}, text: ''}}\n"
        )
        write_files(Path(name), {"mod.yaml": mod})
        before = PO.read_bytes()
        translate(name, "fr")
        assert list(entries(f"{name}/locales/fr.po")) == [row] and PO.read_bytes() == before
        fill({row: f"{row}que"}, f"{name}/locales/fr.po")
    names = [text.split()[0] for text in built(load_game("two", lang="fr"), strict=True).texts()]
    assert names == ["Lutin", "Elfe", "Orcque", "Entque"]
    assert "build game --mod one --lang de" in translate("game", "de", "--mod", "one")
    assert "Imp" in entries("one/locales/de.po")


@pytest.mark.slow
def test_a_bundled_game_gets_a_mod_in_the_current_folder():
    assert "printkit build spacepaper-4x-pl\n" in translate("spacepaper-4x", "pl")
    path = Path("spacepaper-4x-pl/locales/pl.po")
    assert not list(ROOT.glob("[dt]*/*/locales/pl.po"))
    assert {"printkit", "rulebook", "template"} < {entry.msgctxt for entry in polib.pofile(str(path))}
    first = path.read_bytes()
    translate("spacepaper-4x", "pl")
    assert path.read_bytes() == first
    fill({"Scientist": "Naukowiec"}, path)
    leaders = load_game("spacepaper-4x-pl", lang="pl").data()["tables"]["leaders"]
    assert "Naukowiec" in [leader["name"] for leader in leaders]


@pytest.mark.slow
@pytest.mark.parametrize("files", [{"notes.txt": ""}, {"game.yaml": GAME_YAML, "card.svg": CARD}])
def test_another_folder_of_that_name_is_left_alone(files):
    folder = write_files(Path("spacepaper-4x-pl"), files)
    result = run("translate", "spacepaper-4x", "pl")
    assert result.exit_code == 1 and "in the way" in result.stderr and not (folder / "locales").exists()


@pytest.mark.parametrize(
    ("words", "hint"), [(["Polish"], "write pl"), (["../x"], "such as fr"), ([], "name a game")]
)
def test_wrong_usage_says_what_to_write(game, words, hint):
    result = run("translate", game(FILES), *words)
    assert result.exit_code == 2 and hint in result.stderr


def test_a_translation_may_add_a_plural_for_a_value_of_a_template(game):
    card = svg('<text x="5" y="10">Take {{ 1 + 1 }} cards</text>')
    entry = 'msgid "Take {value1} cards"\nmsgstr "Prenez {value1} {value1|carte|cartes}"\n'
    french = load_game(game({"card.svg": card, "locales/fr.po": entry}), lang="fr")
    assert built(french).texts() == ["Prenez 2 cartes"]


@pytest.mark.parametrize(
    ("entry", "told"), [("cards.csv", True), ("{file: cards.csv, translate: [name]}", False)]
)
def test_a_game_that_lists_no_column_to_translate_is_told_so(game, entry, told):
    folder = game({"game.yaml": GAME_YAML.replace("cards.csv", entry)})
    assert ("translate: [name, text]" in run("translate", folder, "fr").stdout) is told
