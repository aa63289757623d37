"""In a stranger's folder no code runs, and nothing outside is read. `private` stands for the user's files."""

import json
import os

import pytest
from PIL import Image
from support import GAME_YAML, needs_links, run, svg, write_files
from support.drawings import Printed, encoded, fault

from printkit import check_game

SECRET = "swordfish"
RED = encoded(Image.new("RGB", (90, 90), "red"))
NO_CHANGE = '<filter id="f"><feOffset/></filter>'
BOOK = GAME_YAML + "rulebook: rules.md\n"


@pytest.fixture
def private(tmp_path):
    files = {f"a.{kind}": f"{SECRET}\n" for kind in ("md", "txt", "po", "ttf")}
    files |= {
        "a.svg": svg(f"<text>{SECRET}</text>").replace("\n", ""),
        "a.csv": f"id,name\n{SECRET},{SECRET}\n",
    }
    files |= {"a.yaml": f"{SECRET}: 1\n", "a.png": RED, "a.css": "* { fill: red }", f"{SECRET}.png": RED}
    return write_files(tmp_path / "private", files)


def refusals(folder, *options):
    """The codes of its errors, once it is sure that no report gives the secret away."""
    assert SECRET not in run("check", folder, *options).output
    found = json.loads(run("check", folder, "--json", *options).stdout)
    return {finding["code"] for finding in found if finding["severity"] == "error"}


NAMINGS = {
    "table": ("csv", {"game.yaml": GAME_YAML.replace("cards.csv", "'@'")}),
    "values": ("yaml", {"game.yaml": GAME_YAML + "values: '@'\n"}),
    "template": ("svg", {"game.yaml": GAME_YAML.replace("card.svg", "'@'")}),
    "include": ("svg", {"card.svg": svg("{% include '@' %}")}),
    "import": ("svg", {"card.svg": svg("{% import '@' as p %}")}),
    "extends": ("svg", {"card.svg": svg("{% extends '@' %}")}),
    "has_file": ("svg", {"card.svg": svg("{{ has_file('@') }}")}),
    "picture": ("png", {"card.svg": svg('<image href="@"/>')}),
    "in linked art": ("png", {"card.svg": svg('<image href="b.svg"/>'), "b.svg": svg('<image href="@"/>')}),
    "under an effect": ("png", {"card.svg": svg(NO_CHANGE + '<image href="@" filter="url(#f)"/>')}),
    "in a filter": (
        "png",
        {
            "card.svg": svg(
                '<filter id="f"><feImage href="@"/></filter><rect width="9" height="9" filter="url(#f)"/>'
            )
        },
    ),
    "in a pattern": (
        "png",
        {
            "card.svg": svg(
                '<pattern id="p" width="1" height="1"><image href="b.svg"/></pattern>'
                '<rect width="9" height="9" fill="url(#p)"/>'
            ),
            "b.svg": svg('<image href="@"/>'),
        },
    ),
    "rulebook": ("md", {"game.yaml": GAME_YAML + "rulebook: '@'\n"}),
    "chapter": ("md", {"game.yaml": BOOK, "rules.md": "# A\n\n{% include '@' %}\n"}),
    "figure": ("png", {"game.yaml": BOOK, "rules.md": "# A\n\n![a](@)\n"}),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "way",
    [
        "up",
        "absolute",
        pytest.param("link", marks=needs_links),
        pytest.param("linked folder", marks=needs_links),
    ],
)
@pytest.mark.parametrize("naming", NAMINGS)
def test_no_name_leads_outside(game, private, naming, way):
    kind, files = NAMINGS[naming]
    target = private / f"a.{kind}"
    name = {"up": f"../private/a.{kind}", "absolute": target.as_posix(), "link": f"l.{kind}"}.get(
        way, f"l/a.{kind}"
    )
    folder = game({file: text.replace("@", name) for file, text in files.items()})
    if way.startswith("link"):
        (folder / name.partition("/")[0]).symlink_to(target if way == "link" else private)
    assert refusals(folder) == {"file-outside"}


@needs_links
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("game.yaml", ()),
        ("words.txt", ("--spelling",)),
        ("fonts/a.ttf", ()),
        ("locales/fr.po", ("--lang", "fr")),
        ("icons/gem.svg", ()),
        ("rulebook.md", ()),
    ],
)
def test_a_file_that_is_found_by_its_name_may_not_lead_outside(game, private, name, options):
    folder = game({name: "", "cards.csv": "id,name\nimp,Imp" + " [gem]" * ("gem" in name)})
    (folder / name).unlink()
    (folder / name).symlink_to(private / f"a.{name.rpartition('.')[2]}")
    assert "file-outside" in refusals(folder, *options)


@needs_links
def test_a_hint_lists_no_linked_folder(game, private):
    folder = game({"card.svg": svg('<image href="art/swordfis.png"/>')})
    (folder / "art").symlink_to(private)
    assert refusals(folder) == {"file-missing"}


def test_a_mod_extends_only_a_game(tmp_path, private):
    mod = write_files(tmp_path / "mod", {"mod.yaml": "format: 1\ntitle: M\nextends: ../private\n"})
    assert refusals(mod) == {"no-game"}


@pytest.mark.skipif(os.name == "nt", reason="there a slash more does not make a share's name")
@pytest.mark.parametrize("slash", "/\\")
def test_a_mod_extends_no_network_share(tmp_path, game, slash):
    # This is the game's own path, so nothing is asked of any machine.
    name = slash + game({}).as_posix().replace("/", slash)
    mod = write_files(tmp_path / "mod", {"mod.yaml": f"format: 1\ntitle: M\nextends: '{name}'\n"})
    assert refusals(mod) == {"file-outside"}


@needs_links
def test_a_warning_about_a_mods_file_quotes_no_linked_file(tmp_path, game, private):
    mod = write_files(tmp_path / "mod", {"mod.yaml": f"format: 1\ntitle: M\nextends: {game({})}\n"})
    (mod / "cards.svg").symlink_to(private / "a.svg")
    assert refusals(mod) == set()


@pytest.mark.parametrize("linked", [False, True])
def test_entities_are_refused(game, private, linked):
    text = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(private / "a.txt").as_uri()}">]>' + svg("<text>&e;</text>")
    files = {"card.svg": svg('<image href="b.svg"/>'), "b.svg": text} if linked else {"card.svg": text}
    assert refusals(game(files)) == {"svg"}


@pytest.mark.parametrize("effect", ["", ' filter="url(#f)"'])
def test_css_brings_nothing_in(private, effect):
    style = f'<style>@import url("{(private / "a.css").as_uri()}");</style>'
    body = f'{NO_CHANGE}{style}<rect width="5" height="5"{effect}/>'
    assert Printed(body, size=(10, 10)).picture() == "#. .."


@pytest.mark.parametrize("element", ['<rect width="9" height="9" fill="url(@#g)"/>', '<use href="@#g"/>'])
def test_another_files_definitions_are_not_used(game, private, element):
    (private / "g.svg").write_text(
        svg('<linearGradient id="g"><stop/><stop offset="1"/></linearGradient>'), encoding="utf-8"
    )
    found = check_game(game({"card.svg": svg(element.replace("@", (private / "g.svg").as_posix()))}))
    assert [finding.code for finding in found if finding.severity != "note"] in (["svg"], ["file-outside"])


def test_the_rasteriser_takes_no_id_for_a_file(game, private):
    link = "#/../private/a.png"
    (private.parent / "#").mkdir()
    body = f'<filter id="f"><feImage href="{link}"/></filter>'
    body += f'<stop id="{link[1:]}"/><rect width="9" height="9" filter="url(#f)"/>'
    assert refusals(game({"card.svg": svg(body)})) == {"file-missing"}


def test_a_web_address_is_never_opened():
    assert fault('<image href="https://example.invalid/a.png"/>').code == "file-outside"


def test_the_rasteriser_imports_nothing_from_the_folder(game, monkeypatch):
    body = NO_CHANGE + '<rect width="7.25" height="9" filter="url(#f)"/>'
    monkeypatch.chdir(game({"card.svg": svg(body), "resvg_py.py": "raise SystemExit(9)"}))
    assert [finding.code for finding in check_game(".")] == ["rasterised"]


@pytest.mark.parametrize(
    "expression",
    [
        "copies.args[0].folders.paths[0]",
        "copies['func']",
        "has_icon.__self__",
        "(row|attr('store')).names",
        "(row.name|attr('origin')).file",
        "''.__class__",
        "'{0.__class__}'.format('')",
        "'{0.args}'.format(copies)",
        "([1]|map('abs')).gi_frame",
        "cycler.__init__.__globals__",
        "self._TemplateReference__context",
        "namespace()._Namespace__attrs",
    ],
)
def test_a_template_cannot_reach_the_engine(expression):
    found = fault(f'<text x="5" y="9">{{{{ ({expression})|string|length }}}}</text>')
    assert (found.severity, found.line) == ("error", 2)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="data:held,99"/>',
        "{{ '&lt;text>\\ufdd099\\ufdd1&lt;/text>'|safe }}",
        """{{ '&lt;rect _at="999" width="x"/>'|safe }}""",
    ],
)
def test_a_forged_mark_is_a_finding(body):
    assert fault(body).code == "svg"
