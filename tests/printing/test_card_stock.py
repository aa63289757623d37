"""Decks lie on sheets of their own, which can be had in a PDF of their own."""

import csv
import random
from itertools import groupby
from pathlib import Path

import pytest
from support import Output, built, only_finding, run, svg
from support.sheets import page_labels, pieces_game

from printkit import Settings, build_game
from printkit.impose.page import Page
from printkit.impose.sheets import PieceSize, impose
from printkit.print_spec import Margins


def components(pages):
    return [[name for name, _ in groupby(entry["component"] for entry in page["pieces"])] for page in pages]


@pytest.fixture
def folder(game):
    return pieces_game(
        game,
        board=(190, 200, {}),
        cards=(63, 88, {"copies": 10, "back": True}),
        chits=(20, 20, {"copies": 3}),
        hand=(63, 88, {"paper": "red"}),
    )


def test_one_deck_follows_another_and_nothing_else_joins_them(game):
    folder = pieces_game(
        game,
        first=(63, 88, {"copies": 10}),
        chits=(20, 20, {"copies": 3}),
        small=(44, 67, {}),
        folded=(63, 88, {"back": True, "sides": "fold"}),
        second=(63, 88, {"copies": 2}),
    )
    assert components(built(folder).pages()) == [
        ["first"],
        ["first", "second"],
        ["small"],
        ["folded"],
        ["chits"],
    ]


@pytest.mark.parametrize(
    ("size", "keys", "is_card"),
    [
        ((63, 88), {}, True),
        ((88.9, 63.5), {}, True),
        ((63, 88), {"card_stock": False}, False),
        ((60, 60), {}, False),
        ((60, 60), {"card_stock": True}, True),
    ],
)
def test_a_cards_size_wants_card_stock_unless_the_component_says(game, size, keys, is_card):
    output = built(pieces_game(game, pieces=(*size, keys)), card_stock=True)
    assert [file["path"] for file in output.manifest["files"]] == [
        "white-card.pdf" if is_card else "white.pdf"
    ]


@pytest.mark.parametrize(
    ("fold", "path"), [('<path data-fold="" d="M30 30V60"/>', "white-card"), ("", "white")]
)
def test_a_net_wants_card_stock_and_a_mere_outline_does_not(game, fold, path):
    net = svg(f'<path data-cut="" fill="none" d="M0 0H30V30H60V60H0Z"/>{fold}', 60, 60)
    assert built(game({"card.svg": net}), card_stock=True).manifest["files"][0]["path"] == f"{path}.pdf"


def test_card_stock_is_yes_or_no(game):
    assert only_finding(pieces_game(game, cards=(63, 88, {"card_stock": "thick"}))).severity == "error"


@pytest.mark.parametrize("seed", range(20))
def test_sheets_with_backs_and_sheets_of_card_each_stand_together(seed):
    dice = random.Random(seed)
    sizes = [
        PieceSize(
            *dice.choice([(63, 88), (44, 67), (20, 20), (120, 90)]),
            dice.randint(1, 12),
            dice.choice(["none", "reverse", "fold"]),
            card_stock=dice.random() < 0.5,
        )
        for _ in range(7)
    ]
    sheets = impose(sizes, Page(210, 297, Margins.all_round(6.35)))
    for sheet in sheets:
        assert {sizes[placed.blank].card_stock for placed in sheet.front.placements} == {
            sheet.wants_card_stock
        }
        assert sheet.back is None or sheet.back.placements
    has_backs = [sheet.back is not None for sheet in sheets]
    assert has_backs == sorted(has_backs, reverse=True)
    assert sum(is_card for is_card, _ in groupby(sheet.wants_card_stock for sheet in sheets)) <= 1


def test_the_option_gives_card_stock_its_own_files(folder):
    build = build_game(folder, "out", Settings(card_stock=True, formats=["svg"]))
    assert build.sheets == {"white": 1, "white-card": 2, "red-card": 1}
    output = Output("out")
    assert [(file["path"], file["paper"], file.get("card_stock")) for file in output.manifest["files"]] == [
        ("white.pdf", "white", None),
        ("white-card.pdf", "white", True),
        ("red-card.pdf", "red", True),
    ]
    assert [len(output.pdf(name)) for name in build.sheets] == [1, 4, 1]
    assert "Sheet 2 of 2 · card stock" in output.text(2, paper="white-card")
    assert "card stock" not in output.text()
    assert Path("out/svg/white-card-04.svg").is_file() and Path("out/svg/white-01.svg").is_file()


def test_without_the_option_the_manifest_and_the_files_do_not_name_it(folder):
    built(folder, card_stock=True)
    output = built(folder)
    assert "card_stock" not in (output.folder / "manifest.json").read_text(encoding="utf-8")
    assert not list(output.folder.glob("*-card.pdf"))


def test_a_single_file_keeps_card_stock_apart(folder):
    result = run("build", folder, "-o", "out", "--card-stock", "--single-file")
    assert ["white-card", "2", "sheets", "complete.pdf"] in map(str.split, result.stdout.splitlines())
    output = Output("out")
    start, pdf = output.manifest["files"][1]["first_page"] - 1, output.pdf("complete")
    assert page_labels(pdf)[start] == "white paper, card stock · Sheet 1 of 2"
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
    assert marks["white paper, card stock"] == start


def test_a_reprint_and_the_cut_files_follow_the_manifest(folder):
    summary = run("build", folder, "-o", "out", "--card-stock").stdout
    assert ["white-card", "2", "sheets", "white-card.pdf"] in map(str.split, summary.splitlines())
    for way in (["--manifest", "out"], ["--card-stock"]):
        assert run("export", "cuts", folder, "-o", "cuts", *way).exit_code == 0
        rows = csv.DictReader(Path("cuts/sheets.csv").read_text(encoding="utf-8-sig").splitlines())
        assert [(row["pdf"], row["page"]) for row in rows] == [
            ("white.pdf", "1"),
            ("white-card.pdf", "1"),
            ("white-card.pdf", "3"),
            ("red-card.pdf", "1"),
        ]
    (folder / "cards-front.svg").write_text(svg('<circle cx="30" cy="30" r="9"/>'))
    assert run("build", folder, "--since", "out", "-o", "again").exit_code == 0
    assert [file["path"] for file in Output("again").manifest["files"]] == ["white-card.pdf"]
