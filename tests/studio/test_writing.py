"""What the studio writes, where it may write, and how that is undone."""

import io
import json
import os
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT, Output, run, svg, write_files
from support.studio import save, serving
from support.workbooks import xlsx

from printkit import check_game, limits, load_game
from printkit.papers import PAPERS

WITH_MOD = "game=skies&mod=storms"
FISH = "tables.weather.sun.fish"
AWKWARD = [
    "a: b # c",
    "=SUM(A1)",
    "null",
    "007",
    'say "hi", then; go',
    "<b>x</b> & co",
    "two\nlines",
    "*a",
    "é – ü",
]


def everything(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def rows(game, table):
    return {row["id"]: row for row in load_game(game).data()["tables"][table]}


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def is_current(state):
    return state["current"]


def png(colour):
    Image.new("RGB", (300, 200), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def test_only_a_request_with_the_token_writes(studio):
    before, body = everything(), json.dumps({"path": FISH, "value": "6", "was": "5"})
    token = {"X-Printkit-Token": studio.games()["token"]}
    for headers in ({}, {"X-Printkit-Token": "guess"}, token | {"Origin": "http://other.example"}):
        assert studio.get("/api/do/set-value?game=skies", headers, "POST", body).status == 403
    assert studio.get("/api/do/set-value?game=skies", token).status == 405
    assert everything() == before
    assert studio.get("/api/do/set-value?game=skies", token, "POST", body).status == 200
    assert rows("skies", "weather")["sun"]["fish"] == "6"


def test_an_edit_changes_only_its_own_letters(studio):
    save("weather.yaml", "sun: {roll: 10-12, fish: 5}", "# Fair days\nsun:   {roll: 10-12, fish: 5}  # rare")
    before = everything()
    studio.do("set-value", path=FISH, value="12", was="5")
    studio.do("set-value", path="tables.cards.elf.name", value="Elf", was="Élan")
    weather, cards = Path("skies/weather.yaml"), Path("skies/cards.csv")
    assert everything() == before | {
        weather: before[weather].replace(b"fish: 5", b"fish: 12"),
        cards: before[cards].replace("Élan".encode(), b"Elf"),
    }


@pytest.mark.parametrize(
    ("choice", "table", "row", "field", "was"),
    [
        ("game=skies", "cards", "imp", "name", "Imp"),
        ("game=skies", "weather", "sun", "fish", "5"),
        ("game=storms", "cards", "imp", "name", "Imp"),
    ],
)
def test_typed_text_stays_text(studio, choice, table, row, field, was):
    for text in AWKWARD:
        studio.do("set-value", choice, path=f"tables.{table}.{row}.{field}", value=text, was=was)
        was = rows(choice.removeprefix("game="), table)[row][field]
        assert was == text
    assert not re.search(r'(?m)(^|,)"?=', text_of("skies/cards.csv"))


def test_a_value_that_changed_meanwhile_is_not_overwritten(studio):
    save("weather.yaml", "fish: 5", "fish: 9")
    before, refused = everything(), studio.post("set-value", path=FISH, value="6", was="5")
    assert refused.status == 409 and "changed by something else" in json.loads(refused.body)["refusal"]
    assert everything() == before
    studio.do("set-value", path=FISH, value="6", was="9")
    save("weather.yaml", "fish: 1", "fish: 2")
    before = everything()
    assert studio.post("undo").status == 409 and everything() == before


def test_a_value_of_the_wrong_type_or_in_a_workbook_is_refused(studio):
    save(
        "game.yaml",
        "rules:",
        "schema: {tables: {weather: {roll: roll, fish: {type: integer, max: 9}}}}\nrules:",
    )
    before = everything()
    for path, value, was, words in [
        (FISH, "many", "5", "must be a whole number"),
        (FISH, "10", "5", "at most 9"),
        ("tables.ships.sloop.cost", "5", "4", "cell B2"),
        ("title", "Mine", "Skies", "not a value"),
        (FISH, 7, "5", "only texts"),
    ]:
        assert words in studio.post("set-value", path=path, value=value, was=was).body.decode()
    assert everything() == before


def test_a_mod_says_only_what_differs(studio):
    game, mod = everything("skies"), text_of("storms/mod.yaml")
    studio.do("set-value", WITH_MOD, path="tables.ships.sloop.cost", value="5", was="4")
    made = studio.do("add-row", WITH_MOD, table="cards", row="imp", name="Red Imp")
    studio.do("set-value", WITH_MOD, path="tables.cards.red-imp.name", value="Devil", was="Red Imp")
    studio.do("remove-row", WITH_MOD, table="cards", row="imp")
    cards = rows("storms", "cards")
    assert (made["row"], next(iter(cards)), cards["red-imp"]["name"]) == ("red-imp", "red-imp", "Devil")
    assert "Red Imp" not in text_of("storms/mod.yaml") and load_game("storms").findings == []
    studio.until(is_current, WITH_MOD)
    changes = studio.ask("changes", WITH_MOD)
    assert changes["pieces"] == ["cards/red-imp", "weather/rain", "ships/sloop"]
    for change in changes["values"]:
        if change["path"] not in ("tables.cards.elf", "tables.weather.rain.fish"):
            studio.do("revert", WITH_MOD, path=change["path"], was=change["new"])
    assert (everything("skies"), text_of("storms/mod.yaml")) == (game, mod)


def test_changes_to_a_games_own_files_are_listed_and_reverted(studio):
    before = everything()
    studio.do("remove-row", table="cards", row="c3")
    studio.do("add-row", table="weather", row="rain", name="Hail")
    studio.do("set-value", path="tables.cards.imp.name", value="Ape", was="Imp")
    studio.until(lambda state: not state["busy"])
    changes = studio.ask("changes")
    assert changes["pieces"] == ["cards/imp", "weather/hail"] and len(changes["values"]) == 3
    for change in changes["values"]:
        studio.do("revert", path=change["path"], was=change["new"])
    assert everything() == before


def test_every_write_is_undone_and_done_again(studio):
    states = [everything()]
    for action, choice, given in [
        ("set-value", "game=skies", {"path": FISH, "value": "6", "was": "5"}),
        ("add-row", "game=skies", {"table": "cards", "name": "Orc"}),
        ("start-mod", "game=skies", {"name": "Gale Force"}),
        ("start-language", "game=gale-force", {"code": "es"}),
        ("record", "game=gale-force", {"kind": "remark", "name": "cards/imp", "by": "Ana", "text": "Hm"}),
        ("open-file", "game=skies", {"name": "deck.csv", "upload": b"name\nAce\n"}),
    ]:
        studio.do(action, choice, **given)
        assert everything() != states[-1]
        states.append(everything())
    for state in reversed(states[:-1]):
        studio.do("undo")
        assert everything() == state
    # Windows lists a removed folder for as long as it is watched.
    ghosts = {"gale-force"} if os.name == "nt" else set()
    assert {path.name for path in Path().iterdir()} - ghosts == {"skies", "storms"}
    for state in states[1:]:
        studio.do("redo")
        assert everything() == state


def test_one_run_of_typing_is_one_step(studio):
    for was, value in (("5", "1"), ("1", "12"), ("12", "123")):
        studio.do("set-value", path=FISH, value=value, was=was, run="typing")
    studio.do("undo")
    assert rows("skies", "weather")["sun"]["fish"] == "5" and studio.games()["undo"] is None


def test_nothing_is_written_into_a_bundled_game_or_outside_the_folder(tmp_path_factory):
    outside = tmp_path_factory.mktemp("elsewhere") / "game"
    Path("skies").rename(outside)
    write_files(Path("storms"), {"mod.yaml": f"format: 1\nextends: {outside.as_posix()}\n"})
    bundled, before = str(ROOT / "data" / "mods" / "4x-fair-play"), everything(outside)
    with serving(bundled) as studio:
        own = {offer["name"] for offer in studio.games()["offers"] if offer["isOwn"]}
        assert own == {"storms"}
        edit = {"path": FISH, "value": "6", "was": "5"}
        assert studio.post("set-value", f"game={outside}", **edit).status == 400
        assert studio.post("apply-mod", "game=storms").status == 400
        assert studio.do("start-mod", "game=storms", name="../../up")["opened"] == "up"
    assert everything(outside) == before


def test_a_large_or_unreadable_request_is_refused(studio):
    token = {"X-Printkit-Token": studio.games()["token"]}
    for action, most in (("open-file", limits.FILE_BYTES), ("set-value", limits.TYPED_BYTES)):
        headers = token | {"Content-Length": str(most + 1)}
        assert studio.get(f"/api/do/{action}?game=skies", headers, "POST").status == 413
    for body in (b"[", b"[]", b"\xff"):
        assert studio.get("/api/do/set-value?game=skies", token, "POST", body).status == 400
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("../mod.yaml", "format: 1")
    before = everything()
    for name, data, words in [
        ("a.zip", packed.getvalue(), "leads outside"),
        ("a.zip", b"words", "not a zip"),
        ("a.doc", b"words", "cannot open"),
        ("a.csv", b"", "a.csv"),
    ]:
        refusal = studio.post("open-file", upload=data, name=name)
        assert refusal.status == 409 and words in json.loads(refusal.body)["refusal"]
    assert everything() == before


@pytest.mark.parametrize("name", ["My deck.csv", "My deck.xlsx"])
def test_a_table_becomes_a_game_that_prints(studio, name):
    table = [["Name", "Cost <€>", "Qty", "Rules"], ["Ace", "0", "2", "Draw a card."], ["Two", "", "1", ""]]
    data = xlsx(Deck=table) if name.endswith("xlsx") else "\n".join(map(";".join, table)).encode()
    assert studio.do("open-file", upload=data, name=name)["opened"] == "my-deck"
    assert check_game("my-deck") == [] and run("build", "my-deck", "-o", "out").exit_code == 0
    texts = [" ".join(text.split()) for text in Output("out").texts("cards")]
    assert texts == ["Ace Cost <€> 0 Draw a card."] * 2 + ["Two"]


def test_an_exported_workbook_comes_back_as_a_mod(studio):
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(studio.do("export", kind="xlsx")))
    sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    sheets["cards"][1][1] = "Ape"
    opened = studio.do("open-file", upload=xlsx(**sheets), name="edited.xlsx")["opened"]
    assert rows(opened, "cards")["imp"]["name"] == "Ape"


@pytest.mark.parametrize(
    "picture",
    [
        "{% if has_file('art/' ~ row.id ~ '.svg') %}"
        "<image width='60' height='40' href='art/{{ row.id }}.svg'/>{% endif %}",
        "<image width='60' height='40' href='art/{{ row.art }}'/>",
        "<image width='60' height='40' href='icons/{{ row.picture }}.svg'/>",
    ],
)
def test_a_dropped_picture_is_printed_on_that_card_alone(studio, picture):
    cards = "id,name,art,picture\nimp,Imp,old.png,mdi-star\nelf,Elf,old.png,mdi-star\n"
    write_files(Path("skies"), {"cards.csv": cards, "card.svg": svg(picture), "art/old.png": png("white")})

    def pictures():
        shown = studio.until(is_current)["pieces"]
        return {label: piece["picture"] for piece in shown if not piece["back"] for label in piece["labels"]}

    before = pictures()
    assert studio.post("drop-picture", upload=b"words", key="cards/imp", name="a.png").status == 409
    studio.do("drop-picture", upload=png("#00a000"), key="cards/imp", name="../My Imp.PNG")
    after = pictures()
    assert after["cards/elf"] == before["cards/elf"]
    shown = Image.open(io.BytesIO(studio.get(f"/pictures/{after['cards/imp']}/0/88.png").body))
    assert shown.convert("RGB").getpixel((30, 20)) == pytest.approx((0, 160, 0), abs=4)
    assert studio.ask("changes")["pieces"] == ["cards/imp"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["shop", "images", "tts", "cuts"])
def test_an_export_has_the_files_of_its_command(studio, kind):
    with zipfile.ZipFile(io.BytesIO(studio.do("export", "game=skies&only=weather", kind=kind))) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert run("export", kind, "skies", "--only", "weather").exit_code == 0
    folder = Path("output/skies-en", kind)
    written = {path.relative_to(folder).as_posix(): data for path, data in everything(folder).items()}
    assert files and files == {name: data for name, data in written.items() if name != f"export-{kind}.json"}


def test_the_page_has_every_word_in_every_language():
    static = ROOT / "printkit" / "studio" / "static"
    used = {words for path in static.glob("*.js") for words in re.findall(r'\bt\("([^"]*)"', text_of(path))}
    assert {paper.replace("-", " ") for paper in PAPERS} <= used
    for code in ("fr", "de"):
        known = json.loads(text_of(static / f"words-{code}.json"))
        assert set(known) == used
        for english, words in known.items():
            assert set(re.findall(r"\{\w+\}|\|", words)) == set(re.findall(r"\{\w+\}|\|", english)), english
