format: 1
title: SpacePaper 2.5X
language: en
credit: >-
  SpacePaper was designed by Jne\[CrAcK] (github.com/dahut87/SpacePaper). This edition keeps the figures,
  names and rules of the 2.5X game of March 2019, with new wording and pictures. The author has not reviewed it.
licence: >-
  Free to print, share and change under CC BY-NC-SA 4.0 (creativecommons.org/licenses/by-nc-sa/4.0): give
  credit, do not sell it, and share alike. A modified edition keeps the word “SpacePaper” in its title.

players: {min: 2, max: 4}
seats: civilisations
papers: [green, red, blue, yellow, orange, purple]
symbols: [humans, vulcans, brachies, ethers, mechas, kelvins]
templates: [spacepaper-2.5x, spacepaper]
marks: lines

schema: schema.yaml
values: values.yaml
icons: icons.yaml
rules: rules.yaml
retired: [affinity-ladder, large-energy, laboratory-prices, two-a-domain, mineral-victories, major-tiles-triple,
  initiative-example, combat-example, trade-example, age-example, decree-example, turns, slots]
errata: errata
rulebook:
  - rulebook/introduction.md
  - rulebook/turn.md
  - rulebook/colonies.md
  - rulebook/ships.md
  - rulebook/progress.md
  - rulebook/scoring.md
  - rulebook/summary.md

derived:
  minerals: tables.goods | selectattr('kind', '==', 'mineral') | list
  strategic: tables.goods | selectattr('kind', '==', 'strategic') | list
  turns: tables.ages | sum(attribute='turns')
  turn_gauge: tables.ages | map(attribute='turns') | max
  periods: tables.ages | map(attribute='period') | max
  top_level: len(tables.levels) - 1
  top_population: tables.sizes | map(attribute='population') | max
  shipyard_track: tables.ships | map(attribute='energy') | max
  anchors: tables.routes | map(attribute='anchors') | map('length') | sum
  segments: values.anchors + len(tables.routes)
  ship_markers: (tables.ships | sum(attribute='limit')) * len(tables.civilisations)
  mine_output: tables.buildings.mine.output if 'mine' in tables.buildings else 0
  scored_ships: tables.ships | sum(attribute='limit')    # the most that one tile scores in a game
  # An abandoned colony keeps its sheet, so every planet may need one.
  infrastructure_sheets: len(tables.planets)
  most_colonies: (tables.ranks | map(attribute='colonies') | max) + 1    # for one player, with the capital
  starter_sheets: values.most_colonies + 1    # for each player, with one for an abandoned colony

options:
  supply:
    title: Supply
    choices: [full, starter]
    choice_titles: {full: Full, starter: Starter}
    about: A starter supply has fewer infrastructure sheets, and none of the optional pieces.
  cards:
    title: Cards
    choices: [folded, plain]
    choice_titles: {folded: With backs, plain: Without backs}
    about: A folded card is glued to its own back. Plain cards have no backs, and take half the paper.
  storage:
    title: Storage
    choices: [none, boxes]
    choice_titles: {none: None, boxes: Boxes and trays}
    about: Adds tuck boxes for the cards, and trays for the tiles and markers.

presets:
  first-game:
    title: A first game
    about: A whole game for two on white paper. It has plain cards, fewer spare sheets and no optional pieces.
    players: 2
    papers: [white]
    options: {supply: starter, cards: plain}

tables:
  goods: {file: economy.yaml, key: goods, translate: [name]}
  market: {file: economy.yaml, key: market}
  senate: {file: economy.yaml, key: senate, translate: [name, headline, text]}
  ages: {file: ages.yaml, translate: [name, scoring]}
  domains: {file: technologies.yaml, key: domains, translate: [name]}
  levels: {file: technologies.yaml, key: levels}
  specialities: {file: technologies.yaml, key: specialities, translate: [name, meaning]}
  ranks: {file: politics.yaml, key: ranks, translate: [text]}
  politics: {file: politics.yaml, key: systems, translate: [name]}
  civilisations: {file: civilisations.yaml, translate: [name, story]}
  ships: {file: ships.yaml, translate: [name, text]}
  types: {file: planets.yaml, key: types, translate: [name]}
  sizes: {file: planets.yaml, key: sizes, translate: [name]}
  planets: {file: galaxy.yaml, key: planets, translate: [name]}
  routes: {file: galaxy.yaml, key: routes}
  colonies: {file: colonies.yaml}
  buildings: {file: buildings.yaml, translate: [name, effect]}
  formation: {file: combat.yaml, key: formation, translate: [name]}
  tactics: {file: combat.yaml, key: tactics, translate: [name, text]}
  victories: {file: victories.yaml, translate: [name, text]}
  timings: {file: tiles.yaml, key: timings, translate: [name, text], cites: true}
  tiles: {file: tiles.yaml, key: tiles, translate: [headline, text]}
  markers: {file: markers.yaml, translate: [label]}
  phases: {file: turn.yaml, key: phases, translate: [name, text], cites: true}
  actions: {file: turn.yaml, key: actions, translate: [name, text], cites: true}
  aids: {file: aids.yaml, translate: [text], cites: true}
  errata: {file: errata.yaml, translate: [subject, published, printed, why, source]}

components:
  victories:
    title: Victory cards
    note: They are secret. If yours have no backs, sleeve each in front of a playing card.
    template: victory.svg
    back: {template: victory-back.svg, optional: true, folded_if: options.cards == 'folded'}
    each: victories
    safe: 3
  tactics:
    title: Tactic cards
    note: One deck for each side of a fight. If yours have no backs, hide your choice under your hand.
    template: tactic.svg
    back: {template: tactic-back.svg, optional: true, folded_if: options.cards == 'folded'}
    each: tactics
    copies: {expr: values.combat_sets}
    safe: 3
  tiles:
    title: Evolution tiles
    note: Major tiles are shaded.
    template: tile.svg
    each: tiles
    copies: {expr: 'values.tile_sets[row.grade][players]'}
  colonies: {title: Colony sheets, template: colony.svg, each: colonies}
  infrastructure:
    title: Infrastructure sheets
    template: infrastructure.svg
    copies:
      expr: &sheets >-
        values.infrastructure_sheets if options.supply == 'full'
        else min(values.infrastructure_sheets, players * values.starter_sheets)
  colony-aid: {title: Colony aid, note: Neighbours share one., template: colony-aid.svg, copies: {expr: ceil(players / 2)}}
  ages: {title: Table of ages, template: ages.svg}
  technology: {title: Technology board, template: technology.svg, given: {alone: true}}
  market: {title: Market and senate, template: market.svg}
  minerals: {title: Mineral resource board, template: minerals.svg}
  strategic: {title: Strategic resource board, template: strategic.svg}
  formation: {title: Formation boards, template: formation.svg, copies: {expr: values.combat_sets}}
  affinities:
    title: Affinity table
    note: For an optional rule.
    can_wait: true
    template: affinities.svg
    copies: &optional {expr: "1 if options.supply == 'full' else 0"}
  score: {title: Score sheet, note: Print a new one for each game., template: score.svg}
  pirate:
    title: Pirate marker
    note: The original gives it no rule.
    can_wait: true
    template: pirate.svg
    back: pirate-moved.svg
    sides: fold
    copies: *optional
  markers:
    title: Small markers
    note: The original gives them no rule.
    can_wait: true
    template: marker.svg
    each: markers
    copies: {expr: "row.count if options.supply == 'full' else 0"}
  galaxy: {title: Galaxy board, template: galaxy.svg, tile: {overlap: 8}}

  civilisation:
    title: Civilisation board
    note: Print only the civilisations that will be played.
    template: civilisation.svg
    paper: player
  ships:
    title: Ship markers
    note: Solid when ready, outlined once moved.
    template: ship.svg
    back: ship-moved.svg
    sides: fold
    each: ships
    paper: player
    copies: limit

  # A box has room for sleeves, or for cards that are glued to their backs.
  victory-box:
    title: Box for the victory cards
    template: tuck-box.svg
    given: {deck: victories, stock: sleeved, title: Victory cards, picture: art/victories/colonial.svg}
    copies: &storage {expr: "1 if options.storage == 'boxes' else 0"}
  tactic-box:
    title: Box for the tactic cards
    template: tuck-box.svg
    given: {deck: tactics, stock: sleeved, title: Tactic cards, picture: art/tactics/normal.svg}
    copies: *storage
  tile-tray:
    title: Tray for the tiles
    template: tray.svg
    given: {holds: tiles, title: Evolution tiles, picture: tile}
    copies: *storage
  ship-tray:
    title: Tray for the ship markers
    template: tray.svg
    given: {holds: ships, stock: 0.7, title: Ship markers, picture: ship}
    paper: player
    copies: *storage

waive:
  autosyx-bar:
    finding: bars
    at: tables.colonies.autosyx.bars.uranium
    reason: &as-published Published so. The last cell yields nothing, and the sheet leaves it out.
  ellya-bar: {finding: bars, at: tables.colonies.ellya.bars.gold, reason: *as-published}
  iris-bar: {finding: bars, at: tables.colonies.iris.bars.gold, reason: *as-published}
  mollis-bar: {finding: bars, at: tables.colonies.mollis.bars.gold, reason: *as-published}
  lowa-a-bar: {finding: bars, at: tables.colonies.lowa-a.bars.steel, reason: *as-published}
  lowa-b-bar: {finding: bars, at: tables.colonies.lowa-b.bars.steel, reason: *as-published}

  # The author's balance. The rulebook warns of it, and the mod 2.5x-fair-play mends it.
  rich-culture: {finding: idle-victory, reason: The Cultural card has its published points.}
  steep-decline: {finding: gradual-fall, at: tables.ages.decline, reason: Decline has its published effect on Politics.}
  bare-twilight: {finding: colonies-last, at: tables.ages.twilight, reason: Twilight has its published effect on Politics.}
  steep-market: {finding: market-windfall, reason: The market has its published values.}
  weak-guerrilla: {finding: useful-tactics, at: tables.tactics.guerrilla, reason: The card has its published figures.}

supplies:
  - text: '**{count} pawns in each player’s colour**, at most {values.pawn_size} mm wide. Small cubes or beads will do.'
    count: pawns('player-pawns') or values.player_pawns
  - text: '**{count} neutral pawns** of that size, for the ages, the market, the senate and reminders.'
    count: pawns('neutral-pawns') or values.neutral_pawns
  - text: A pencil and an eraser, scissors and a glue stick.
  - text: A table of about {values.table.width} × {values.table.depth} cm.
  - text: '**About {count} {count|hour|hours}** to play. This is an estimate: nobody has timed a game.'
    count: ceil(values.turns * players * values.minutes_a_turn / 60)
  - text: >-
      No spare sheets: the **{count} infrastructure sheets** run out only in a game with more than {count} colonies,
      abandoned ones included. A player holds at most {values.most_colonies}. For more, print their sheet again,
      or add **--only infrastructure**.
    count: *sheets
