"""A zip works wherever a folder does, and a stranger's zip can do no harm."""

import io
import stat
import unicodedata
import zipfile
from pathlib import Path
from threading import Event

import pytest
from support import GAME_YAML, built, only_finding, run, svg, write_files

from printkit import build_game, check_game, limits, load_game
from printkit.files.zips import unpack_zip
from printkit.findings import Fault
from printkit.game.at_hand import at_hand
from printkit.game.locate import is_users_own, locate
from printkit.shell.watch import watch_saves

GAME = {
    "game.yaml": GAME_YAML.replace("cards.csv", "données/cartes.csv"),
    "données/cartes.csv": "id,name\nimp,Imp\n",
    "card.svg": svg('<text x="5" y="10">{{ row.name }}</text>'),
}
MOD = {"mod.yaml": "format: 1\nextends: ../game\nset:\n  tables.cards.imp.name: Ogre\n"}


def zipped(name, files, top="", encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an encoding, names are written in that, and the zip does not say so."""

    class Member(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return (self.filename.encode(encoding), 0) if encoding else super()._encodeFilenameFlags()

    Path(name).parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(name, "w") as archive:
        for path, content in files.items():
            archive.writestr(Member(top + path) if isinstance(path, str) else path, content, method)
    return name


def renamed(change):
    return {change(name): content for name, content in GAME.items()}


def names(game, **options):
    return [row["name"] for row in load_game(game, **options).data()["tables"]["cards"]]


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


MAC = {"__MACOSX/game/._game.yaml": b"\0\5", ".DS_Store": b"\0", "game/": ""}
FORMS = {
    "plain": (GAME, {}),
    "stored": (GAME, {"method": zipfile.ZIP_STORED}),
    "dotted": (GAME, {"top": "./"}),
    "wrapped twice": (GAME, {"top": "sent/game/"}),
    "with a letter": (renamed(lambda name: f"game/{name}") | {"read me.txt": "Hello"}, {}),
    "windows": (renamed(lambda name: name.replace("/", "\\")), {"top": "game\\", "encoding": "cp437"}),
    "macos": (
        renamed(lambda name: unicodedata.normalize("NFD", f"game/{name}")) | MAC,
        {"encoding": "utf-8"},
    ),
    "capitals": (renamed(str.upper), {"encoding": "cp850"}),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_zip_prints_as_its_folder_does(form):
    files, options = FORMS[form]
    build = build_game(zipped("game.zip", files, **options))
    assert (build.folder, build.findings) == (Path("output/game-en"), ())
    folder = built(write_files(Path("elsewhere/game"), GAME)).folder
    assert (build.folder / "white.pdf").read_bytes() == (folder / "white.pdf").read_bytes()


@pytest.mark.parametrize("top", ["", "mod/"])
@pytest.mark.parametrize("base", ["game", "game.zip"])
@pytest.mark.parametrize("extends", ["../game", "../game.zip"])
def test_a_mod_finds_its_game_beside_it_as_a_zip_or_a_folder(top, base, extends):
    zipped(base, GAME) if base.endswith(".zip") else write_files(Path(base), GAME)
    files = {"mod.yaml": MOD["mod.yaml"].replace("../game", extends)}
    write_files(Path("unpacked", top), files)
    for mod in (zipped("mod.zip", files, top), "unpacked"):
        assert names(mod) == names(base, mods=[mod]) == ["Ogre"]
        assert load_game(base, mods=[mod]).findings == []


def test_a_mod_from_elsewhere_is_applied_to_the_game_that_is_named(game):
    zipped("downloads/mod.zip", MOD)
    assert names(game(), mods=["downloads/mod.zip"]) == ["Ogre"]
    found = only_finding("downloads/mod.zip")
    assert (Path(found.file), found.line) == (Path("downloads/mod.zip/mod.yaml"), 2)
    assert "ask its sender for game" in found.hint


def test_a_zipped_mod_takes_the_named_game_before_a_namesake_beside_it(game):
    game()
    assert load_game(zipped("game.zip", GAME), mods=[zipped("mod.zip", MOD)]).findings == []


def test_a_zip_is_watched_as_one_file():
    saves = watch_saves([zipped("game.zip", GAME)], [], Event())
    next(saves)
    zipped("game.zip", GAME | {"notes.txt": "new"})
    assert next(saves) == {Path("game.zip").resolve()}


def test_a_zip_of_a_game_and_its_mod_names_both():
    zipped("both.zip", renamed(lambda name: f"game/{name}") | {"mod/mod.yaml": MOD["mod.yaml"]})
    paths = [Path("both.zip/game"), Path("both.zip/mod")]
    assert only_finding("both.zip").hint.endswith(f"{paths[0]} or {paths[1]}")
    assert at_hand() == paths
    assert names("both.zip/mod") == ["Ogre"]


def test_a_folder_that_is_too_deep_is_found_or_named(game):
    game(name="sent/game")
    assert names("sent") == ["Imp"]
    Path("sent/photos").mkdir()
    assert only_finding("sent").hint.endswith(str(Path("sent/game")))


def test_a_finding_names_the_zip_and_quotes_its_line(game):
    game()
    zipped("mod.zip", {"mod.yaml": "format: 1\nextends: ../game\ntitel: X\n"})
    told = run("check", "mod.zip").output
    assert f"  {Path('mod.zip/mod.yaml')}:3:1\n    3 | titel: X" in told


def test_a_zip_that_is_replaced_is_read_again():
    assert names(zipped("game.zip", GAME)) == ["Imp"]
    assert names(zipped("game.zip", GAME | {"données/cartes.csv": "id,name\nimp,Hobgoblin\n"})) == [
        "Hobgoblin"
    ]


@pytest.mark.parametrize(
    "command",
    [
        "build --mod mod.zip",
        "diff mod.zip",
        "list mod.zip",
        "proof mod.zip",
        "export xlsx mod.zip",
        "new mod more --from mod.zip",
        "review mod.zip --sign --by Ana",
        "translate mod.zip fr",
        "translate --status --mod mod.zip",
        "pack mod.zip -o again.zip",
    ],
)
def test_no_command_writes_into_the_copy_or_names_it(command):
    zipped("game.zip", GAME, "game/")
    copy = locate(zipped("mod.zip", MOD))
    result = run(*command.split())
    assert result.exit_code == 0, result.output
    assert not is_users_own("mod.zip") and not is_users_own(str(copy))
    assert [path.name for path in copy.iterdir()] == ["mod.yaml"]
    assert "printkit-zip" not in result.output
    for path in filter(Path.is_file, Path().rglob("*")):
        assert b"printkit-zip" not in path.read_bytes()
    for path in Path().glob("*/mod.yaml"):
        assert "../mod.zip" in path.read_text()
        assert names(path.parent) == ["Ogre"]


def test_corrections_come_from_a_zip_and_never_go_into_one(game):
    zipped("mod.zip", MOD)
    assert run("apply", "mod.zip", "--to", zipped("game.zip", GAME), "--yes").exit_code == 2
    folder = game()
    assert run("apply", "mod.zip", "--yes").exit_code == 0
    assert names(folder) == ["Ogre"]


@pytest.mark.parametrize(
    "name", ["../out.txt", "a/../../out.txt", "..\\out.txt", "/out.txt", "C:\\out.txt", ".a/../../out.txt"]
)
def test_an_entry_that_leads_outside_is_refused_by_name(name):
    zipped("game.zip", GAME | {name: "x"})
    found = only_finding("game.zip")
    assert (found.code, found.file) == ("file-outside", "game.zip")
    assert name.replace("\\", "/") in found.message
    with pytest.raises(Fault):
        unpack_zip(Path("game.zip").read_bytes(), Path("new"), Path("game.zip"))
    assert list(Path().iterdir()) == [Path("game.zip")]


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({link("art"): "../private"}, "file-outside", "'art' in game.zip is a link"),
        ({"Card.svg": ""}, "two-files", "'Card.svg'"),
        ({"card.svg/inner": ""}, "two-files", "'card.svg/inner'"),
        ({"a/" * 200 + "b": ""}, "limit", "folders deep"),
        ({"a" * 300: ""}, "output", "cannot be unpacked"),
        ({"big.png": bytes(limits.FILE_BYTES + 1)}, "limit", "'big.png' in game.zip is larger"),
        ({f"{number}": "" for number in range(limits.ZIP_FILES)}, "limit", "more than 10,000 files"),
    ],
    ids=range(7),
)
def test_a_zip_that_cannot_be_unpacked_says_why(files, code, words):
    found = only_finding(zipped("game.zip", GAME | files))
    assert (found.code, found.file) == (code, "game.zip")
    assert words in found.message


def test_a_bomb_is_refused_whatever_size_it_declares(monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", 100_000)
    assert only_finding(zipped("game.zip", GAME | {"a": bytes(200_000)})).code == "limit"
    assert "unusual" in only_finding(zipped("other.zip", GAME, method=zipfile.ZIP_BZIP2)).message
    data = Path("game.zip").read_bytes().replace((200_000).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    Path("lying.zip").write_bytes(data)
    assert "damaged" in only_finding("lying.zip").message


def test_a_zip_that_is_locked_cut_short_or_something_else_says_so():
    data = Path(zipped("game.zip", GAME)).read_bytes()
    locked = bytearray(data)
    locked[data.index(b"PK\x01\x02") + 8] |= 1
    for content, words in ((locked, "needs a password"), (data[:-40], "incomplete"), (b"Rar!", "not a zip")):
        Path("game.zip").write_bytes(content)
        assert words in only_finding("game.zip").message
    assert only_finding(zipped("photos.zip", {"a.txt": ""})).message == "'photos.zip' holds no game.yaml"


def test_damage_to_any_byte_gives_a_whole_folder_or_a_fault():
    data = Path(zipped("game.zip", GAME)).read_bytes()
    for index in range(len(data)):
        damaged, folder = data[:index] + bytes([data[index] ^ 0xFF]) + data[index + 1 :], Path(str(index))
        try:
            unpack_zip(damaged, folder, Path("game.zip"))
        except Fault as fault:
            assert not folder.exists() and fault.code != "output"
        else:
            assert (folder / "game.yaml").read_text("utf-8") == GAME["game.yaml"]


def test_a_zip_inside_a_zip_is_not_opened():
    inner = Path(zipped("game.zip", GAME)).read_bytes()
    zipped("mod.zip", {"mod.yaml": "format: 1\nextends: inner.zip\n", "inner.zip": inner})
    assert [found.code for found in check_game("mod.zip")] == ["no-game"]


def test_unpacking_leaves_an_existing_folder_alone():
    folder, empty = write_files(Path("mine"), {"a.txt": "mine"}), io.BytesIO()
    zipfile.ZipFile(empty, "w").close()
    with pytest.raises(Fault, match="cannot be unpacked"):
        unpack_zip(empty.getvalue(), folder, Path("sent.zip"))
    assert (folder / "a.txt").read_text() == "mine"
