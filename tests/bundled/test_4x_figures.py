"""The figures of SpacePaper 4X against the sheets published in June 2018.

The tables here are a model-made reading of those sheets, which the author has not checked. They are
typed as published, misprints and dashes included; a test that corrects one names the erratum.
What follows from the figures, such as totals and distances, is checked by the game's rules.yaml.
"""

import re
from math import comb

import pytest

import printkit

SIZES = ["asteroids", "dwarf", "small", "medium", "large", "giant"]
BUILDINGS = ["spaceport", "habitats", "science-1", "science-2", "gold-1", "gold-2", "mine-1", "mine-2"]
TYPES = ["terrestrial", "gas", "frozen", "ocean", "barren", "lava", "living"]

# Roll | science | gold, by size.
YIELDS = """
terrestrial | 12 11 8-9 6-7 2-5 10     | 2 0 1 3 3 3  | 2 1 1 3 1 1
gas         | 12 - 11 9-10 2-5 6-8     | 0 - 2 2 2 2  | 3 - 2 2 2 2
frozen      | 2-3 6 7 4-5 8-9 10-12    | 2 2 2 2 3 2  | 0 2 2 2 2 2
ocean       | 12 - - 2-3 4-8 9-11      | 0 - - 3 5 3  | 0 - - 1 1 1
barren      | 12 2-6 7 11 8 9-10       | 4 1 1 2 3 3  | 4 2 2 2 1 1
lava        | 12 2-4 5-7 8-9 10 11     | 1 2 2 2 1 1  | 1 3 5 3 1 1
living      | 12 2-3 4-6 7-8 9-10 11   | 10 5 2 2 3 5 | 1 5 2 2 3 2
"""
# Energy | the mine that the first ore needs | and the second, by size | the ores.
OUTPUT = """
terrestrial | 0 1 2 2 3 4 | 0 2 1 1 1 2 | 2 0 1 1 1 2 | corundum antimatter
gas         | 0 - 2 2 2 3 | 0 - 2 1 1 1 | 0 - 2 1 1 1 | oganesson antimatter
frozen      | 1 2 2 2 3 2 | 0 2 2 1 1 1 | 0 2 2 1 1 1 | oganesson corundum
ocean       | 0 - - 1 1 1 | 1 - - 0 1 1 | 2 - - 2 2 2 | corundum oganesson
barren      | 0 5 4 3 2 1 | 0 1 1 1 2 2 | 0 1 1 1 2 2 | antimatter oganesson
lava        | 0 1 1 1 1 1 | 0 2 1 1 2 2 | 0 2 2 2 2 0 | antimatter corundum
"""
# Gold | upkeep, in the order of BUILDINGS.
PRICES = """
terrestrial | 5 5 2 2 10 18 8 17  | - - 0 1 1 2 1 2
gas         | 7 3 3 5 9 15 10 15  | - - 1 2 0 1 1 2
frozen      | 6 4 2 5 10 15 10 15 | - - 0 1 1 2 1 2
ocean       | 6 4 4 10 8 10 12 13 | - - 1 1 0 2 1 2
barren      | 3 7 10 5 2 15 5 20  | - - 0 2 0 2 1 2
lava        | 4 6 2 5 10 15 10 15 | - - 0 1 1 2 1 2
"""
# Native race and home size | the ladder, from rung 1.
LADDERS = """
terrestrial | humans medium  | brachies vulcans ethers kelvins mechas
gas         | ethers giant   | kelvins mechas humans vulcans brachies
frozen      | kelvins large  | ethers brachies mechas humans vulcans
ocean       | brachies large | humans kelvins vulcans mechas ethers
barren      | mechas dwarf   | vulcans ethers kelvins brachies humans
lava        | vulcans small  | mechas humans brachies ethers kelvins
"""
# Roll | one to six planets | each of TYPES.
STARS = """
brown-dwarf    | 2   | 5-8 9-11 4 3 2 12        | 2 10-12 5-7 4 8-9 3 -
red-dwarf      | 6-7 | 11-12 5-6 7-8 9-10 3-4 2 | 11 9-10 6-7 8 2-4 5 12
yellow-dwarf   | 8-9 | 12 2-3 4-5 6-7 8-9 10-11 | 7-8 10 9 5-6 2 11-12 3-4
red-giant      | 3-4 | 8-9 6-7 2-5 10-11 12 -   | 11-12 5-6 2 4 9-10 7-8 3
blue-giant     | 5   | 6-7 8-10 2-5 11-12 - -   | 12 5 - 4 6-8 9-11 2-3
red-supergiant | 11  | 7-11 1-6 12 - - -        | 11-12 4-5 - - 2-3 6-10 -
double-star    | 12  | 2-3 4-5 6-7 8-9 10-11 12 | 2-4 5-6 10 - 7-9 - 11-12
black-hole     | 10  | - - - - - -              | - - - - - - -
"""
# Clockwise: axis | levels. A * is a level given in words alone.
TECHNOLOGIES = """
heuristics     | habitability | - 4 6 8 10
stability      | habitability | - -1 -2 -4 *
adaptability   | habitability | - 1 2 3 4
range          | movement     | 6 10 15 20 unlimited
speed          | movement     | 1 2 3 4 5
subluminal     | movement     | - * * * *
invasion       | combat       | - 1 2 3 4
weapons        | combat       | 2-1-0 3-1-0 4-1-0 5-2-0 6-2-1
defence        | combat       | - - 1 2 3
income         | economy      | 0 2 4 8 12
productivity   | economy      | - 1 2 3 4
infrastructure | economy      | - * * * *
"""
# The initial of each ore pictured | levels. The sheet's bare +1 +2 +3 on Weapons is ruled to be cruisers'.
SYNERGIES = """
adaptability | c     | - - 3 4 5
range        | a c o | - unlimited unlimited unlimited unlimited
range        | o o   | - - unlimited unlimited unlimited
speed        | c c   | 1 3 5 8 10
speed        | c     | 1 3 4 6 7
subluminal   | c o o | - - - - *
invasion     | a a a | - - - - 8
invasion     | a     | - 2 2 4 5
weapons      | a     | - - 1-0-0 2-0-0 3-0-0
weapons      | c o   | - - - 0-0-1 0-0-1
defence      | o o   | - - - 4 4
productivity | o o   | - - - 4 6
"""
# Upkeep of a capital, colony, outpost, adapting planet and ship | factor, colonies, ships, turns.
POLITICS = """
capitalism  | -1 1 0 4 1 | 2 - - -
republic    | 0 0 1 1 1  | - 2 3 -
communism   | 7 1 1 2 1  | 2 - - -
colonialism | 4 0 2 0 2  | - - - -
federalism  | 2 0 1 2 1  | - 3 - -
technocracy | 5 1 1 1 1  | - - - -
militarism  | 2 0 0 3 0  | - - - -
democrature | 10 0 0 2 1 | 2 - - -
anarchy     | 0 0 0 0 0  | - - - 5
nationalism | 0 1 1 3 1  | - - - -
"""
# Paths through a graph, with each link's figure between its ends.
TRANSITIONS = """
technocracy 2 colonialism 5 federalism 2 republic 2 anarchy 2 federalism
communism 2 militarism 2 nationalism 5 federalism 5 capitalism
democrature 2 capitalism 2 republic
"""
LANES = """
RS22 2 T-21m 2 DF-579 5 FT22 3 RT-20 2 sN22 3 Isis_2 1 MP202 2 Pino2 2 Hoi2 1 Koi2 3 Mop_2 4 RallaG
Koi2 3 RallaG 3 Myst_2 1 Oméga 3 Olho_2 2 VGH20 1 ISA20 4 iS-PI21 1 NE555 4 FT22 0 Virgo_0 3 VGH20
T-21m 2 RM252
sN22 1 Béta3
RT-20 4 Oméga
NE555 4 ISA20
iS-PI21 1 3Béta-3
"""
WRAPS = [{"RS22", "Pino2"}, {"DF-579", "Koi2"}, {"Béta3", "Olho 2"}]
# Bonus | the icons that stand with it.
LEADERS = """
scientist     | 2 | science
opportunist   | 1 | gold science energy
biologist     | 2 | adaptability
financier     | 2 | gold
industrialist | 2 | energy
fighter       | - | cruiser energy weapons
explorer      | - | range heuristics
geologist     | 1 | ore
guardian      | 2 | defence
diplomat      | 2 | unrest
"""
EVENTS = """
free-spaceport      | -  |
galactic-lottery    | 15 | gold
neutron-star        | 5  | speed
supernova           | -  |
vanished-black-hole | -  |
recovered-ship      | 1  | scout
galactic-cup        | 1  | unrest
symbiotic-life      | 1  | adaptability
great-discovery     | 1  | technology
unexpected-help     | 1  | defence
"""

SENTENCES = ("subject", "published", "printed", "why")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
FIGURE = re.compile(
    r"\d|\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty"
    r"|fifty|sixty|seventy|eighty|ninety|hundred|dozen|half|twice|double(?! star)|triple)\b",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def data():
    return printkit.load_game("spacepaper-4x").data()


@pytest.fixture(scope="module")
def tables(data):
    return {name: {row["id"]: row for row in rows} for name, rows in data["tables"].items()}


def rows(table):
    lines = (line.split("|") for line in table.strip().splitlines())
    return [(name.strip(), [cell.split() for cell in cells]) for name, *cells in lines]


def read(table):
    return dict(rows(table))


def cells(values):
    return ["-" if value is None else str(value) for value in values]


def links(paths):
    found = {}
    for path in paths.strip().splitlines():
        words = [word.replace("_", " ") for word in path.split()]
        for at in range(1, len(words), 2):
            found[frozenset((words[at - 1], words[at + 1]))] = int(words[at])
    return found


def level_cell(level):
    if level.get("power"):
        return "-".join(str(level["power"].get(ship, 0)) for ship in ("cruiser", "scout", "transport"))
    if level.get("unlimited"):
        return "unlimited"
    if level.get("value") is not None:
        return str(level["value"])
    return "*" if level.get("text") else "-"


def level_cells(row):
    return [level_cell(row["levels"].get(level, {})) for level in "12345"]


def sums(roll):
    low, _, high = roll.partition("-")
    return list(range(int(low), int(high or low) + 1))


def home_types(tables):
    return {name: planet for name, planet in tables["planets"].items() if planet["native"]}


def test_rolls_and_yields_of_each_size(tables):
    assert {
        name: [
            cells(planet["sizes"].get(size, {}).get(field) for size in SIZES)
            for field in ("roll", "science", "gold")
        ]
        for name, planet in tables["planets"].items()
    } == read(YIELDS)


def test_energy_and_ores(tables):
    assert "energy-dashes" in tables["errata"]
    for name, (energy, *mines, ores) in read(OUTPUT).items():
        planet = tables["planets"][name]
        assert cells(planet["energy"][size] for size in SIZES) == ["0" if e == "-" else e for e in energy]
        needs = [planet["sizes"].get(size, {}).get("mines", [None, None]) for size in SIZES]
        assert [cells(row) for row in zip(*needs, strict=True)] == mines, name
        assert planet["ores"] == ores


def test_living_planets_have_no_native_ore_energy_building_or_ladder(tables):
    living = tables["planets"]["living"]
    assert not any(living[field] for field in ("native", "ores", "energy", "buildings", "adaptation"))


def test_building_prices(tables):
    assert {
        name: [
            cells(planet["buildings"][building][field] for building in BUILDINGS)
            for field in ("gold", "upkeep")
        ]
        for name, planet in home_types(tables).items()
    } == read(PRICES)


def test_natives_and_ladders(tables):
    assert {
        name: (planet["native"], planet["home_size"], planet["adaptation"])
        for name, planet in home_types(tables).items()
    } == {
        name: (*home, {race: rung for rung, race in enumerate(ladder, 1)})
        for name, (home, ladder) in read(LADDERS).items()
    }


def test_figures_common_to_all_colony_sheets(tables):
    assert [tables["sizes"][size]["population"] for size in SIZES] == [0, 2, 4, 6, 8, 10]
    assert [(level["energy"], level["bonus"]) for level in tables["levels"].values()] == [(2, 1), (5, 4)]
    assert [int(tables["buildings"][building]["level"]) for building in BUILDINGS] == [1, 2] * 4
    assert tables["buildings"]["habitats"]["room"] == 2


def test_stellar_table(tables):
    misprint = tables["errata"]["supergiant"]["figures"]["roll"]
    assert STARS.count(misprint) == 1
    assert {
        name: [
            [star["roll"]],
            cells(map((star["counts"] or {}).get, "123456")),
            cells(map((star["planets"] or {}).get, TYPES)),
        ]
        for name, star in tables["stars"].items()
    } == read(STARS.replace(misprint, "2-6"))


def test_technologies(tables):
    found = [(name, [[row["axis"]], level_cells(row)]) for name, row in tables["technologies"].items()]
    assert found == rows(TECHNOLOGIES)
    detection = tables["technologies"]["heuristics"]["levels"]
    assert [level for level in detection if detection[level]["text"] == "in full"] == ["4", "5"]


def test_synergies(tables):
    found = []
    for row in tables["synergies"].values():
        ores = sorted(ore[0] for ore, count in row["ores"].items() for _ in range(count))
        found.append((row["technology"], [ores, level_cells(row)]))
        assert bool(row["adds"]) == (row["technology"] == "weapons")
        assert bool(row["either"]) == (ores == ["c", "o"])
    assert sorted(found) == sorted(rows(SYNERGIES))


def test_politics_cards(tables):
    assert {
        name: [
            cells(row["upkeep"][item] for item in ("capital", "colony", "outpost", "adapting", "ship")),
            cells(row[field] for field in ("factor", "colonies", "ships", "turns")),
        ]
        for name, row in tables["politics"].items()
    } == read(POLITICS)
    assert [name for name, row in tables["politics"].items() if row["open"]] == ["anarchy"]


def test_changes_of_politics(tables):
    found = {frozenset((row["from"], row["to"])): row["unrest"] for row in tables["transitions"].values()}
    assert found == links(TRANSITIONS)


@pytest.mark.parametrize("table", ["leaders", "events"])
def test_bonuses_of_leaders_and_events(tables, table):
    published = {"leaders": LEADERS, "events": EVENTS}[table]
    assert set(tables[table]) == set(read(published))
    for name, (bonus, icons) in read(published).items():
        row = tables[table][name]
        assert cells([row["bonus"]]) == bonus, name
        assert not icons or re.findall(r"\[(.+?)\]", row["headline"]) == icons


def test_leaders_with_several_figures(tables):
    leaders = tables["leaders"]
    assert leaders["opportunist"]["unrest"] == 1
    assert (leaders["fighter"]["cost"], level_cell(leaders["fighter"])) == (8, "1-0-1")
    assert (leaders["explorer"]["range"], leaders["explorer"]["detection"]) == (4, 4)


def test_races(tables):
    assert {name: (row["technology"], row["favours"]) for name, row in tables["races"].items()} == {
        "humans": ("adaptability", "colonialism"),
        "brachies": ("heuristics", "technocracy"),
        "kelvins": ("defence", "democrature"),
        "vulcans": ("weapons", "capitalism"),
        "mechas": ("invasion", "nationalism"),
        "ethers": (None, "federalism"),
    }


def test_ships(tables):
    assert {
        name: (row["cost"], row["speed"], row["resale"], row["markers"])
        for name, row in tables["ships"].items()
    } == {"scout": (8, 3, 4, 7), "cruiser": (12, 0, 6, 7), "transport": (20, -3, 10, 7)}


def test_single_figures(data):
    published = {
        "dice": "2d6",
        "technology_price": 20,
        "starting_ships": 1,
        "start_distance": 2,
        "slowest_speed": 1,
        "abandon_gold": 5,
        "unpaid_unrest": 1,
        "unrest_recovery": 1,
        "first_population": 1,
        "growth": 1,
        "outpost_resistance": 1,
        "race_levels": 1,
        "favoured_gold": 2,
        "favoured_discount": 2,
        "anarchy_unrest": 0,
        "gold_victory": 200,
        "living_victory": 5,
        "bankruptcy_players": 3,
        "infrastructure_markers": 6,
        "ore_track": 3,
        "queue_track": 20,
    }
    assert {name: data["values"][name] for name in published} == published
    assert data["values"]["colony_sheets"]["full"] == 6


def test_galaxy(tables):
    def ends(link):
        return frozenset(tables["systems"][link[end]]["name"] for end in ("from", "to"))

    assert {ends(lane): lane["dots"] for lane in tables["lanes"].values()} == links(LANES)
    assert {ends(wrap) for wrap in tables["wraps"].values()} == set(map(frozenset, WRAPS))
    assert [len(tables[name]) for name in ("systems", "lanes", "wraps")] == [24, 28, 3]
    assert sum(lane["dots"] for lane in tables["lanes"].values()) == 67


def test_unrest_track(data):
    assert data["values"]["unrest_track"] == 16


def test_star_markers_last_99_galaxies_in_100_and_are_no_fewer_than_published(tables):
    n = len(tables["systems"])
    for name, star in tables["stars"].items():
        p = sum(6 - abs(total - 7) for total in sums(star["roll"])) / 36
        odds = [comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
        enough = next(k for k in range(n + 1) if sum(odds[: k + 1]) >= 0.99)
        assert star["markers"] == max(enough, 6), name


def test_errata_sentences_hold_no_typed_figure(tables):
    sentences = [row[field] for row in tables["errata"].values() for field in SENTENCES]
    assert sentences
    assert [text for text in sentences if FIGURE.search(PLACEHOLDER.sub("", text))] == []


def test_errata_mention_each_of_their_published_figures(tables):
    for name, row in tables["errata"].items():
        text = " ".join(row[field] for field in SENTENCES)
        assert set(re.findall(r"\{figures\.(\w+)", text)) == set(row["figures"] or {}), name
