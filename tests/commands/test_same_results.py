"""What a game gives depends neither on how printkit is called, nor on the clock or the current folder."""

import json
import shutil
from pathlib import Path

import pytest
from support import GAME_YAML, HARBOUR, built, run, svg, write_files

from printkit import GameError, Settings, build_game, check_game, load_game
from printkit.cli.terminal import print_findings

MISSPELT = '<text x="5" y="10">{{ row.nmae }}</text>'
WARNED = {
    "game.yaml": GAME_YAML + "waive:\n  old: {finding: overflow, reason: Mended since.}\n",
    "cards.csv": "id,name\nimp,Épée\n".encode("cp1252"),
    "card.svg": svg('<text x="5" y="10" font-size="1.5">{{ row.name }}</text>'),
}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("", {}),
        (
            "--papers red,green --page letter --backs",
            {"papers": ["red", "green"], "page": "letter", "backs": True},
        ),
        ("--stock white --bleed 3mm --format svg", {"stock": "white", "bleed": 3, "formats": ["svg"]}),
        ("--only cards --copies 2 --ink low", {"only": ["cards"], "copies": 2, "ink": "low"}),
    ],
)
def test_the_command_line_and_the_api_write_the_same_files(options, settings):
    assert run("build", HARBOUR, "-o", "command", *options.split()).exit_code == 0
    build_game(HARBOUR, "api", Settings(**settings))
    assert Path("white.pdf") in contents("api")
    assert contents("command") == contents("api")


@pytest.mark.parametrize(
    "files", [WARNED, {"card.svg": svg(MISSPELT)}, {"game.yaml": "format: 1\ntitle: [\n"}]
)
def test_the_command_line_and_the_api_give_the_same_findings(game, capsys, files):
    folder = game(files)
    findings = check_game(folder)
    assert findings
    assert json.loads(run("check", folder, "--json").stdout) == [found.to_dict() for found in findings]
    with pytest.raises(GameError) as refusal:
        build_game(folder, "out", Settings(strict=True))
    assert refusal.value.findings == findings
    print_findings(findings)
    printed = capsys.readouterr().err
    assert printed and printed in run("build", folder, "--strict").stderr


def test_pdfs_carry_a_fixed_date_or_source_date_epoch(game, monkeypatch):
    def dates(output):
        stated = [output.pdf(name).get_metadata_dict() for name in ("white", "guide")]
        return {pdf[key][:16] for pdf in stated for key in ("CreationDate", "ModDate")}

    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert dates(built(game())) == {"D:20000101000000"}
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert dates(built(game())) == {"D:20231114221320"}


def test_a_finding_s_file_is_short_only_under_the_current_folder(game, monkeypatch, tmp_path):
    folder = game({"card.svg": svg(MISSPELT)})
    (tmp_path / "elsewhere").mkdir()
    for current, shown in ((".", "game/card.svg"), ("game", "card.svg"), ("elsewhere", folder / "card.svg")):
        monkeypatch.chdir(tmp_path / current)
        assert [Path(found.file) for found in check_game(folder)] == [Path(shown)]


def test_a_game_loaded_in_one_folder_is_quoted_rightly_from_another(game, monkeypatch, tmp_path, capsys):
    folder = game({"card.svg": svg(MISSPELT), "cards.csv": WARNED["cards.csv"]})
    loaded = load_game("game")
    # The same relative paths lead to other files there.
    decoy = shutil.copytree(folder, tmp_path / "elsewhere" / "game")
    write_files(decoy, {"card.svg": svg("<!-- decoy -->"), "cards.csv": "id,name\nimp,decoy\n"})
    monkeypatch.chdir(decoy.parent)
    print_findings(check_game(loaded))
    printed = capsys.readouterr().err
    assert f"2 | {MISSPELT}" in printed and "2 | imp,Épée" in printed
    assert f"{folder / 'card.svg'}:2" in printed and "decoy" not in printed
