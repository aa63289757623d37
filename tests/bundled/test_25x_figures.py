"""The figures of SpacePaper 2.5X against the sheets published in March 2019.

The tables here are a model-made reading of those sheets, which the author has not checked. They follow the
sheets' own order and notation; a test that departs from them names the erratum.
"""

import re

import pytest
from test_4x_figures import FIGURE, PLACEHOLDER, SENTENCES, cells, links, read

import printkit

MINERALS = ["steel", "gold", "uranium"]

# fin1. Period, turns | points, and for what | shaded effects | other effects | award.
AGES = """
dawn      | 1 5  | 5 habitat       | power=0                         | science+1               | science
prelude   | 1 5  | 5 laboratory    |                                 | 1:technology science+1  | science
expansion | 1 10 | 5 colony        | speed*2 range*2                 |                         | culture
apogee    | 2 15 | 5 entertainment | affinity-1                      | culture*2 science*2     | culture
decline   | 2 5  | 5 mine          | speed/2 affinity-2 politics-2   |                         | culture
twilight  | 2 5  | 15 habitat      | speed/4 affinity=0 politics-3   |                         | -
"""
# What is paid | how much, age by age.
PRICES = """
entertainment | gold          | - - 8 10 20 30
mine          | steel gold    | - - 8+2 12+3 21+7 16+4
power-plant   | steel uranium | 4+8 4+8 4+8 5+10 5+15 4+8
laboratory    | any uranium   | 2+2 5+5 8+8 10+10 12+12 5+5
habitat       | any           | 10 15 20 25 40 50
"""
# fiche5. First age | columns | whether it has a line.
BUILDINGS = """
entertainment | expansion | 1 3 4   | line
mine          | expansion | 2 4     | line
power-plant   | dawn      | 2 3 4   | line
laboratory    | dawn      | 1 2 4 4 | line
habitat       | dawn      | 0 1 2 3 |
"""
# fiche1 to fiche3. Type, size | energy | bars | colonisation bonus.
COLONIES = """
Mecatron   | barren large       | 3 2 1 0 | 1 1 4 | 0 0 2
Eka-A      | barren medium      | 4 2     | 1 1 2 | 0 0 1
Eka-B      | barren medium      | 4 2     | 1 1 2 | 0 0 1
Autosyx    | barren small       | 5       | 1 1 2 | 0 0 1
Gaia       | terrestrial large  | 3 2 1 0 | 3 2 2 | 2 1 1
Terre      | terrestrial medium | 3 2     | 2 2 1 | 1 1 1
Terra1     | terrestrial medium | 3 2     | 2 2 1 | 1 1 1
Sigma      | terrestrial small  | 3       | 1 1 1 | 1 0 0
Fresca     | frozen large       | 3 2 1 0 | 1 4 1 | 0 2 1
Ellya      | frozen medium      | 3 2     | 1 3 1 | 0 1 1
Iris       | frozen medium      | 3 2     | 1 3 1 | 0 1 1
Mollis     | frozen small       | 2       | 0 2 1 | 0 1 0
Magnus     | gas large          | 3 2 1 0 | 4 1 1 | 2 1 1
Lowa-A     | gas medium         | 3 2     | 3 1 1 | 2 0 0
Lowa-B     | gas medium         | 3 2     | 3 1 1 | 2 0 0
Erytma     | gas small          | 3       | 1 0 1 | 1 0 0
Elyseum    | lava large         | 3 2 1 0 | 2 1 3 | 0 1 2
Elyion I   | lava medium        | 3 2     | 2 0 2 | 1 0 1
Elyion II  | lava medium        | 3 2     | 2 0 2 | 1 0 1
Elyion III | lava small         | 5       | 1 1 1 | 0 0 1
Abyss      | ocean large        | 3 2 1 0 | 1 3 2 | 0 2 1
Urans      | ocean medium       | 3 2     | 1 2 1 | 0 1 1
Uzaï       | ocean medium       | 3 2     | 1 2 1 | 0 1 1
Steros     | ocean small        | 3       | 0 1 1 | 0 1 0
"""
# civilisation1 to 6. Caps | stock | capitals | head start, favourite | ships | recurring bonus.
CIVILISATIONS = """
humans   | 4 2 2 | 2 8 0   | terre terra-1    | affinity colonialism | 1:colony-ship | decline 5:steel
brachies | 2 3 2 | 5 15 5  | urans uzai       | speed technocracy | 1:cruiser | expansion twilight 2:science
vulcans  | 2 3 3 | 5 20 0  | elysium          | shields dictatorship |               | advantage*2
ethers   | 4 2 1 | 5 10 5  | magnus           | range federation     | 2:fighter     | expansion 3:steel
mechas   | 3 2 4 | 10 20 0 | autosyx elyion-3 | power empire         | 1:fighter     | prelude 2:uranium
kelvins  | 2 4 1 | 5 25 0  | iris ellya       | politics democrature | 1:fighter     | dawn 2:gold
"""
# fin2. The native race | the figure for each race, in that same order.
AFFINITIES = """
terrestrial | humans   | -2 -4 -4 -3 -5 -4
gas         | ethers   | -4 -2 -3 -5 -4 -4
frozen      | kelvins  | -4 -3 -2 -4 -4 -5
ocean       | brachies | -3 -5 -4 -2 -4 -4
barren      | mechas   | -5 -4 -4 -4 -2 -3
lava        | vulcans  | -4 -4 -5 -4 -3 -2
"""
# rosasse. Domain | grey values | rewards, from level 0.
TECHNOLOGY = """
power    | armament   | - - - - - -      | - - - - 5:gold 2:cruiser
shields  | armament   | - - - - - -      | - - 5:steel - - 20:steel
speed    | propulsion | 1 2 3 4 5 7      | - - 2:science - 5:science 1:technology
range    | propulsion | 5 8 10 12 15 ∞   | - - - - - -
affinity | adaptation | - - - - - -      | - - 5:science - - 1:colony-ship
politics | adaptation | - - - - - -      | - - - - - 15:gold
"""
# plateau. By level: the gold, steel and uranium columns | colonies | bonus.
POLITICS = """
5 | democrature technocracy communism | 4 | transformed
4 | - colonialism -                   | 4 | 1
3 | - - empire                        | 3 | 2
2 | democracy federation -            | 2 | 2
1 | - - dictatorship                  | 1 | -
"""
# Speed, power | energy | price | markers.
SHIPS = """
fighter     | *2 /2 | 1 | 2:steel 2:gold    | 10
cruiser     | *1 *1 | 2 | 3:steel 2:uranium | 8
colony-ship | /2 /4 | 5 | 10:steel 2:gold   | 3
"""
# Paths through the galaxy, with the number of anchors between each two planets.
ROUTES = """
Terra1 2 Iris 1 Urans 3 Eka-A 1 Fresca 2 Elyion_I 2 Magnus 2 Uzaï 2 Erytma 1 Mecatron 3 Elyion_II 3 Lowa-B
Lowa-B 1 Terre 1 Abyss 2 Ellya 2 Gaia 1 Lowa-A 2 Eka-B 2 Elyion_III 2 Urans
Mecatron 4 Gaia 1 Autosyx 2 Uzaï
Lowa-B 2 Steros 2 Sigma
Elyion_III 3 Mollis
Iris 1 Elysium
"""
# engagement and fin2. Use | bonus | initiative | rows.
TACTICS = """
normal          | attack defence | *2   | 0  | s1 s2 s3 s4
assault         | attack         | *3   | -1 | s1
tortoise        | defence        | *2   | 1  | s3 s4
surprise-attack | attack         | *1.5 | 1  | s1 s2
focused-fire    | attack defence | *1   | -1 | s1 s2
kamikaze        | attack defence | *3   | 2  | s1
barricade       | defence        | *3   | -1 | s4
escort          | defence        | *1   | 0  | s1 s2 s3
guerrilla       | attack         | *2   | -1 | s3
retreat         | defence        | /2   | -2 | s4
"""
# victoire and fin2. Large icon, points, small icon.
VICTORIES = """
mining        | steel 8 production
military      | cruiser 15 -
technological | technology 5 -
colonial      | colony 25 -
economic      | gold 8 production
cultural      | culture 4 reserve
nuclear       | uranium 8 production
demographic   | population 10 -
scientific    | science 8 production
crushing      | large-planet 30 -
"""
# fiche4. Grade, timing | figures | icons. A lone icon is one of that thing.
TILES = """
great-deposit    | major now        | 20  | any
great-shipwright | major permanent  | 6   | vp ship
free-colony-ship | major now        | 1   | colony-ship
great-manoeuvre  | major any-time   | 3 2 | bonus initiative
free-habitat     | major now        | 1   | habitat
great-scholar    | major permanent  | 6   | vp technology
breakthrough     | major now        | 1   | technology
great-settler    | major permanent  | 12  | vp colony
great-influence  | major now        | 8   | advantage
revolution       | major any-time   |     | politics
scholar          | normal permanent | 2   | vp technology
settler          | normal permanent | 4   | vp colony
shipwright       | normal permanent | 2   | vp ship
deposit          | normal now       | 7   | any
influence        | normal now       | 2   | advantage
federation       | normal any-time  |     | federation
discovery        | normal now       | 5   | science
free-fighter     | normal now       | 1   | fighter
manoeuvre        | normal any-time  | 3 0 | bonus initiative
jump             | normal now       | 8   | range
"""
# Printed on the boards, or stated in the rulebook.
VALUES = {
    "technology_price": 10,
    "head_start": 1,
    "bonus_affinity": 1,
    "capital_population": 1,
    "segment_cost": 1,
    "resale_divisor": 5,
    "starting_advantage": {"1": 0, "2": 2, "3": 3, "4": 4},
    "advantage_track": 20,
    "age_award": 1,
    "market_advantage": 1,
    "initiative": {"attacker": 0, "defender": 1},
    "combat_sets": 2,
    "end_points": 20,
    "end_range_factor": 2,
    "secret_divisor": 2,
    "production_track": 24,
    "reserve_track": 9,
    "reserve_boxes": [10, 50],
    "tile_sets": {"normal": {"2": 2, "3": 3, "4": 4}, "major": {"2": 1, "3": 1, "4": 2}},
    "board": {"width": 639, "height": 500},
}


@pytest.fixture(scope="module")
def data():
    return printkit.load_game("spacepaper-2.5x").data()


@pytest.fixture(scope="module")
def tables(data):
    return {name: {row["id"]: row for row in rows} for name, rows in data["tables"].items()}


def factor(number):
    return f"*{number:g}" if number >= 1 else f"/{1 / number:g}"


def amounts(*mappings):
    return [f"{count}:{name}" for mapping in mappings for name, count in (mapping or {}).items()]


def changes(mapping):
    written = {"set": "={}".format, "add": "{:+}".format, "factor": factor}
    return [
        name + written[how](by)
        for name, change in (mapping or {}).items()
        for how, by in change.items()
        if by is not None
    ]


def minerals(mapping):
    assert set(mapping) == set(MINERALS)
    return cells(mapping[name] for name in MINERALS)


def test_ages(tables):
    assert [(name, age["number"]) for name, age in tables["ages"].items()] == [
        (name, number) for number, name in enumerate(read(AGES), 1)
    ]
    assert read(AGES) == {
        name: [
            cells([age["period"], age["turns"]]),
            cells([age["points"], age["per"]]),
            changes(age["modifies"]),
            amounts(age["grants"]) + changes(age["income"]),
            cells([age["award"]]),
        ]
        for name, age in tables["ages"].items()
    }


def test_all_30_price_cells(tables):
    assert set(read(PRICES)) == set(tables["buildings"])
    for building, (goods, published) in read(PRICES).items():
        for age, cell in zip(tables["ages"].values(), published, strict=True):
            price = None if cell == "-" else dict(zip(goods, map(int, cell.split("+")), strict=True))
            assert age["prices"].get(building) == price, (building, age["id"])


def test_infrastructure_sheet(tables):
    published = read(BUILDINGS)
    published["power-plant"][2] = []  # the erratum power-plant-line
    assert published == {
        name: [[row["from_age"]], cells(row["slots"]), ["line"] * bool(row["line"])]
        for name, row in tables["buildings"].items()
    }
    assert tables["buildings"]["entertainment"]["tiles"] == ["normal", "normal", "major"]
    assert {row["output"] for row in tables["buildings"].values()} == {1}


def test_colony_sheets(tables):
    published = read(COLONIES)
    published["Elysium"] = published.pop("Elyseum")  # the erratum elysium
    sheets = [(tables["planets"][row["planet"]], row) for row in tables["colonies"].values()]
    assert published == {
        planet["name"]: [
            [planet["type"], planet["size"]],
            cells(row["energy"]),
            minerals(row["bars"]),
            minerals(row["bonus"]),
        ]
        for planet, row in sheets
    }
    sizes = {name: (row["population"], row["per_type"]) for name, row in tables["sizes"].items()}
    assert sizes == {"small": (1, 1), "medium": (2, 2), "large": (4, 1)}


def test_civilisation_boards(tables):
    assert read(CIVILISATIONS) == {
        name: [
            minerals(row["caps"]),
            minerals(row["stock"]),
            row["capitals"],
            [row["speciality"], row["favours"]],
            amounts(row["ships"]),
            (row["income"]["ages"] + amounts(row["income"]["gain"]) if row["income"] else [])
            + ([f"advantage{factor(row['advantage_factor'])}"] if row["advantage_factor"] else []),
        ]
        for name, row in tables["civilisations"].items()
    }


def test_affinity_table(tables):
    races = [native for (native,), _ in read(AFFINITIES).values()]
    assert read(AFFINITIES) == {
        name: [[row["native"]], cells(row["affinity"][race] for race in races)]
        for name, row in tables["types"].items()
    }


def test_technology_board(tables):
    assert cells(level["advantage"] for level in tables["levels"].values()) == "- - 1 - 1 -".split()
    found = {}
    for name, row in tables["specialities"].items():
        levels = [row["levels"].get(level, {}) for level in tables["levels"]]
        found[name] = [
            [row["domain"]],
            cells("∞" if level.get("unlimited") else level.get("value") for level in levels),
            ["+".join(amounts(level.get("gain"), level.get("ships"))) or "-" for level in levels],
        ]
    assert found == read(TECHNOLOGY)


def test_black_market(tables):
    market = [(row["step"], row["value"]) for row in tables["market"].values()]
    assert market == [(-3, 24), (-2, 16), (-1, 12), (0, 8), (1, 4), (2, 2), (3, 1)]


def test_senate(tables):
    assert [
        (
            row["kind"],
            row["number"],
            row["cost"],
            row["amount"] or row["building"] or row["age"] or row["bans"],
        )
        for row in tables["senate"].values()
    ] == [
        ("decree", 1, 2, 5),
        ("decree", 2, 4, None),
        ("decree", 3, 8, "entertainment"),
        ("resolution", 1, 12, "decline"),
        ("resolution", 2, 15, 3),
        ("resolution", 3, 20, {"first": "dictatorship", "second": "empire"}),
    ]


def test_politics_table(tables):
    published = read(POLITICS)
    published["5"][2] = ["1"]  # the erratum transformed-energy
    published["0"] = [["-"] * 3, ["0"], ["-"]]  # the errata anarchy and colony-limits
    places = {(str(row["rank"]), row["tendency"]): name for name, row in tables["politics"].items()}
    assert (len(tables["politics"]), places["0", None]) == (9, "anarchy")
    assert published == {
        level: [
            cells(places.get((level, tendency)) for tendency in ("gold", "steel", "uranium")),
            cells([row["colonies"]]),
            cells([row["bonus"]]),
        ]
        for level, row in tables["ranks"].items()
    }


def test_ship_table(tables):
    assert read(SHIPS) == {
        name: [
            [factor(row["speed"]), factor(row["power"])],
            cells([row["energy"]]),
            amounts(row["price"]),
            cells([row["limit"]]),
        ]
        for name, row in tables["ships"].items()
    }


def test_galaxy(data, tables):
    names = {name: row["name"] for name, row in tables["planets"].items()}
    routes = tables["routes"].values()
    found = {frozenset((names[row["from"]], names[row["to"]])): len(row["anchors"]) for row in routes}
    assert found == links(ROUTES)
    assert (len(names), data["values"]["anchors"], data["values"]["segments"]) == (24, 50, 76)


def test_formation_board(tables):
    found = [
        (row["name"], row["slots"], row["attack"], row["defence"]) for row in tables["formation"].values()
    ]
    assert found == [("S1", 1, 1, 0), ("S2", 2, 0.75, 0.25), ("S3", 3, 0.5, 0.5), ("S4", 2, 0, 1)]


def test_tactic_cards(tables):
    assert read(TACTICS) == {
        name: [
            [use for use in ("attack", "defence") if row[use]],
            [factor(row["bonus"])],
            cells([row["initiative"]]),
            row["rows"],
        ]
        for name, row in tables["tactics"].items()
    }
    assert tables["tactics"]["escort"]["escorted"] == {"row": "s3", "bonus": 3}
    assert tables["tactics"]["retreat"]["rounds"] == 1


def test_victory_cards(tables):
    assert read(VICTORIES) == {
        name: [cells([row["icon"], row["points"], row["measure"]])]
        for name, row in tables["victories"].items()
    }


def test_evolution_tiles(tables):
    assert read(TILES) == {
        name: [
            [row["grade"], row["timing"]],
            [f"{row[key]:g}" for key in ("amount", "points", "bonus", "initiative") if row[key] is not None],
            re.findall(r"\[([\w-]+)]", row["headline"]),
        ]
        for name, row in tables["tiles"].items()
    }


def test_small_markers(tables):
    found = [
        (row["count"], row["label"] or row["factor"] or row["arrows"]) for row in tables["markers"].values()
    ]
    assert found == [(1, "Stop"), (1, 2), (2, [1]), (2, [1, 2]), (2, [1, 3]), (2, [1, 4])]


def test_single_figures(data):
    assert {name: data["values"][name] for name in VALUES} == VALUES


def test_corrected_figures(data):
    corrected = {"turn_gauge": 15, "ship_markers": 126, "infrastructure_sheets": 24, "player_pawns": 100}
    assert {name: data["values"][name] for name in corrected} == corrected


def test_errata_sentences_hold_no_typed_figure(tables):
    sentences = [row[field] for row in tables["errata"].values() for field in SENTENCES]
    assert sentences
    assert [text for text in sentences if FIGURE.search(PLACEHOLDER.sub("", text))] == []


def test_errata_mention_each_published_figure_and_never_print_one_as_current(tables):
    for name, row in tables["errata"].items():
        text = " ".join(row[field] for field in SENTENCES)
        assert set(re.findall(r"\{figures\.(\w+)", text)) == set(row["figures"] or {}), name
        assert "{figures." not in row["printed"], name
