"""The manual's examples run, its links lead somewhere, and it names everything that the command line has."""

import re
import shutil
from pathlib import Path

import pytest
import update_docs
from manual_examples import commands_of
from support import ROOT, Output, commands, run

from printkit import check_game, limits, load_game
from printkit.codes import Code
from printkit.rules.judging import KINDS

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md"), *ROOT.glob("data/*/README.md")])
FENCE = re.compile(r"(?:`(?P<file>[\w./-]+)`:\n\n)?^```(?P<kind>\w*)\n(?P<code>.*?)^```$", re.M | re.S)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, kind):
    return [block["code"] for block in FENCE.finditer(text_of(DOCS / page)) if block["kind"] == kind]


def follow(page):
    """Write each block that follows a file's name, and run each command. Yields what the commands print."""
    for line, (program, *arguments) in commands_of(page):
        result = run(*arguments)
        assert (program, result.exit_code) == ("printkit", 0), f"{line}\n{result.stderr}"
        yield line, result.stdout


def test_own_game():
    steps = [check_game("harbour") for _ in follow("own-game.md")]
    assert steps == [[]] * len(re.findall(r"own-game/\d\.png", text_of(DOCS / "own-game.md"))) and steps
    output = Output("output/harbour-en")
    cards = output.texts("cards")
    assert len(cards) == 2 * 27 and sum("sell each for 5" in card for card in cards) == 5
    assert "The Deep" in output.texts("board")[0] and "27" in output.texts("box")[0]
    assert len(output.placed("boats", "red")) == 1
    for template in Path("harbour").glob("*.svg"):
        assert not re.search(r'\b(c?[xy]|transform)="|\d *[-+*/] *\d+ *}}', text_of(template)), template
    typed = load_game("harbour").data()
    shutil.copy(DOCS / "own-game" / "harbour.xlsx", "harbour")
    assert load_game("harbour").data() == typed, "run: python tools/make_example_pictures.py"


def test_folding():
    assert list(follow("folding.md")) and check_game("nets") == []


def test_rulebooks():
    assert [*follow("own-game.md"), *follow("rulebooks.md")]
    assert "sells for 10 coins" in Output("output/harbour-en/reprint").text(paper="rulebook")


def test_modding():
    printed = {}
    for line, words in follow("modding.md"):
        printed[line] = words
        if line.endswith("--since output/spacepaper-4x-en/manifest.json"):
            reprint = Output("output/hard-times-en/reprint")
            pieces = [(page, piece["id"]) for page, piece in reprint.placed()]
            assert pieces == [(0, "republic"), (0, "financier"), (0, "ships")]
            assert "gains 3 more gold" in reprint.texts("leaders")[0]
            assert "Leader cards, Financier: 1 on white" in reprint.text(paper="guide")
            with Path("hard-times/mod.yaml").open("a", encoding="utf-8") as file:
                file.write(blocks("modding.md", "yaml")[1])
        if line == "printkit check hard-times":
            with Path("hard-times/mod.yaml").open("a", encoding="utf-8") as file:
                file.write(blocks("modding.md", "yaml")[2])
    assert "+ Scouts are fast, but cost 10 [gold]" in printed["printkit diff hard-times"]
    assert "Smuggling: added" in printed["printkit diff hard-times"]
    leaders = [row["id"] for row in load_game("hard-times").data()["tables"]["leaders"]]
    assert leaders.index("smuggler") == leaders.index("financier") + 1
    assert "tables.ships.scout.cost: 8 -> 10" in printed["printkit diff hard-times --pictures changes"]
    assert len(list(Path("changes").glob("*.png"))) == 3
    again = Output("output/hard-times-en/reprint")
    assert [piece["id"] for _, piece in again.placed()] == ["smuggler"]
    assert [piece["id"] for piece in again.manifest["discard"]] == ["supernova"]
    full = Output("output/spacepaper-4x-en")
    assert len(full.placed("leaders")) == len(load_game("spacepaper-4x").data()["tables"]["leaders"])
    assert len(full.pdf()) == len(full.pages())


def test_translating():
    printed = {}
    for line, words in follow("translating.md"):
        printed[line] = words
        if line.endswith("--only glossary,tactics --from fr"):
            scoped = Path("spacepaper-2.5x-pl/locales/pl.po").read_text(encoding="utf-8")
            assert "\n#. fr: " in scoped and 'msgctxt "rulebook"' not in scoped
    assert "rulebook/" in printed["printkit translate spacepaper-2.5x-pl --status"]
    catalogue = Path("spacepaper-2.5x-pl/locales/pl.po").read_text(encoding="utf-8")
    part, example = blocks("translating.md", "po")
    shown = [line for line in example.splitlines() if not line.startswith(("msgstr", "#. Room", "#:"))]
    assert {*shown, *part.splitlines()} <= set(catalogue.splitlines())
    assert Output("output/spacepaper-2.5x-pl-pl/reprint").placed("tactics")
    assert any("Odwrót" in card for card in Output("received").texts("tactics"))


def test_proofreading():
    printed = dict(follow("proofreading.md"))
    assert "Is this paid each turn?" in printed["printkit review spacepaper-4x --by Ana"]
    assert "tables.ships.scout.cost: 8 -> 9" in printed["printkit diff from-ana.zip"]
    record = Path("spacepaper-4x-review/review.yaml").read_text(encoding="utf-8")
    assert "by: Ana" in record and "by: Ben" in record
    assert "Open query" not in run("review", "spacepaper-4x").stdout


def test_printing(monkeypatch):
    monkeypatch.setattr("typer.get_app_dir", lambda _: "settings")
    assert len(list(follow("printing.md"))) == len("".join(blocks("printing.md", "sh")).splitlines())
    at_home = Output("output/spacepaper-4x-en").manifest
    assert (at_home["settings"]["page"], at_home["settings"]["back_offset"]) == ("letter", [1.5, -0.5])
    assert [file["paper"] for file in at_home["files"]] == ["white", "pink", "blue"]
    assert len(Output("output/spacepaper-4x-en/reprint").placed("colonies", "red")) == 4
    assert "The rules are in pages" in Output("shared").text(paper="complete")


def test_exports():
    assert list(follow("exports.md"))
    assert Path("shop/galaxy.pdf").is_file() and Path("tabletop/spacepaper-2.5x.json").is_file()
    assert len(list(Path("cards/tactics").glob("*.png"))) > 1


def test_publishing():
    assert list(follow("publishing.md"))
    assert Path("site/index.html").is_file()


def test_rules():
    printed = dict(follow("rules.md"))
    assert "catch: 2.17" in printed["printkit odds skies"]
    Path("skies/weather.csv").write_text("id,roll,fish\nrain,2-9,1\nsun,10-12,6\n", encoding="utf-8")
    assert "sun gives 6 fish" in run("check", "skies").stderr
    with Path("skies/game.yaml").open("a", encoding="utf-8") as file:
        file.write(blocks("rules.md", "yaml")[1])
    assert run("check", "skies", "--strict").exit_code == 0


@pytest.mark.parametrize("page", update_docs.PAGES)
def test_a_generated_page_is_up_to_date(page):
    assert text_of(DOCS / page) == update_docs.updated(page), "run: python tools/update_docs.py"


def test_every_limit_is_in_the_table():
    assert set(update_docs.LIMITS) == {name for name in vars(limits) if name.isupper()}


def test_every_code_has_a_sentence_of_its_own():
    assert [code for code in Code if not code.meaning.endswith(".")] == []
    assert len({code.meaning for code in Code}) == len(Code.__members__)


def test_every_code_is_used():
    source = "\n".join(map(text_of, (ROOT / "printkit").rglob("*.py")))
    named = set(re.findall(r"\bCode\.([A-Z_]+)\b", source))
    made_from_a_kind = {Code(kind).name for kind in KINDS.keys() & {"one-to-one", "permutation"}}
    assert set(Code.__members__) - named - made_from_a_kind == set()


def test_every_kind_of_rule_is_explained():
    assert set(KINDS) - set(re.findall(r"(?m)^\| `(.*?)`", text_of(DOCS / "rules.md"))) == set()


def test_the_python_example():
    (code,) = blocks("commands.md", "python")
    exec(code, {})
    assert "Scientist" in Output("leaders").texts()[0]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", text_of(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_relative_links_resolve():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)\s:]+)\)", re.sub("`.*?`", "", FENCE.sub("", text_of(page))))
    ]
    assert links
    for page, link in links:
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), f"{page.name}: {link}"
        assert not anchor or anchor in anchors(target), f"{page.name}: {link}"


def description_of(name):
    """Return a command's row in commands.md, with the section on its options if it has one."""
    page = text_of(DOCS / "commands.md")
    start = f"{name}[ `]" if name else "printkit "
    rows = re.findall(rf"(?m)^\| `{start}.*", page.partition("\n## ")[0])
    return "\n".join([*rows, *re.findall(rf"(?ms)^## Options of {name}\n.*?(?=^## )", page)])


@pytest.mark.parametrize(
    ("name", "command"),
    [pytest.param(name, command, id=name or "printkit") for name, command in commands()],
)
def test_a_command_is_documented_with_exactly_its_own_flags(name, command):
    description = description_of(name)
    assert description
    # A group such as `export` has no flags, and its rows are those of its commands.
    if name and hasattr(command, "commands"):
        return
    flags = {flag for option in command.params for flag in option.opts + option.secondary_opts}
    documented = set(re.findall(r"(?<=[`\[ ])(?:--[a-z][\w-]*|-[a-z]\b)", description))
    assert documented == {flag for flag in flags if flag.startswith("-")}
