format: 1
title: 'Star Scrappers: Orbital, unofficial kit'
language: en
credit: >-
  An unofficial companion to Star Scrappers: Orbital, by Jacob Fryxelius (Hexy Studio). You need the game to play.
  Its makers have not reviewed this kit, whose wording and pictures are model-made.
licence: >-
  The game belongs to its publisher. This kit’s words and drawings are under CC BY-NC-SA 4.0
  (creativecommons.org/licenses/by-nc-sa/4.0).

players: {min: 1, max: 5}
schema: schema.yaml
values: values.yaml
rules: rules.yaml

options:
  spares:
    choices: [no, yes]
    about: Also print player aids, tracks, tokens and a score pad. The game’s box already holds their like.
  blanks:
    choices: [no, yes]
    about: Also print blank cards for your own designs. They need sleeves.

icons:
  red: home-variant
  green: sprout
  orange: cart
  brown: wrench
  blue: flask
  purple: shield-sword
  points: star
  credits: hexagon-multiple
  damage: flash-alert
  crew: account
  year: orbit
  first: flag-variant

derived:
  start_returned: values.start.dealt - values.start.kept
  first_price: tables.market | map(attribute='price') | min
  last_price: tables.market | map(attribute='price') | max
  market_cards: len(tables.market)
  # At worst, every card that an opponent turns up is of the colour that it starts with.
  opponent_track: values.peaceful.cards * values.years + tables.modules | map(attribute='start') | max

tables:
  modules: {file: pieces.yaml, key: modules, translate: [name, colour, role]}
  upgrades: {file: pieces.yaml, key: upgrades, translate: [name]}
  market: {file: pieces.yaml, key: market}
  box: {file: pieces.yaml, key: box, translate: [name]}
  tokens: {file: pieces.yaml, key: tokens}
  actions: {file: aids.yaml, key: actions, translate: [name, cost, text]}
  year_end: {file: aids.yaml, key: year_end, translate: [name, text]}
  setup: {file: aids.yaml, key: setup, translate: [name, text]}
  variants: {file: aids.yaml, key: variants, translate: [name, text]}
  terms: {file: aids.yaml, key: terms, translate: [name, text]}
  bot: {file: aids.yaml, key: bot, translate: [name, text]}
  bot_cards: {file: aids.yaml, key: bot_cards, translate: [name, text]}

components:
  aid:
    title: Player aids
    template: actions.svg
    back: year-end.svg
    copies: {expr: players if options.spares == 'yes' else 0}
  setup:
    title: Set-up aid
    note: The French rulebook names a yellow upgrade, but no module is yellow. Use the upgrades in your box.
    template: setup.svg
    back: terms.svg
  bot: {title: Solo bot aid, template: bot.svg, back: bot-cards.svg}
  years: {title: Year track, template: years.svg, copies: {expr: 1 if options.spares == 'yes' else 0}}
  market-left: {title: 'Market strip, left half', template: market-left.svg}
  market-right: {title: 'Market strip, right half', template: market-right.svg}
  opponents:
    title: Solo opponent tracks
    template: opponent.svg
    copies: {expr: values.peaceful.opponents if options.spares == 'yes' else 0}
  track-markers:
    title: Markers for the solo tracks
    template: track-marker.svg
    each: modules
    copies: {expr: values.peaceful.opponents if options.spares == 'yes' else 0}
  score: {title: Score pad, template: score.svg, copies: {expr: 1 if options.spares == 'yes' else 0}}
  tokens:
    title: Tokens
    note: As many as in the box. Their values are this kit’s choice.
    template: token.svg
    each: tokens
    copies: {expr: row.count if options.spares == 'yes' else 0}
    shape: circle
  modules:
    title: Blank module cards
    note: They have no backs, and their size is a guess. To shuffle them in, put the whole deck in opaque sleeves.
    template: module.svg
    each: modules
    copies: {expr: 1 if options.blanks == 'yes' else 0}
    size: poker
    safe: 3
  events:
    title: Blank event cards
    note: For your own designs.
    template: event.svg
    copies: {expr: 3 if options.blanks == 'yes' else 0}
    size: poker
    safe: 3

waive:
  yellow-upgrade:
    finding: upgrade-colours
    at: tables.upgrades.yellow
    reason: >-
      The French rulebook's set-up names a yellow upgrade, but no module is yellow. Brown is the only colour left
      without one. The guide says so.

supplies:
  - text: The game itself, a pencil and scissors.
  - text: The game’s own aids, tracks and tokens. To print spare ones and a score pad, add **--option spares=yes**.
  - text: Opaque sleeves, if you design cards of your own. To print blank cards, add **--option blanks=yes**.
