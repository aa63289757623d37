"""printkit review, and the warnings that its record gives."""

import io
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image
from support import GAME_YAML, place, run, svg, write_files

from printkit import check_game, load_game

DEFINITION = GAME_YAML.replace("cards.csv", "{file: cards.csv, translate: [name]}") + (
    "values: {tax: 1, hours: 2}\nderived: {double: values.tax * 2}\n"
)
CARDS = "id,name,cost\nimp,Imp,1\norc,Orc,2\n"
FACE = svg('<text x="5" y="10">{{ row.name }} {{ row.cost }} {{ values.double }}</text>')


@pytest.fixture
def folder(game):
    return game({"game.yaml": DEFINITION, "cards.csv": CARDS, "card.svg": FACE})


def review(*arguments):
    result = run("review", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new).encode())


def warnings(*arguments, **options):
    return [(*place(found), found.message) for found in check_game(load_game(*arguments, **options))]


def test_a_sign_off_holds_who_saw_which_values(folder):
    assert "0 of 3 checked" in review(folder) and not (folder / "review.yaml").exists()
    assert "1 of 1 checked" in review(folder, "--only", "Cards/IMP", "--sign", "--by", "Ana: 1")
    [entry] = yaml.safe_load((folder / "review.yaml").read_bytes())["pieces"]["cards/imp"]
    assert entry["by"] == "Ana: 1"
    assert entry["saw"] == {"tables.cards.imp": {"name": "Imp", "cost": 1}, "values": {"tax": 1}}
    assert "Not checked: cards/orc" in review(folder, "--only", "cards")
    assert "values.hours: 2" in review(folder, "--only", "other-values")


def test_a_changed_value_is_a_warning_at_its_line_until_it_is_signed_again(folder):
    review(folder, "--sign", "--by", "Ana")
    retype(folder / "cards.csv", "Imp,1", "Imp,1.0")
    assert warnings(folder) == []
    retype(folder / "cards.csv", "Orc,2", "Orc,3")
    retype(folder / "game.yaml", "tax: 1, hours: 2", "tax: 5, hours: 7")
    found = warnings(folder)
    assert [(file, line, message.partition(" when")[0]) for file, line, message in found] == [
        ("game.yaml", 7, "values.tax is 5, but was 1"),
        ("cards.csv", 3, "tables.cards.orc.cost is 3, but was 2"),
        ("game.yaml", 7, "values.hours is 7, but was 2"),
    ]
    assert "tables.cards.orc.cost: 2 -> 3" in review(folder)
    assert run("build", folder, "--strict").exit_code == 0
    review(folder, "--only", "cards", "--sign", "--by", "Bo")
    assert len(warnings(folder)) == 1


def test_a_removed_row_is_one_warning_whose_hint_clears_it(folder):
    review(folder, "--sign", "--by", "Ana")
    retype(folder / "cards.csv", "orc,Orc,2\n", "")
    [found] = check_game(folder)
    assert "tables.cards.orc is gone" in found.message
    review(*found.hint.partition("printkit review ")[2].split())
    assert warnings(folder) == []


def test_rows_without_ids_keep_their_sign_offs_when_they_move(folder):
    (folder / "cards.csv").write_bytes(b"name,cost\nImp,1\nOrc,2\nElf,3\n")
    review(folder, "--sign", "--by", "Ana")
    (folder / "cards.csv").write_bytes(b"name,cost\nEnt,9\nImp,1\nOrc,2\nElf,4\n")
    assert [found[:2] for found in warnings(folder)] == [("cards.csv", 5)]
    assert "Not checked: cards/1\n" in review(folder, "--only", "cards")
    review(folder, "--sign", "--by", "Ana")
    assert warnings(folder) == []


def test_a_mods_own_changes_are_no_warnings_but_differ_from_its_own_record(folder):
    review(folder, "--sign", "--by", "Ana")
    text = "format: 1\nextends: ../game\nset: {tables.cards.imp.cost: 4}\nremove: [tables.cards.orc]\n"
    mod = write_files(Path("mod"), {"mod.yaml": text})
    assert warnings(mod) == [] and "0 of 1, 1 changed since" in review(mod)
    review(mod, "--sign", "--by", "Bo")
    retype(mod / "mod.yaml", "cost: 4", "cost: 5")
    retype(folder / "cards.csv", "Imp,1", "Ape,1")
    assert sorted(found[:2] for found in warnings(mod)) == [("cards.csv", 2), ("mod.yaml", 3)]


def test_a_translation_is_signed_off_by_itself(folder):
    write_files(folder, {"locales/fr.po": 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Lutin"\n'})
    review(folder, "--lang", "fr", "--sign", "--by", "Ana")
    assert "0 of 3" in review(folder) and "3 of 3" in review(folder, "--lang", "fr")
    retype(folder / "locales/fr.po", "Lutin", "Diable")
    [found] = [found for found in warnings(folder, lang="fr") if "but was Lutin" in found[2]]
    assert found[0] == "fr.po" and warnings(folder) == []


def test_two_records_merge_in_either_order_and_keep_comments(folder):
    for name, piece in (("ana", "cards/imp"), ("bo", "cards/orc")):
        write_files(Path(name), {"mod.yaml": "format: 1\nextends: ../game\n"})
        review(name, "--only", piece, "--sign", "--query", f"Is it {name}'s #1?", "--by", name)
    retype(Path("ana/review.yaml"), "  cards/imp:", "  # Seen at night\n  cards/imp:")
    assert "Took 2 new" in review("ana", "--merge", "bo")
    assert "Took 0 new" in review("ana", "--merge", "bo/review.yaml")
    review("ana", "--only", "cards/orc", "--answer", "Yes", "--by", "ana")
    shown = review("bo", "--merge", "ana")
    assert "2 of 2" in shown and "Open query on cards/imp, by ana: Is it ana's #1?" in shown
    assert "bo's" not in shown and "# Seen at night" in Path("ana/review.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("pieces:\n  cards/imp:\n    - {by: Ana, remrak: Hm}\n", 4, "did you mean 'remark'"),
        ("pieces:\n  cards/imp:\n    - Looks fine\n", 4, "needs 'by'"),
        ("pieces: [imp]\n", 2, "must name pieces"),
        ("pieces:\n\tcards: []\n", 3, "tabs"),
    ],
)
def test_a_faulty_record_is_a_finding_and_is_not_overwritten(folder, typed, line, words):
    write_files(folder, {"review.yaml": f"format: 1\n{typed}"})
    [found] = check_game(folder)
    assert place(found) == ("review.yaml", line) and words in f"{found.message} {found.hint}"
    assert run("review", folder, "--sign", "--by", "Ana").exit_code == 1
    assert (folder / "review.yaml").read_text(encoding="utf-8") == f"format: 1\n{typed}"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--sign"], "--by NAME"),
        (["--only", "imp"], "cards/imp"),
        (["--answer", "No", "--by", "A"], "no open"),
    ],
)
def test_wrong_usage_says_what_to_add(folder, arguments, words):
    result = run("review", folder, *arguments)
    assert result.exit_code == 2 and words in result.stderr


def picture(colour, kind):
    file = io.BytesIO()
    Image.new("RGB", (63, 88), colour).save(file, kind)
    return file.getvalue()


def proof(folder, *options):
    result = run("proof", folder, "-o", "out", *options)
    pages = list(pypdfium2.PdfDocument(Path("out/proof.pdf").read_bytes()))
    text = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    colours = {
        colour for page in pages for _, colour in page.render(0.5).to_pil().convert("RGB").getcolors(10**6)
    }
    return result, text, {tuple(round(level / 255) for level in colour) for colour in colours}


def test_the_proof_of_one_piece_has_its_reference_errata_and_remarks_and_no_others(folder):
    errata = "".join(
        f"{name}: {{subject: About {name}, published: A, printed: B, why: C, pieces: [cards/{name}]}}\n"
        for name in ("imp", "orc")
    )
    definition = DEFINITION.replace("tables:", "errata: errata\ntables:\n  errata: errata.yaml")
    write_files(folder, {"game.yaml": definition, "errata.yaml": errata})
    write_files(Path(), {"scan.pdf": picture("lime", "PDF"), "orc.png": picture("magenta", "PNG")})
    review(folder, "--only", "cards", "--reference", "orc.png")
    review(
        folder, "--only", "cards/imp", "--reference", "scan.pdf#1", "--remark", "Too *pale*", "--by", "Ana"
    )
    _, text, colours = proof(folder, "--only", "cards/imp")
    assert "About imp" in text and "About orc" not in text and "Too *pale* (Ana)" in text
    assert (0, 1, 0) in colours and (1, 0, 1) not in colours
    assert (1, 0, 1) in proof(folder)[2]


@pytest.mark.parametrize(
    ("name", "words"),
    [("scan.pdf#page=2", "has no page 2"), ("{id}.png", "'imp.png' does not exist"), ("../x.png", "outside")],
)
def test_a_faulty_reference_is_a_warning_at_its_line(folder, name, words):
    record = f"format: 1\nreferences:\n  cards: '{name}'\n"
    write_files(folder, {"review.yaml": record, "scan.pdf": picture("lime", "PDF")})
    result, text, _ = proof(folder, "--only", "cards/imp")
    assert result.exit_code == 0 and words in text and "review.yaml:3" in result.stderr
