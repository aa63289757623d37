import pytest
from support import built, only_finding, place, run
from support.loading import line, printed

from printkit import check_game, load_game

GAME = """format: 1
tables:
  cards: {file: cards.csv, translate: [text]}
schema: {tables: {cards: {n: number}}}
components:
  cards: {template: card.svg, each: cards}
"""
SOURCE = "Wait {n} {n|turn|turns}"


def entry(context, source, translation):
    return f'msgctxt "{context}"\nmsgid "{source}"\nmsgstr "{translation}"\n\n'


@pytest.fixture
def translated(game):
    def load(catalogue, numbers=("2.5",), lang="fr", text="{{ row.text }}"):
        table = "id,n,text\n" + "".join(f"r{i},{n},{SOURCE}\n" for i, n in enumerate(numbers))
        files = {
            "game.yaml": GAME,
            "cards.csv": table,
            "card.svg": line(text),
            f"locales/{lang}.po": catalogue,
        }
        return load_game(game(files), lang=lang)

    return load


def test_cells_templates_and_our_own_sentences_are_translated(translated):
    french = translated(
        entry("cards/r0/text", SOURCE, "Attendez {n} {n|tour|tours}")
        + entry("template", "Cost {row.n}", "Coût {row.n}")
        + entry("printkit", "Sheet {number} of {total}", "Feuille {number} sur {total}"),
        text="{{ row.text }} <tspan>Cost {{ row.n }}</tspan>",
    )
    output = built(french)
    assert output.texts() == ["Attendez 2,5 tours Coût 2,5"]
    assert "Feuille 1 sur 1" in output.text()
    assert french.data()["tables"]["cards"][0]["text"] == "Attendez {n} {n|tour|tours}"


def test_plurals_have_as_many_forms_as_the_language(translated):
    catalogue = "".join(entry(f"cards/r{i}/text", SOURCE, "{n} {n|tura|tury|tur}") for i in range(4))
    assert printed(translated(catalogue, (1, 2, 5, 22), "pl")) == ["1 tura", "2 tury", "5 tur", "22 tury"]


@pytest.mark.parametrize(
    "catalogue",
    [
        "",
        entry("cards/r0/text", SOURCE, ""),
        "#, fuzzy\n" + entry("cards/r0/text", SOURCE, "Peut-être"),
        entry("cards/r0/text", "An older text", "Ancien"),
    ],
)
def test_an_unfinished_entry_leaves_the_source_with_its_own_plurals(translated, catalogue):
    assert printed(translated(catalogue, (0,))) == ["Wait 0 turns"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_typed_by_hand_is_read(translated, encoding):
    catalogue = f'msgid "{SOURCE}"\r\nmsgstr ""\r\n"Été "\r\n"{{n}}"\r\n'
    assert printed(translated(catalogue.encode(encoding))) == ["Été 2,5"]


@pytest.mark.parametrize(
    ("catalogue", "number"),
    [
        (entry("cards/r0/text", SOURCE, "Attendez {m}"), 3),
        (entry("printkit", "Sheet {number} of {total}", "Feuille {numéro}"), 3),
        (entry("printkit", "Print guide", "Guide {x}"), 3),
        ('msgid "a"\nmsgstr "never closed\n', 2),
        ('msgid "a"\nmsgstr "a "quoted" word"\n', 2),
        ('\n\n"alone"\n', 3),
        ('msgstr "no source"\n', 1),
    ],
)
def test_a_faulty_entry_is_an_error_in_the_catalogue(translated, catalogue, number):
    errors = [finding for finding in check_game(translated(catalogue)) if finding.severity == "error"]
    assert {place(finding) for finding in errors} == {("fr.po", number)}


def test_an_unreadable_catalogue_is_not_also_called_incomplete(translated):
    assert only_finding(translated('msgid "a"\nmsgid "b"\nmsgstr ""\n')).message == "this msgid has no msgstr"


def test_an_unknown_language_lists_the_known_ones(game):
    result = run("check", game({"locales/fr.po": ""}), "--lang", "de")
    assert result.exit_code == 2
    assert "fr, en" in result.stderr


@pytest.mark.slow
def test_a_column_to_translate_must_exist(game):
    found = only_finding(
        game({"game.yaml": GAME.replace("[text]", "[nmae]"), "cards.csv": "id,n,name\na,1,A\n"})
    )
    assert (place(found), found.hint) == (("game.yaml", 3), "did you mean 'name'?")


def test_a_context_keeps_the_dots_of_an_id(game):
    catalogue = entry("cards/1.5/text", "Go", "Allez") + entry("game/title", "Race", "Course")
    files = {
        "game.yaml": GAME + "title: Race\n",
        "cards.csv": "id,n,text\n1.5,1,Go\n",
        "locales/fr.po": catalogue,
    }
    french = load_game(game(files), lang="fr")
    assert (french.title, french.data()["tables"]["cards"][0]["text"]) == ("Course", "Allez")
