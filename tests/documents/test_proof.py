"""printkit proof, read from the real PDF."""

from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops
from support import GAME_YAML, HARBOUR, MM, run, svg

ERRATA_GAME = GAME_YAML.replace("tables:", "errata: errata\ntables:\n  errata: errata.yaml")
ERROR_INK, WARNING_INK, HIGHLIGHT = (204, 0, 26), (184, 97, 0), (255, 237, 153)


class Proof:
    def __init__(self, game, *options):
        self.result = run("proof", game, "-o", "out", *options)
        self.pdf = pypdfium2.PdfDocument(Path("out/proof.pdf").read_bytes())
        self.pages = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pdf]
        self.body = " ".join(self.pages[1:])
        self.bookmarks = {
            bookmark.get_title(): bookmark.get_dest().get_index() for bookmark in self.pdf.get_toc()
        }

    def ink(self, colour, page=1, left=0, right=210):
        """The top and bottom of one colour in a stretch of a page, in mm; None if it is not there."""
        image = self.pdf[page].render(scale=8 / MM).to_pil().convert("RGB")
        bands = image.crop((left * 8, 0, right * 8, image.height)).split()
        red, green, blue = (
            band.point([255 * (abs(level - wanted) < 4) for level in range(256)])
            for band, wanted in zip(bands, colour, strict=True)
        )
        box = ImageChops.darker(red, ImageChops.darker(green, blue)).getbbox()
        return box and (box[1] / 8, box[3] / 8)


def test_each_design_is_shown_once_with_its_values_size_and_copies():
    proof = Proof(HARBOUR)
    assert proof.result.exit_code == 0
    assert all(phrase in proof.pages[0] for phrase in ("Harbour", "English", "No findings", "1 / "))
    assert proof.body.count("cards/net") == proof.body.count("cards · back") == 1
    assert "cards/net 63 × 88 mm · true size · 3 copies" in proof.body
    assert "cards.csv 2 name Net gain 2 text Take {gain} [fish]." in proof.body
    assert proof.body.count("4 for each player") == 1 and "shown at" in proof.body
    assert list(proof.bookmarks)[-2:] == ["Cards", "Boats"]
    assert f"Boats {proof.bookmarks['Boats'] + 1}" in proof.pages[0]


def test_a_seat_is_shown_only_if_its_own_row_changes_the_piece(game):
    definition = """format: 1
seats: clans
tables: {clans: clans.csv}
components:
  banner: {template: banner.svg, paper: player}
  pawn: {template: pawn.svg, paper: player}
"""
    files = {
        "game.yaml": definition,
        "clans.csv": "id,name\nelk,Elk\nowl,Owl\n",
        "banner.svg": svg('<text x="5" y="10">{{ player.row.name }}</text>'),
        "pawn.svg": svg('<text x="5" y="10">{{ player.number }}</text>', 20, 20),
    }
    body = Proof(game(files)).body
    assert "banner · elk" in body and "banner · owl" in body and "3 owl name Owl" in body
    assert body.count("20 × 20 mm · shown at 200% · 1 for each player") == 1


@pytest.mark.slow
def test_a_large_piece_is_reduced_and_a_long_list_runs_on(game):
    files = {
        "game.yaml": GAME_YAML.replace("each: cards", "tile: true"),
        "cards.csv": "id,name\n" + "".join(f"r{n},Port{n}x\n" for n in range(400)),
        "card.svg": svg("{% for each in tables.cards if each.name %}<g/>{% endfor %}", 388, 300),
    }
    proof = Proof(game(files))
    assert "388 × 300 mm · shown at 50%" in proof.pages[1] and "cards, continued" in proof.pages[2]
    assert all(proof.body.count(f"Port{n}x") == 1 for n in range(400))
    assert len(proof.pages) <= 4


def test_an_error_is_listed_with_its_piece_and_marked_on_it(game):
    proof = Proof(game({"cards.csv": "id,name\nimp,Imp [glod] ★ *a* {{ b }}\n"}))
    assert proof.result.exit_code == 1 and "error[unknown-icon]" in proof.result.stderr
    assert "2 errors" in proof.pages[0] and "cards/imp: unknown-icon 2" in proof.pages[0]
    assert "there is no icon 'glod'" in proof.body and "cards.csv:2" in proof.body
    assert "Imp [glod] ‹U+2605› *a* {{ b }}" in proof.body
    assert proof.ink(ERROR_INK, right=71) and proof.ink(HIGHLIGHT)


@pytest.mark.parametrize("y", [20, 70])
def test_a_slip_lines_below_the_start_of_its_text_is_marked_on_that_text(game, y):
    files = {
        "game.yaml": GAME_YAML.replace("cards.csv", "cards.yaml"),
        "cards.yaml": "imp:\n  name: Imp\n  text: >-\n    A long\n    swrod\n",
        "card.svg": svg(
            f'<text x="5" y="45">{{{{ row.name }}}}</text><text x="5" y="{y}">{{{{ row.text }}}}</text>'
        ),
    }
    proof = Proof(game(files), "--spelling")
    assert proof.result.exit_code == 0 and "cards.yaml:5" in proof.body
    assert proof.ink(WARNING_INK)[0] == pytest.approx(y + 17, abs=7)


def test_a_figure_is_marked_on_the_text_that_alone_prints_it(game):
    schema = "schema: {tables: {cards: {cost: number, gain: number}}}\n"
    body = '<text x="5" y="20">{{ row.gain }}</text><text x="5" y="70">Pay {{ row.cost }}</text>'
    files = {
        "game.yaml": GAME_YAML + schema,
        "cards.csv": "id;gain;cost\nimp;2,5;1.200\n",
        "card.svg": svg(body),
    }
    proof = Proof(game(files))
    assert "ambiguous-number" in proof.body
    assert proof.ink(WARNING_INK)[0] == pytest.approx(87, abs=7)


def test_a_slip_in_a_template_is_marked_beside_a_value(game):
    folder = game({"card.svg": svg('<text x="5" y="70">A swrod for {{ row.name }}</text>')})
    assert Proof(folder, "--spelling").ink(WARNING_INK)[0] == pytest.approx(87, abs=7)


def test_what_belongs_to_no_piece_is_on_the_first_page_and_the_rest_is_drawn(game):
    proof = Proof(game({"game.yaml": GAME_YAML + "  lost: {template: card.svg, each: crads}\n"}))
    assert proof.result.exit_code == 1
    assert "there is no table 'crads' did you mean 'cards'? game.yaml:7" in proof.pages[0]
    assert "cards/imp" in proof.body


def test_a_template_that_cannot_be_drawn_still_has_its_place(game):
    proof = Proof(game({"card.svg": svg("<text>{{ row.nmae }}</text>")}))
    assert proof.result.exit_code == 1 and "cards/imp" in proof.body and "card.svg:2" in proof.body


def test_an_unreadable_game_gives_findings_and_no_file(game):
    result = run("proof", game({"game.yaml": "format: 1\ntitle: [\n"}), "-o", "out")
    assert result.exit_code == 1 and "no proof was written" in result.stderr
    assert not Path("out").exists()


def test_only_chooses_pieces():
    body = Proof(HARBOUR, "--only", "cards/net").body
    assert "cards/net" in body and "cards/storm" not in body and "Boats" not in body
    assert run("proof", HARBOUR, "--only", "crads").exit_code == 2


def test_the_errata_print_with_their_figures(game):
    errata = (
        "- {subject: Imps, published: 'Costs {old}.', printed: Free., why: A slip., old: 7, source: p. 3}\n"
    )
    proof = Proof(game({"game.yaml": ERRATA_GAME, "errata.yaml": errata}))
    assert proof.result.exit_code == 0
    assert "Imps p. 3 Costs 7. Free. A slip." in proof.pages[proof.bookmarks["Errata"]]


def test_an_erratum_that_lacks_a_column_is_reported_at_its_line(game):
    errata = (
        "- {subject: A, published: B, printed: C, why: D}\n- {subject: E, published: '[nope]', printed: G}\n"
    )
    proof = Proof(game({"game.yaml": ERRATA_GAME, "errata.yaml": errata}))
    assert proof.result.exit_code == 1
    assert "has no 'why'" in proof.pages[0] and "errata.yaml:2" in proof.pages[0]
    assert "E [nope] G" in proof.body


@pytest.mark.slow
def test_a_proof_and_a_build_share_a_folder(game):
    folder, output = game(), Path("output/game-en")
    run("build", folder)
    build = {path.name: path.read_bytes() for path in output.iterdir()}
    run("proof", folder)
    both = {path.name: path.read_bytes() for path in output.iterdir()}
    assert both == build | {"proof.pdf": both["proof.pdf"]}
    run("build", folder)
    assert (output / "proof.pdf").exists()
    run("proof", folder)
    assert {path.name: path.read_bytes() for path in output.iterdir()} == both


def test_someone_elses_proof_is_not_overwritten(game):
    Path("proof.pdf").write_text("mine", encoding="utf-8")
    result = run("proof", game(), "-o", ".")
    assert result.exit_code == 1 and Path("proof.pdf").read_text(encoding="utf-8") == "mine"


def test_the_proof_speaks_the_games_language(game):
    catalogue = 'msgctxt "printkit"\nmsgid "Proof"\nmsgstr "Épreuve"\n\nmsgid "Imp"\nmsgstr "Lutin"\n'
    definition = GAME_YAML.replace("cards.csv", "{file: cards.csv, translate: [name]}")
    proof = Proof(game({"game.yaml": definition, "locales/fr.po": catalogue}), "--lang", "fr")
    assert "Épreuve" in proof.pages[0] and "Imp Lutin fr.po:6" in proof.body


def test_cards_go_six_to_a_page(game):
    cards = "id,name\n" + "".join(f"c{n},Card {n}\n" for n in range(60))
    assert len(Proof(game({"cards.csv": cards})).pages) == 1 + 10


@pytest.mark.slow
def test_spacepaper_has_a_clean_proof():
    proof = Proof("spacepaper-4x", "--spelling")
    assert proof.result.exit_code == 0 and "No findings" in proof.pages[0]
    assert proof.body.count("colonies/ocean 194") == 1
    assert {"Galaxy board", "Errata"} < set(proof.bookmarks) and len(proof.pages) < 55
