format: 1
title: SpacePaper 4X
language: en
credit: >-
  SpacePaper was designed by Jne\[CrAcK] (github.com/dahut87/SpacePaper). This edition keeps the figures,
  names and rules of the 4X game of June 2018, with new wording and pictures. The author has not reviewed it.
licence: >-
  Free to print, share and change under CC BY-NC-SA 4.0 (creativecommons.org/licenses/by-nc-sa/4.0): give
  credit, do not sell it, and share alike. A modified edition keeps the word “SpacePaper” in its title.

players: {min: 2, max: 5}
papers: [green, red, blue, yellow, orange]
symbols: [mdi-triangle, mdi-square, mdi-star, mdi-heart, mdi-clover]
templates: [spacepaper-4x, spacepaper]
marks: lines

schema: schema.yaml
values: values.yaml
icons: icons.yaml
rules: rules.yaml
retired: [half-price-resale, invasion-example, productivity-example, dots]
errata: errata
rulebook:
  - rulebook/opening.md
  - rulebook/turn.md
  - rulebook/planets.md
  - rulebook/ships.md
  - rulebook/government.md
  - rulebook/reference.md

derived:
  gold_track: values.gold_victory + 1
  science_track: values.technology_price
  # Science above the price is lost, so a higher income need not be shown.
  science_income_track: values.technology_price
  unrest_track: longest_route(tables.transitions, 'unrest')
  ore_track: tables.synergies | map(attribute='ores') | map('values') | map('max') | max
  queue_track: max(tables.ships | map(attribute='cost') | max, tables.levels | map(attribute='energy') | max)
  start_fallback: max(values.start_distance - 1, 0)
  resettle_gold: values.abandon_gold
  planet_types: len(tables.planets)
  technologies: len(tables.technologies)
  top_level: tables.technologies | map(attribute='levels') | map('length') | max

options:
  supply:
    title: Supply
    choices: [full, starter]
    choice_titles: {full: Full, starter: Starter}
    about: A starter supply has fewer spare colony sheets and planet strips.
  records:
    title: Records
    choices: [markers, pencil]
    choice_titles: {markers: With markers, pencil: With a pencil}
    about: With a pencil, one star log replaces the strips and most markers.
  storage:
    title: Storage
    choices: [none, boxes]
    choice_titles: {none: None, boxes: Boxes and trays}
    about: Tuck boxes for the cards, and trays for the strips and markers.

presets:
  first-game:
    title: A first game
    about: A whole game for two, on white paper. You write in a star log, so there is far less to cut.
    players: 2
    papers: [white]
    options: {supply: starter, records: pencil}

tables:
  planets: {file: planets.yaml, translate: [name, note]}
  sizes: {file: colonies.yaml, key: sizes, translate: [name]}
  statuses: {file: colonies.yaml, key: statuses, translate: [name]}
  ores: {file: colonies.yaml, key: ores, translate: [name]}
  levels: {file: colonies.yaml, key: levels}
  buildings: {file: colonies.yaml, key: buildings, translate: [name, effect]}
  stars: {file: stars.yaml, translate: [name, note]}
  races: {file: races.yaml, translate: [name]}
  ships: {file: ships.yaml, translate: [name, text]}
  axes: {file: technologies.yaml, key: axes, translate: [name]}
  technologies: {file: technologies.yaml, key: technologies, translate: [name, meaning, text]}
  synergies: {file: technologies.yaml, key: synergies, translate: [text]}
  politics: {file: politics.yaml, key: systems, translate: [name, text]}
  transitions: {file: politics.yaml, key: transitions}
  leaders: {file: leaders.yaml, translate: [name, headline, text]}
  events: {file: events.yaml, translate: [name, headline, text, story]}
  systems: {file: galaxy.yaml, key: systems, translate: [name]}
  lanes: {file: galaxy.yaml, key: lanes}
  wraps: {file: galaxy.yaml, key: wraps}
  help: {file: help.yaml, key: cards, translate: [name]}
  setup: {file: help.yaml, key: setup, translate: [text], cites: true}
  phases: {file: help.yaml, key: phases, translate: [name, text], cites: true}
  reveal: {file: help.yaml, key: reveal, translate: [name, text, pencil]}
  settling: {file: help.yaml, key: settling, translate: [name, text], cites: true}
  fights: {file: help.yaml, key: fights, translate: [name, text], cites: true}
  invasion: {file: help.yaml, key: invasion, translate: [name, text], cites: true}
  capture: {file: help.yaml, key: capture, translate: [name, text], cites: true}
  shortfall: {file: help.yaml, key: shortfall, translate: [name, text, pencil], cites: true}
  victories: {file: help.yaml, key: victories, translate: [name, text]}
  errata: {file: errata.yaml, translate: [subject, published, printed, why, source]}

components:
  politics:
    title: Politics cards
    template: politics.svg
    back: {template: politics-back.svg, optional: true}
    each: politics
    safe: 3
  leaders:
    title: Leader cards
    template: leader.svg
    back: {template: leader-back.svg, optional: true}
    each: leaders
    safe: 3
  events:
    title: Event cards
    note: No card is secret, so none needs a back.
    template: event.svg
    back: {template: event-back.svg, optional: true}
    each: events
    safe: 3
  help:
    title: Help cards
    template: help.svg
    back: {template: help-back.svg, optional: true}
    each: help
    safe: 3
  strips:
    title: Planet strips
    note: One for each planet revealed.
    template: strip.svg
    each: planets
    copies: {expr: "0 if options.records == 'pencil' else values.strips[options.supply]"}
  star-log:
    title: Star log
    note: Write in it what you reveal. It has room for the whole galaxy.
    template: star-log.svg
    copies: {expr: "1 if options.records == 'pencil' else 0"}
  stellar-table: {title: Stellar table, template: stellar-table.svg}
  first-player: {title: First-player token, template: first-player.svg}
  stars:
    title: Star markers
    template: star.svg
    each: stars
    # A star without planets is a black hole, which must show on the board since it stops ships.
    copies: {expr: "0 if options.records == 'pencil' and row.counts else row.markers"}
  blank-stars:
    title: Blank star markers
    note: For a black hole that is gone.
    can_wait: true
    template: blank-star.svg
    copies: {expr: values.blank_stars}
  systems:
    title: System markers
    template: system.svg
    each: systems
    copies: {expr: "0 if options.records == 'pencil' else 1"}
  infrastructure:
    title: Infrastructure markers
    note: They show what a colony is building.
    template: infrastructure.svg
    each: buildings
    copies: {expr: "0 if options.records == 'pencil' else values.infrastructure_markers"}
  galaxy: {title: Galaxy board, template: galaxy.svg, tile: {overlap: 8}}

  colonies:
    title: Colony sheets
    note: One for each planet settled.
    template: colony.svg
    each: planets
    paper: player
    copies:
      # Even a starter supply holds enough sheets to win with. With a pencil, the blank sheets make up the number.
      expr: >-
        values.colony_sheets[options.supply] if options.supply != 'starter'
        else 1 if options.records == 'pencil'
        else max(values.colony_sheets.starter, values.living_victory) if row == values.living_type
        else values.colony_sheets.starter
  blank-colonies:
    title: Blank colony sheets
    note: For a further planet of any type. All players share them.
    template: blank-colony.svg
    copies:
      expr: >-
        max(players * values.blank_sheets, values.living_victory - 1)
        if options.supply == 'starter' and options.records == 'pencil' else 0
  civilisation: {title: Civilisation board, template: civilisation.svg, paper: player}
  rosace: {title: Technology rosace, template: rosace.svg, paper: player}
  ships:
    title: Ship markers
    note: Solid when ready, outlined once moved.
    template: ship.svg
    back: ship-moved.svg
    sides: fold
    each: ships
    paper: player
    copies: markers
  flags:
    title: Flags
    note: They show in which systems a player has planets.
    template: flag.svg
    paper: player
    copies: {expr: values.flags}

  card-box:
    title: Box for leaders and events
    template: tuck-box.svg
    given: {deck: [leaders, events], title: Leaders and events}
    copies: &stored {expr: "1 if options.storage == 'boxes' else 0"}
  help-box:
    title: Box for politics and help
    template: tuck-box.svg
    given: {deck: [politics, help], title: Politics and help}
    copies: *stored
  strip-tray:
    title: Tray for strips
    template: tray.svg
    given: {holds: strips, title: Planet strips, picture: planet}
    copies: {expr: "1 if options.storage == 'boxes' and options.records != 'pencil' else 0"}
  marker-tray:
    title: Tray for markers
    template: tray.svg
    given: {holds: [stars, blank-stars, systems, infrastructure], title: Markers}
    copies: *stored
  fleet-tray:
    title: Tray for ships and flags
    template: tray.svg
    paper: player
    given: {holds: [ships, flags], title: Ships and flags}
    copies: *stored

waive:
  barren-labs:
    finding: dearer-science
    at: tables.planets.barren
    reason: Published so, and a later revision repeats it. The sheet's total of gold agrees with the others.
  humans-upkeep:
    finding: favoured-upkeep
    at: tables.politics.colonialism
    reason: &published The author's figures stand. The rulebook warns of this, and the mod 4x-fair-play mends it.
  brachies-upkeep: {finding: favoured-upkeep, at: tables.politics.technocracy, reason: *published}
  kelvins-upkeep: {finding: favoured-upkeep, at: tables.politics.democrature, reason: *published}
  ethers-limit: {finding: favoured-limits, at: tables.politics.federalism, reason: *published}
  vulcans-at-home: {finding: stay-at-home, at: tables.planets.lava, reason: *published}
  few-living-planets: {finding: living-planets, reason: *published}
supplies:
  - text: '**Dice:** {values.dice}. One larger die will not do, since the tables rely on the odds of a sum.'
  - text: >-
      **{count} pawns for each player.** Any cubes, beads or lentils will do, up to {values.pawn_size} mm across. Their
      colour does not matter.
    count: pawns('player-pawns') or values.player_pawns
  - text: '**{count} more as neutral pawns**, to mark the sizes of planets and sieges.'
    count: >-
      len(tables.systems) + players * (values.typical.planets + values.typical.sieges) if options.records == 'pencil'
      else pawns('neutral-pawns') or values.neutral_pawns
  - text: Scissors and a glue stick.
  - text: '**A table** of about {count} × {values.table.depth} cm.'
    count: values.table.length + players * values.table.per_player
  - text: '**About {count} {count|hour|hours}** to play. This is an estimate: nobody has timed a game.'
    count: ceil((values.typical.setup_minutes + players * values.typical.turns * values.typical.minutes) / 60)
  # The guide leaves out a line whose count is 0.
  - text: '**A pencil and an eraser.**'
    count: 1 if options.records == 'pencil' else 0
  - text: >-
      **Colony sheets** run out in about {count} % of games for two, if each settles {values.typical.planets} planets.
      For more, print their sheet again, or add **--only blank-colonies** to the same command.
    count: values.blank_sheets_risk if options.records == 'pencil' and options.supply == 'starter' else 0
  - text: >-
      **Black hole markers** run out in about one game in {count}, if you reveal every system. For more, print their
      sheet again, or add **--only stars/black-hole** to the same command.
    count: (1 / risk('black-holes'))|round(-1)|int if options.records == 'pencil' and risk('black-holes') else 0
