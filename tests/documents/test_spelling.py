"""--spelling: what it finds, where, and what it lets pass."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import GAME_YAML, run, svg, write_files

from printkit import check_game, load_game
from printkit.findings import origin_of_finding

CODES = ("spelling", "doubled-word", "stray-space", "no-dictionary")
YAML_GAME = GAME_YAML.replace("cards.csv", "{file: cards.yaml, translate: [name]}")


def found(folder, **options):
    return [
        finding
        for finding in check_game(load_game(folder, **options), spelling=True)
        if finding.code in CODES
    ]


def pointed_at(finding):
    """The file's name, the line, and the characters under the finding."""
    line = Path(finding.file).read_text(encoding="utf-8").split("\n")[finding.line - 1]
    return (
        Path(finding.file).name,
        finding.line,
        line[finding.column - 1 :][: origin_of_finding(finding).length],
    )


def with_name(game, text, language="en", files=None):
    cards = f"imp:\n  n: 2\n  name: {json.dumps(text, ensure_ascii=False)}\n"
    return game({"game.yaml": f"{YAML_GAME}language: {language}\n", "cards.yaml": cards} | (files or {}))


def test_a_misspelt_word_is_a_warning_with_a_suggestion_and_only_on_request(game):
    folder = game({"cards.csv": "id,name\nimp,Teh imp\n"})
    [finding] = found(folder)
    assert (finding.severity, finding.code, finding.line, finding.column) == ("warning", "spelling", 2, 5)
    assert "did you mean 'The'?" in finding.hint
    assert check_game(folder) == []
    assert run("check", folder, "--spelling").exit_code == 0
    assert run("check", folder, "--spelling", "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("scalar", "line"),
    [
        (">- # a swrod\n    A sharp\n    and long swrod", 4),
        ("|\n    A sharp\n\n    swrod", 5),
        ("A sharp\n    and long swrod", 3),
        ("'It''s the imp''s swrod'", 2),
        ('"A caf\\u00e9\\nswrod"', 2),
    ],
)
def test_the_word_is_found_inside_any_yaml_scalar(game, scalar, line):
    findings = found(game({"game.yaml": YAML_GAME, "cards.yaml": f"swrod:\n  name: {scalar}\n"}))
    assert [pointed_at(finding) for finding in findings if "swrod" in finding.message] == [
        ("cards.yaml", line, "swrod")
    ]


def test_each_use_is_found_inside_a_csv_cell(game):
    findings = found(game({"cards.csv": 'id,name\nswrod,"A ""swrod"",\nand a swrod"\n'}))
    assert [(finding.line, finding.column) for finding in findings] == [(2, 12), (3, 7)]


def test_a_template_is_checked_in_its_texts_and_not_in_its_markup(game):
    body = (
        '<text class="swrod" x="5" y="10">{{ row.name }} &amp; a\n swrod</text>\n'
        "<text x=\"5\" y=\"20\">{{ _('Big sheild') }} {{ 'helmt' }}</text>\n"
        "{% set unprinted = 'qwzx' %}<!-- qwzx -->"
    )
    assert [pointed_at(finding) for finding in found(game({"card.svg": svg(body)}))] == [
        ("card.svg", 3, "swrod"),
        ("card.svg", 4, "sheild"),
        ("card.svg", 4, "helmt"),
    ]


def test_a_column_is_checked_if_it_is_printed_or_translatable(game):
    files = {
        "game.yaml": GAME_YAML.replace("cards.csv", "{file: cards.csv, translate: [story]}"),
        "cards.csv": "id,name,story,memo,kind\nqwzx,Swrod,Sheild,qwzx,qwzx\n",
        "card.svg": svg('<text x="5" y="10">{{ row.name|upper }}{% if row.kind %}!{% endif %}</text>'),
    }
    assert [pointed_at(finding)[2] for finding in found(game(files))] == ["Swrod", "Sheild"]


def test_a_translation_is_checked_in_its_language_at_its_own_line(game):
    catalogue = 'msgid "Star"\nmsgstr ""\n"Le cœur de l\'étoile, "\n"jusqu\'à l\'étoille : peut-être"\n'
    cards = "a: {name: Star}\nb: {name: Not yet translated}\n"
    folder = game({"game.yaml": YAML_GAME, "cards.yaml": cards, "locales/fr.po": catalogue})
    [finding] = found(folder, lang="fr")
    assert pointed_at(finding) == ("fr.po", 4, "étoille") and "'étoile'" in finding.hint
    assert found(folder) == []


@pytest.mark.parametrize(
    "text",
    [
        "colour color neighbours civilisation civilization centre centred defence travelled grey",
        "manoeuvre analyse programme armoured catalogue fulfil sceptical aluminium kilometres",
        "The imp's well-known non-player re-roll; don’t, players' 2d6 XP III",
        "{n} {n|turn|turns} {n}th [mdi-rocket] **bold** at example.org/qwzx",
        "[mdi-rocket] 2 [mdi-star]   +1 [mdi-star]  [mdi-rocket]",
        "Wait ... 1 1, then go. Go!",
    ],
)
def test_right_texts_pass(game, text):
    assert found(with_name(game, text)) == []


@pytest.mark.parametrize(
    ("text", "code", "under"),
    [
        ("A well-knwon imp", "spelling", "knwon"),
        ("Use the fource", "spelling", "fource"),
        ("ATACK", "spelling", "ATACK"),
        ("{n|turn|trns}", "spelling", "trns"),
        ("The **the** imp", "doubled-word", "the"),
        ("An  imp", "stray-space", "  "),
        ("Gain  [mdi-star]", "stray-space", "  "),
        ("An imp , too", "stray-space", " "),
        ("An imp !", "stray-space", " "),
        ("An imp ", "stray-space", " "),
    ],
)
def test_slips_are_found(game, text, code, under):
    [finding] = found(with_name(game, text))
    assert (finding.code, pointed_at(finding)) == (code, ("cards.yaml", 3, under))


@pytest.mark.slow
def test_german_compounds_pass(game):
    [finding] = found(with_name(game, "Die Spielerkarte und die Spielerkrate", "de"))[-1:]
    assert pointed_at(finding)[2] == "Spielerkrate"


def test_a_language_with_no_dictionary_gets_a_note_and_the_other_checks(game):
    findings = found(with_name(game, "Hyvää hyvää  päivää", "fi"))
    assert [(finding.severity, finding.code) for finding in findings] == [
        ("note", "no-dictionary"),
        ("warning", "doubled-word"),
        ("warning", "stray-space"),
    ]


def test_the_word_lists_of_the_game_and_its_mods_add_up(game, tmp_path):
    folder = with_name(
        game, "Zorg's Blarg, far far", files={"words.txt": "# Names\nzorg  # a hero\nfar far\n"}
    )
    mod = write_files(tmp_path / "mod", {"mod.yaml": "format: 1\nextends: ../game\n", "words.txt": "Blarg\n"})
    assert [pointed_at(finding)[2] for finding in found(folder)] == ["Blarg"]
    assert found(folder, mods=[mod]) == []


@pytest.mark.slow
def test_the_dictionaries_are_loaded_only_on_request(game):
    script = "import sys, printkit; printkit.check_game(sys.argv[1]); print('spellchecker' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", script, game()], capture_output=True, text=True)
    assert result.stdout.strip() == "False"


def test_the_words_of_a_plural_form_are_checked_but_not_its_placeholders(game):
    game({"cards.csv": "id,qtty,name\nimp,2,{qtty} or {qtty|a nezt|{qtty} nets}\n"})
    output = run("check", "game", "--spelling").output
    assert "'nezt' is not in" in output and "'qtty' is not in" not in output
