"""A translation that is made part by part, by several people, and handed over."""

import json
import re
from pathlib import Path

import polib
import pytest
from support import Output, place, run, svg, write_files
from support.catalogues import (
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
    line_of,
    translate,
)

from printkit import check_game, load_game
from printkit.game.load import load
from printkit.translation.entries import faults_of, progress_of
from printkit.translation.project import entries_of

LARGER = FILES | {
    "game.yaml": GAME.replace(
        "tables:\n",
        "errata: slips\nrulebook: [rules.md, cards.md]\n"
        "tables:\n  slips: {file: slips.csv, translate: [subject]}\n",
        1,
    )
    + "  board: {template: board.svg}\n",
    "slips.csv": "id,kind,subject,source,published,printed,why\n"
    "start,ruling,Who starts,p. 1,Nothing,You,Someone must\n",
    "board.svg": svg(
        '<text x="5" y="9">Start here</text>\n<text x="5" y="19">S1</text>\n<text x="5" y="29">Elf</text>'
    ),
    "rules.md": "# Playing\n\n## Your turn\n\nPlay one card.\n\n"
    "{{ tables.cards.elf.text }}\n\n{% if players > 90 %}\nHire a hall.\n{% endif %}\n",
    "cards.md": "Winning\n=======\n\nCross the line first.\n",
}
CARD_TEXTS = {"Imp", "Elf", WAIT, "Draw 2 cards", "Keep this card"}
MOD = "format: 1\nextends: ../game\n"


def po(translations, language="fr"):
    catalogue = polib.POFile()
    catalogue.metadata = {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    for (context, source), text in translations.items():
        flags = ["fuzzy"] * text.startswith("?")
        catalogue.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=text.lstrip("?"), flags=flags))
    return str(catalogue)


IMP, ELF = ("cards/imp/name", "Imp"), ("cards/elf/name", "Elf")


def found(code=None):
    return [finding for finding in check_game(load_game("game", lang="fr")) if code in (None, finding.code)]


def test_a_catalogue_is_scoped_and_then_widened_without_loss(game):
    game(LARGER)
    translate("game", "fr", "--only", "cards")
    assert set(entries()) == CARD_TEXTS
    fill({"Imp": "Lutin"}, tcomment="Mine")
    translate("game", "fr", "--only", "rulebook/cards,errata")
    assert set(entries()) == CARD_TEXTS | {"Winning", "Cross the line first.", "Who starts"}
    edit("game/cards.csv", "Imp", "Goblin")
    translate("game", "fr", "--only", "RULES")
    assert {"Play one card.", "Hire a hall."} < set(entries()) and "Start here" not in entries()
    translate()
    goblin = entries()["Goblin"]
    assert (goblin.msgstr, goblin.tcomment, goblin.fuzzy) == (
        "Lutin",
        "Mine",
        True,
    ) and "Start here" in entries()


def test_one_piece_can_be_named_and_a_wrong_name_writes_nothing(game):
    game(LARGER)
    result = run("translate", "game", "fr", "--only", "bord")
    assert result.exit_code == 2 and "did you mean 'board'" in result.stderr and not PO.exists()
    translate("game", "fr", "--only", "cards/imp")
    assert set(entries()) == {"Imp", WAIT, "Keep this card"}


def test_status_counts_entries_and_words_by_deck_and_chapter(game):
    game(LARGER | {"locales/fr.po": po({IMP: "Lutin", ("rulebook", "Play one card."): "Jouez une carte."})})
    before = {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file()}
    rows = {line.split()[0]: line.split()[1:] for line in translate("game", "fr", "--status").splitlines()}
    assert rows["cards"] == ["1", "4", "1", "9"]
    assert rows["rulebook/rules"] == ["1", "4", "3", "8"] and rows["rulebook/cards"] == ["0", "2", "0", "5"]
    assert rows["board"] == ["0", "2", "0", "3"] and rows["errata"] == ["0", "1", "0", "2", "(optional)"]
    assert "rulebook" not in translate("game", "--status", "--only", "board")
    assert before == {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file()}


def test_an_edition_is_complete_without_errata_and_codes(game):
    game(LARGER)
    translate()
    fill({source: source for source in entries() if source not in ("Who starts", "S1")})
    assert [(finding.severity, finding.code) for finding in found()] == [("note", "untranslated")]
    assert "100 %" in translate("game", "--status")
    assert run("build", "game", "--lang", "fr", "--strict").exit_code == 0


def test_parts_merge_from_files_and_mods_and_a_conflict_keeps_both(game):
    game(LARGER)
    anna = po({IMP: "Lutin", ELF: "Elfe", ("template", "Gone"): "Parti"}).replace(
        'msgctxt "cards/elf', '# Sure?\nmsgctxt "cards/elf'
    )
    write_files(Path(), {"anna.PO": anna.replace("\n", "\r\n")})
    ben = po(
        {IMP: "Diablotin", ELF: "?Fée", ("template", "Start here"): "Départ", ("glossary", "card"): "carte"}
    )
    write_files(Path("ben"), {"mod.yaml": MOD, "locales/FR.po": ben})
    result = run("translate", "game", "fr", "--merge", "anna.PO", "--merge", "ben")
    assert result.exit_code == 0 and result.stderr.count("merge-conflict") == 1
    assert "'Lutin' and 'Diablotin'" in result.stderr and f"fr.po:{line_of('Imp')}" in result.stderr
    merged = entries()
    assert (merged["Imp"].msgstr, merged["Imp"].fuzzy, merged["Imp"].tcomment) == (
        "Lutin",
        True,
        "Also translated as: Diablotin",
    )
    assert (merged["Elf"].msgstr, merged["Elf"].fuzzy, merged["Elf"].tcomment) == (
        "Elfe",
        False,
        "Sure?\nAn earlier draft: Fée",
    )
    assert (merged["Start here"].msgstr, merged["card"].msgstr, merged["Gone"].obsolete) == (
        "Départ",
        "carte",
        True,
    )
    assert "Winning" not in merged
    first = PO.read_bytes()
    translate("game", "fr", "--merge", "ben", "--merge", "anna.PO")
    assert PO.read_bytes() == first


def test_a_merged_correction_replaces_a_copied_translation(game):
    in_french(game)
    write_files(Path("mod"), {"mod.yaml": MOD, "locales/fr.po": po({IMP: "Lutin", ELF: "Fée"})})
    write_files(Path(), {"part.po": po({IMP: "Diablotin", ELF: "Elfe"})})
    assert "conflict" not in run("translate", "mod", "fr", "--merge", "part.po").stderr
    merged = entries("mod/locales/fr.po")
    assert [(merged[name].msgstr, merged[name].fuzzy) for name in ("Imp", "Elf")] == [
        ("Diablotin", False),
        ("Fée", False),
    ]


def test_a_part_made_before_a_rewording_needs_work(game):
    game(FILES)
    translate()
    write_files(Path(), {"old.po": po({("cards/imp/name", "Goblin"): "Gobelin", ELF: "Elfe"})})
    translate("game", "fr", "--merge", "old.po")
    assert (entries()["Imp"].msgstr, entries()["Imp"].previous_msgid) == (
        "Gobelin",
        "Goblin",
    ) and "Race" in entries()


@pytest.mark.parametrize(
    ("files", "name", "words"),
    [
        ({}, "part.po", "there is no file"),
        ({}, "part", "there is no game or folder"),
        ({"part/mod.yaml": MOD}, "part", "has no locales/fr.po"),
        ({"part.po": po({IMP: "Kobold"}, "de")}, "part.po", "is in 'de'"),
        ({"part.po": po({("a", "Chess"): "Échecs"})}, "part.po", "no text of this game"),
        ({"part.po": "<<<<<<<\n"}, "part.po", "cannot be read"),
    ],
)
def test_a_wrong_part_is_refused_and_changes_nothing(game, files, name, words):
    in_french(game)
    write_files(Path(), files)
    before, result = PO.read_bytes(), run("translate", "game", "fr", "--merge", name)
    assert (result.exit_code, PO.read_bytes()) == (1, before) and words in result.stderr


def test_an_entry_names_every_piece_its_tightest_room_and_its_section(game):
    macro = '{%% macro caption(words) %%}<text data-box="5 5 %d 5">{{ words }}</text>{%% endmacro %%}\n'
    files = {
        "game.yaml": LARGER["game.yaml"] + "  spare: {template: spare.svg, copies: 0}\n"
        "  aid: {template: aid.svg}\n"
        "options: {size: {choices: [small, large]}}\n",
        "board.svg": svg(macro % 50 + "{{ caption(_('Gold')) }}"),
        "spare.svg": svg(macro % 15 + "{{ caption(_('Gold')) }}"),
        "aid.svg": svg(
            macro % 30 + "{{ caption(_('Gold income') if options.size == 'small' else _('Go')) }}"
        ),
    }
    game(LARGER | files)
    translate()
    notes = {source: entry.comment.split("\n") for source, entry in entries().items()}
    assert notes["Gold"][0] == "On: board, spare" and notes["Gold"][1].endswith("(15 x 5 mm, on spare)")
    assert notes["Go"][0] == notes["Gold income"][0] == "On: aid"
    assert notes["Play one card."] == notes["Hire a hall."] == ["Section: Playing > Your turn"]
    assert notes["Draw 2 cards"][:2] == ["On: cards/elf", "Section: Playing > Your turn"]
    assert notes["Cross the line first."] == ["Section: Winning"]


def test_a_text_on_many_pieces_has_a_short_note(game):
    game(FILES | {"cards.csv": "id,n,name,text\n" + "".join(f"c{n},1,Imp,\n" for n in range(126))})
    translate()
    assert entries()["Keep this card"].comment == "On: cards (all 126)"


@pytest.mark.parametrize(
    "body",
    [
        '<text data-box="5 5 40 9">Keep this card</text>',
        '<text x="5" y="9">Keep this card</text>',
        '<g data-stack="down" data-box="5 5 40 11"><text>Imp</text><text>Keep this card</text></g>',
    ],
)
def test_an_overflow_is_one_finding_that_says_how_much_to_cut(game, body):
    in_french(game, {"card.svg": svg(body)})
    long = "Gardez la carte" + " et une de plus" * 9
    fill({"Keep this card": long})
    (overflow,) = found("overflow")
    assert place(overflow) == ("fr.po", line_of("Keep this card"))
    excess = int(re.search(r"about (\d+) letters too many", overflow.message)[1])
    fill({"Keep this card": long[: -excess - 2]})
    assert found("overflow") == []
    fill({"Keep this card": long[: -excess + 5]})
    assert len(found("overflow")) == 1


def test_an_overflow_names_the_tightest_piece(game):
    files = {
        "game.yaml": GAME + "  board: {template: board.svg}\n",
        "card.svg": svg('<text data-box="5 5 40 5">Keep this card</text>'),
        "board.svg": svg('<text data-box="5 5 30 5">Keep this card</text>'),
    }
    in_french(game, files)
    fill({"Keep this card": "Gardez la carte" + " et une de plus" * 9})
    (overflow,) = found("overflow")
    assert " of board " in overflow.message


def test_an_identical_text_is_offered_its_twins_translation(game):
    game(LARGER | {"locales/fr.po": po({ELF: "Elfe"})})
    translate()
    twin = polib.pofile(str(PO)).find("Elf", msgctxt="template")
    assert (twin.msgstr, twin.fuzzy, twin.previous_msgctxt) == ("Elfe", True, "cards/elf/name")
    first = PO.read_bytes()
    translate()
    assert PO.read_bytes() == first


def with_texts(game, name, texts):
    rows = "".join(f"c{index},1,,{source}\n" for index, source in enumerate(texts))
    translations = {(f"cards/c{index}/text", source): texts[source] for index, source in enumerate(texts)}
    catalogue = po({("cards/ship/name", "Scout"): name} | translations)
    game(FILES | {"cards.csv": f"id,n,name,text\nship,1,Scout,\n{rows}", "locales/fr.po": catalogue})


@pytest.mark.parametrize(
    ("name", "texts", "is_reported"),
    [
        ("Éclaireur", {"Move a Scout": "Bougez un explorateur"}, True),
        ("Éclaireur", {"Scouts": "Explorateurs"}, True),
        ("Éclaireur", {"Move a scout": "Bougez un espion", "Lose two scouts": "Perdez deux espions"}, True),
        ("Éclaireur", {"Move two Scouts": "Bougez deux ECLAIREUSES"}, False),
        ("Zwiadowca", {"With the Scouts": "Ze zwiadowcami"}, False),
        ("Späher", {"The Scout card": "Die Raumspäherkarte"}, False),
        ("Éclaireur", {"Scout the area": "Explorez la zone", "Lose the scout": "Perdez-le"}, False),
    ],
)
def test_a_name_that_is_translated_two_ways_is_reported_once(game, name, texts, is_reported):
    with_texts(game, name, texts)
    assert [place(finding) for finding in found("glossary")] == [
        ("fr.po", line_of(next(iter(texts))))
    ] * is_reported


def test_the_glossary_takes_further_terms_and_wordings(game):
    with_texts(game, "Éclaireur", {"Move a Scout": "Bougez un espion", "Pay the toll": "Payez la taxe"})
    translate("game", "fr", "--term", "Scout=espion", "--term", "toll = péage")
    (toll,) = found("glossary")
    assert "'toll' is 'péage'" in toll.message and place(toll) == ("fr.po", line_of("Pay the toll"))
    fill({"Pay the toll": ""})
    translate()
    assert "Terms: toll = péage" in entries()["Pay the toll"].comment
    fill({"Pay the toll": "Payez la taxe"})
    translate("game", "fr", "--term", "toll=taxe")
    assert entries()["toll"].msgstr == "péage, taxe" and found("glossary") == []
    assert run("translate", "game", "fr", "--term", "=x").exit_code == 2


def test_a_mod_that_only_translates_builds_in_its_language(game):
    game(FILES)
    write_files(Path("mod"), {"mod.yaml": MOD, "locales/fr.po": po({IMP: "Lutin"}), "README.md": "Hello"})
    assert run("build", "mod").exit_code == run("build", "game", "--mod", "mod").exit_code == 0
    assert Output("output/mod-fr").texts()[0].startswith("Lutin") and Path("output/game+mod-fr").is_dir()
    assert "untranslated" in run("check", "mod").stderr
    assert run("build", "mod", "--lang", "en").stderr == "" and Output("output/mod-en").texts()[0].startswith(
        "Imp"
    )
    assert load_game("mod").lang == "en" and "--lang fr" in load_game("mod").findings[0].hint


@pytest.mark.parametrize(
    "more",
    [
        {"mod.yaml": MOD + "set: {tables.cards.imp.n: 3}\n"},
        {"card.svg": FILES["card.svg"]},
        {"locales/de.po": po({IMP: "Kobold"}, "de")},
    ],
)
def test_a_mod_that_does_more_says_what_to_add(game, more):
    game(FILES)
    write_files(Path("mod"), {"mod.yaml": MOD, "locales/fr.po": po({IMP: "Lutin"})} | more)
    result = run("build", "mod", "--strict")
    assert result.exit_code == 0 and "add --lang fr" in result.stderr and Path("output/mod-en").is_dir()


def test_check_runs_over_all_languages(game):
    in_french(game)
    assert run("check", "game", "--lang", "all", "--strict").stdout == "Checked en, fr: no findings.\n"
    write_files(Path("game"), {"locales/de.po": po({("cards/imp/text", WAIT): "Warte"}, "de")})
    append("game/game.yaml", "colour: red\n")
    result = run("check", "game", "--lang", "all", "--json")
    assert sorted(finding["code"] for finding in json.loads(result.stdout)) == [
        "translation",
        "unknown-key",
        "untranslated",
    ]
    assert "Checked fr, de:" in run("check", "game", "--lang", "fr,de").stdout


def test_entries_progress_and_faults_for_an_editor(game):
    game(LARGER | {"locales/fr.po": po({ELF: "Elfe", ("cards/imp/text", WAIT): "?" + FRENCH[WAIT]})})
    edition, before = load("game", "fr"), PO.read_bytes()
    listed = entries_of(edition, "fr")
    by_key = {entry.key: entry for entry in listed}
    wait, twin = by_key["cards/imp/text", WAIT], by_key["template", "Elf"]
    assert (wait.translation, wait.fuzzy, wait.plurals) == (FRENCH[WAIT], True, ("{n|turn|turns}",))
    assert (wait.parts, wait.pieces, wait.room.letters) == (("cards",), ("cards/imp",), 45)
    assert (twin.twin, twin.terms[0].translations) == ("Elfe", ("Elfe",))
    cards = next(row for row in progress_of(edition, listed) if row.part == "cards")
    assert (cards.entries_done, cards.entries_to_do) == (1, 4)

    def codes(entry, typed):
        return [finding.code for finding in faults_of(entry, typed, "fr")]

    assert codes(wait, FRENCH[WAIT]) == codes(by_key[ELF], "Fée") == []
    assert codes(wait, "Attendez") == ["translation"] and codes(wait, "{n} {n|tour}") == ["plural"]
    assert codes(twin, "Fée") == ["glossary"] and codes(wait, "{n}" + " encore" * 9) == ["overflow"]
    assert PO.read_bytes() == before
