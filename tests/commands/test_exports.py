"""The files for print shops, print-on-demand services and Tabletop Simulator."""

import csv
import hashlib
import json
import math
from pathlib import Path
from urllib.parse import unquote

import pypdfium2
import pytest
from PIL import Image
from support import HARBOUR, MM, run, svg

from printkit.papers import PAPERS

FILLED = '<rect width="100%" height="100%" fill="{}"/>'
# From "Save File Format" in Tabletop Simulator's knowledge base.
OBJECT_KEYS = {"Name", "Transform", "Nickname", "ColorDiffuse", "CardID", "DeckIDs", "CustomDeck"}
OBJECT_KEYS |= {"CustomImage", "ContainedObjects"}
DECK_KEYS = {"FaceURL", "BackURL", "NumWidth", "NumHeight", "BackIsHidden", "UniqueBack"}


@pytest.fixture
def deck(game):
    """Row n is filled with a red of 3n, and its back with a blue of 3n if it has its own."""

    def write(ids=("imp", "orc"), copies=1, own_backs=False, size=(63, 88), more=None, **keys):
        cards = {"template": "card.svg", "back": "back.svg", "each": "cards", "copies": "qty"} | keys
        rows = [{"id": id, "name": f"No {n}", "n": 3 * n, "qty": copies} for n, id in enumerate(ids)]
        definition = {"format": 1, "title": "Test", "tables": {"cards": "cards.yaml"}}
        files = {
            "game.yaml": json.dumps(definition | {"components": {"cards": cards} | (more or {})}),
            "cards.yaml": json.dumps(rows, ensure_ascii=False),
            "card.svg": svg(FILLED.format("rgb({{ row.n }},0,0)"), *size),
            "back.svg": svg(FILLED.format("rgb(0,99,{{ row.n }})" if own_backs else "blue"), *size),
            "board.svg": svg('<rect x="9" y="9" width="50" height="50"/>', 600, 40),
            "chit.svg": svg('<circle cx="10" cy="10" r="2"/>', 20, 20),
        }
        return game(files)

    return write


def export(kind, game, *options):
    result = run("export", kind, game, "-o", "out", *options)
    assert result.exit_code == 0, result.stderr


def counts():
    return list(csv.DictReader(Path("out/counts.csv").read_text(encoding="utf-8-sig").splitlines()))


def pdf(name):
    return pypdfium2.PdfDocument(Path("out", name).read_bytes())


def colours(image):
    return {colour for _, colour in image.getcolors(10**6)}


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def page_colours(name):
    return [page.render(scale=0.2).to_pil().getpixel((9, 9)) for page in pdf(name)]


def test_a_shop_page_has_its_boxes_its_bleed_and_no_marks(deck):
    export("shop", deck(more={"board": {"template": "board.svg", "tile": True}}))
    for page in pdf("cards.pdf"):
        assert [edge / MM for edge in page.get_trimbox()] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [edge / MM for edge in page.get_bleedbox(False)] == pytest.approx([0, 0, 69, 94], abs=0.01)
        assert page.get_mediabox() == page.get_bleedbox()
        image = page.render(scale=4).to_pil()
        assert len(colours(image.crop((1, 1, image.width - 1, image.height - 1)))) == 1
    [board] = pdf("board.pdf")
    assert [length / MM for length in board.get_size()] == pytest.approx([606, 46], abs=0.01)


@pytest.mark.parametrize("every_copy", [False, True])
@pytest.mark.parametrize("order", ["front-back", "back-front"])
def test_shop_pages_come_in_the_order_that_the_counts_give(deck, order, every_copy):
    export("shop", deck(copies=3, own_backs=True), "--order", order, *["--every-copy"] * every_copy)
    faces = [[(red, 0, 0), (0, 99, red)] for red in (0, 3)]
    step, pages = 1 if order == "front-back" else -1, page_colours("cards.pdf")
    assert pages == [face for pair in faces for face in pair[::step] * (3 if every_copy else 1)]
    for row, pair in zip(counts(), faces, strict=True):
        assert [pages[int(row[f"{face} page"]) - 1] for face in ("front", "back")] == pair
        assert (row["count"], row["width mm"], row["file"]) == ("3", "63.0", "cards.pdf")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bleed", "size"), [("0.12in", (822, 1122)), ("0.125in", (825, 1125)), ("0", (750, 1050))]
)
def test_a_poker_card_has_exactly_the_services_pixels(deck, bleed, size):
    folder = deck(["imp"])
    definition = folder / "game.yaml"
    definition.write_text(
        definition.read_text(encoding="utf-8").replace('"each"', '"size": "poker", "each"'), encoding="utf-8"
    )
    export("images", folder, "--bleed", bleed)
    image = picture("out/cards/back.png")
    assert (image.size, image.mode, colours(image)) == (size, "RGB", {(0, 0, 255)})
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_three_copies_are_one_image_and_a_count(deck):
    export("images", deck(["imp"], copies=3), "--dpi", 50)
    assert sorted(path.name for path in Path("out").rglob("*.png")) == ["back.png", "imp.png"]
    assert [(row["count"], row["front"], row["back"]) for row in counts()] == [
        ("3", "cards/imp.png", "cards/back.png")
    ]


def test_players_sets_are_counted_by_colour():
    export(
        "images", HARBOUR, "--only", "boats", "--papers", "red,red,blue", "--stock", "coloured", "--dpi", 20
    )
    by_paper = [row["paper"] for row in counts() for _ in range(int(row["count"]))]
    assert by_paper == ["red"] * 8 + ["blue"] * 4


def test_odd_ids_make_safe_and_distinct_files(deck):
    ids = ["back", "a-back", "a", "../up", "C:\\x", "CON", "a b", "a?b", "Épée", "★", "☆", "=1+1", "ж" * 200]
    export("images", deck(ids, own_backs=True), "--dpi", 20)
    names = [row[face] for row in counts() for face in ("front", "back")]
    assert len({name.casefold() for name in names}) == 2 * len(ids) == len(list(Path("out/cards").iterdir()))
    for n, row in enumerate(counts()):
        found = [picture(Path("out", row[face])).getpixel((9, 9)) for face in ("front", "back")]
        assert found == [(3 * n, 0, 0), (0, 99, 3 * n)] and not row["id"].startswith("=")
    assert {"cards/épée.png", "cards/_con.png"} < set(names) and not set("\\:?") & set("".join(names))


@pytest.mark.slow
def test_an_export_replaces_only_its_own_files(deck):
    export("images", deck(), "--dpi", 20)
    Path("out/cards/mine.png").write_text("mine", encoding="utf-8")
    export("images", deck(["imp"]), "--dpi", 20)
    before = sorted(Path("out").rglob("*"))
    assert [path.name for path in before if path.suffix == ".png"] == ["back.png", "imp.png", "mine.png"]
    other = run("export", "shop", deck(), "-o", "out")
    assert other.exit_code == 1 and "'images'" in other.stderr and sorted(Path("out").rglob("*")) == before


def test_faults_write_nothing(deck, game):
    too_fine = run("export", "images", deck(size=(600, 600)), "--dpi", 4800, "-o", "out")
    assert too_fine.exit_code == 1 and "use --dpi" in too_fine.stderr
    broken = game({"card.svg": svg("<text>{{ row.nmae }}</text>")}, "broken")
    assert [run("export", kind, broken, "-o", "out").exit_code for kind in ("shop", "images", "tts")] == [
        1
    ] * 3
    for kind, option in [("shop", "--order=up"), ("images", "--dpi=0"), ("tts", "--base-url=example.org")]:
        assert run("export", kind, deck(), option, "-o", "out").exit_code == 2
    assert not Path("out").exists()


def saved_objects(name="game"):
    def checked(saved):
        assert set(saved) <= OBJECT_KEYS
        assert set(saved["Transform"]) == {kind + axis for kind in ("pos", "rot", "scale") for axis in "XYZ"}
        assert all(set(sheet) == DECK_KEYS for sheet in saved.get("CustomDeck", {}).values())
        return all(map(checked, saved.get("ContainedObjects", ())))

    objects = json.loads(Path(f"out/{name}.json").read_bytes())["ObjectStates"]
    assert all(map(checked, objects))
    return objects


def local(url):
    assert url.startswith("file:///")
    return Path("out", url.rpartition("/")[2])


@pytest.mark.slow
@pytest.mark.parametrize(("count", "own_backs"), [(2, False), (5, True), (71, False)])
def test_each_card_id_leads_to_its_own_cell(deck, count, own_backs):
    export("tts", deck([f"c{n}" for n in range(count)], 2, own_backs, (41, 63)))
    [pile] = saved_objects()
    images = {path.name: picture(path) for path in Path("out").glob("*.png")}
    assert all(image.mode == "RGB" and max(image.size) <= 4096 for image in images.values())
    assert pile["Name"] == "DeckCustom" and len(pile["DeckIDs"]) == 2 * count
    for at, (number, card) in enumerate(zip(pile["DeckIDs"], pile["ContainedObjects"], strict=True)):
        key, cell = divmod(number, 100)
        sheet, level = pile["CustomDeck"][str(key)], 3 * (at // 2)
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert (card["CardID"], card["CustomDeck"], card["Nickname"]) == (
            number,
            {str(key): sheet},
            f"No {at // 2}",
        )
        assert columns <= 10 and rows <= 7 and sheet["BackIsHidden"] and sheet["UniqueBack"] == own_backs
        for url, colour in (
            ("FaceURL", (level, 0, 0)),
            ("BackURL", (0, 99, level) if own_backs else (0, 0, 255)),
        ):
            image = images[local(sheet[url]).name]
            for share in (0.01, 0.99):
                x, y = (cell % columns + share) / columns, (cell // columns + share) / rows
                assert image.getpixel((int(x * image.width), int(y * image.height))) == colour


def test_cards_tokens_and_boards_become_their_own_kinds_of_object(deck):
    more = {
        "chits": {"template": "chit.svg", "shape": "circle", "paper": "red", "copies": 3},
        "board": {"template": "board.svg", "tile": True},
        "aids": {"template": "back.svg", "copies": 4},
    }
    export("tts", deck(["imp"], more=more))
    card, bag, board, aids = objects = saved_objects()
    assert [saved["Name"] for saved in objects] == ["CardCustom", "Bag", "Custom_Tile", "DeckCustom"]
    assert card["CardID"] == 100 and aids["DeckIDs"] == [200] * 4
    chit = bag["ContainedObjects"][0]["CustomImage"]
    assert len(bag["ContainedObjects"]) == 3 and chit["CustomTile"]["Type"] == 2
    image = picture(local(chit["ImageURL"]))
    assert "#" + bytes(image.getpixel((9, 9))).hex() == PAPERS["red"].tint
    assert image.getpixel((image.width // 2, image.height // 2)) == (0, 0, 0)
    assert 4090 < picture(local(board["CustomImage"]["ImageURL"])).width <= 4096
    assert len({(saved["Transform"]["posX"], saved["Transform"]["posZ"]) for saved in objects}) == 4


def test_cards_of_two_sizes_never_share_a_sheet(deck):
    folder = deck(["imp", "orc"], back=None)
    (folder / "card.svg").write_text(svg(FILLED.format("red"), "{{ 41 + row.n }}", 63), encoding="utf-8")
    export("tts", folder)
    sheets = [sheet for saved in saved_objects() for sheet in saved["CustomDeck"].values()]
    assert [picture(local(sheet["FaceURL"])).width for sheet in sheets] == [484, 520]


def test_a_players_objects_say_whose_they_are():
    export("tts", HARBOUR, "--only", "boats", "--papers", "pink,blue")
    assert [saved["Nickname"] for saved in saved_objects("harbour")] == ["Boats (1, pink)", "Boats (2, blue)"]


def test_a_base_url_leads_to_each_games_own_pictures(deck, game, monkeypatch):
    export("tts", deck(["épée"], shape="hexagon"), "--base-url", "https://example.org/a/")
    url = saved_objects()[0]["CustomImage"]["ImageURL"]
    assert url.startswith("https://example.org/a/cards-%C3%A9p%C3%A9e-")
    assert Path("out", unquote(url.rpartition("/")[2])).is_file()
    monkeypatch.setattr("printkit.game.locate.default_games", lambda: [str(game(name=name)) for name in "xy"])
    assert run("export", "tts", "--base-url", "https://example.org/a", "-o", "two").exit_code == 0
    for name in "xy":
        assert f'"https://example.org/a/{name}/cards-1-' in Path("two", name, f"{name}.json").read_text(
            encoding="utf-8"
        )


def test_only_a_picture_that_changes_gets_a_new_address(deck):
    def addresses(folder):
        export("tts", folder)
        [sheet] = saved_objects()[0]["CustomDeck"].values()
        paths = [local(sheet[key]) for key in ("FaceURL", "BackURL")]
        assert set(paths) == set(Path("out").glob("*.png"))
        assert all(path.stem.endswith(hashlib.sha256(path.read_bytes()).hexdigest()[:10]) for path in paths)
        return paths

    face, back = addresses(folder := deck())
    assert addresses(folder) == [face, back]
    (folder / "card.svg").write_text(svg(FILLED.format("teal")), encoding="utf-8")
    new_face, same_back = addresses(folder)
    assert new_face != face and same_back == back
    assert addresses(deck(paper="pink"))[1] != back


@pytest.mark.parametrize("size", [(40, 34.64), (34.64, 40), (40, 40)], ids=["flat", "pointed", "square"])
def test_a_hexagon_is_flat_topped_in_a_square_picture_and_lies_as_drawn(deck, size):
    (width, height), folder = size, deck(["imp"], size=size, shape="hexagon", back="card.svg")
    corners = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
    shares = corners if width >= height else [corner[::-1] for corner in corners]
    points = " ".join(f"{across * width},{down * height}" for across, down in shares)
    body = f'<polygon points="{points}" fill="red" stroke="lime" stroke-width="3"/>'
    body += '<circle cx="50%" cy="25%" r="3" fill="blue"/>'
    (folder / "card.svg").write_text(svg(body, *size), encoding="utf-8")
    export("tts", folder)
    [tile] = saved_objects()
    front, back = (picture(local(tile["CustomImage"][key])) for key in ("ImageURL", "ImageSecondaryURL"))
    assert front.size == back.size == (472, 472)

    def seen(image, degrees, share):
        x, y = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        return image.getpixel((int(236 * (1 + share * x)), int(236 * (1 + share * y))))

    for degrees in range(0, 360, 30):
        rim = 1 if degrees % 60 else math.sqrt(3) / 2
        assert [seen(front, degrees, rim * share) for share in (0.85, 0.98)] == [(255, 0, 0), (0, 255, 0)]
    turn, place = 180 - tile["Transform"]["rotY"], tile["Transform"]
    assert turn == (90 if height > width else 0)
    assert seen(front, turn, 0.46) == seen(back, -turn, 0.46) == (0, 0, 255)
    drawn = min(size) / max(size)
    assert place["scaleZ"] * math.sqrt(3) / 2 / place["scaleX"] == pytest.approx(drawn, abs=0.001)


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize(
    ("keys", "area"),
    [
        ({"shape": "circle"}, lambda bleed: math.pi * (20 + bleed) ** 2),
        ({"corner": 8}, lambda bleed: (40 + 2 * bleed) ** 2 - (4 - math.pi) * (8 + bleed) ** 2),
        ({"shape": "hexagon"}, lambda bleed: 1200 + 133 * bleed + 3 * bleed**2),
        ({}, lambda bleed: (40 + 2 * bleed) ** 2),
    ],
    ids=["circle", "rounded", "hexagon", "square"],
)
def test_a_transparent_picture_is_clear_only_outside_its_cut_and_bleed(deck, keys, area, bleed):
    folder = deck(["imp"], size=(40, 40), **keys)
    (folder / "card.svg").write_text(svg("", 40, 40), encoding="utf-8")
    export("images", folder, "--transparent", "--bleed", bleed, "--dpi", 254)
    for name, colour in (("imp", (255, 255, 255)), ("back", (0, 0, 255))):
        image = picture(f"out/cards/{name}.png")
        assert image.size == (400 + 20 * bleed,) * 2 and image.info["dpi"] == pytest.approx((254, 254))
        assert sum(image.getchannel("A").tobytes()) / 255 / 100 == pytest.approx(area(bleed), rel=0.005)
        assert image.getpixel((200, 200)) == (*colour, 255)


def test_a_transparent_coin_has_no_white_fringe(deck):
    folder = deck(["imp"], size=(20, 20), shape="circle")
    (folder / "card.svg").write_text(svg('<circle cx="10" cy="10" r="10"/>', 20, 20), encoding="utf-8")
    export("images", folder, "--transparent")
    assert max(red for red, _, _, alpha in colours(picture("out/cards/imp.png")) if alpha) < 30


@pytest.fixture
def wedge(deck):
    """A triangle with its right angle at the top left, a square hole, a slit and a fold."""

    def write(**keys):
        folder = deck(["imp"], size=(40, 30), **keys)
        lines = '<path data-cut="" d="M0 0H40L0 30Z"/><rect data-cut="" x="4" y="4" width="5" height="5"/>'
        lines += '<path data-cut="" d="M2 14h6v6"/><path data-fold="" d="M20 0V15"/>'
        (folder / "card.svg").write_text(svg(FILLED.format("lime") + lines, 40, 30), encoding="utf-8")
        return folder

    return write


def test_a_transparent_picture_follows_a_pieces_own_cuts_and_mirrors_them_on_its_back(wedge):
    export("images", wedge(), "--transparent", "--dpi", 254)
    front, back = (picture(f"out/cards/{name}.png").getchannel("A") for name in ("imp", "back"))
    assert sum(front.tobytes()) / 255 / 100 == pytest.approx(600 - 25, rel=0.005)
    for x, y, alpha in ((20, 250, 255), (380, 250, 0), (65, 65, 0), (70, 150, 255), (200, 50, 255)):
        assert front.getpixel((x, y)) == back.getpixel((399 - x, y)) == alpha
    assert Path("out/cards/imp-cuts.svg").read_text(encoding="utf-8").count("#0000ff") == 1


def test_a_shop_gets_die_lines_page_for_page_unless_the_pieces_are_plain(wedge):
    export("shop", wedge(more={"chit": {"template": "chit.svg"}}), "--order", "back-front")
    assert sorted(path.name for path in Path("out").glob("*.pdf")) == [
        "cards-cuts.pdf",
        "cards.pdf",
        "chit.pdf",
    ]
    assert [page.get_trimbox() for page in pdf("cards-cuts.pdf")] == [
        page.get_trimbox() for page in pdf("cards.pdf")
    ]
    back, front = (page.render(scale=20 / MM).to_pil().convert("RGB") for page in pdf("cards-cuts.pdf"))
    red, blue, white = (255, 0, 0), (0, 0, 255), (255, 255, 255)
    assert [front.getpixel((20 * x, 20 * y)) for x, y in ((3, 25), (43, 25), (23, 4))] == [red, white, blue]
    assert [back.getpixel((20 * x, 20 * y)) for x, y in ((3, 25), (43, 25), (23, 4))] == [white, red, blue]


def test_a_piece_with_its_own_outline_is_a_token_at_the_chosen_resolution(wedge):
    export("tts", wedge(back=None), "--dpi", 127)
    (token,) = saved_objects()
    (file,) = Path("out").glob("*.png")
    assert token["Name"] == "Custom_Token" and token["CustomImage"]["ImageURL"].endswith(file.name)
    image = picture(file)
    assert image.size == (200, 150)
    assert [image.getpixel(point)[3] for point in ((10, 120), (190, 120))] == [255, 0]
    assert run("export", "tts", wedge(), "--dpi", 0).exit_code == 2
