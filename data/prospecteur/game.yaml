format: 1
title: Prospecteur, unofficial kit
language: en
credit: >-
  An unofficial companion to Prospecteur, by Werner Falkhof and Harald Topf, from an idea by Klaus Großpietsch. You
  need the game’s cards to play. Its makers have not reviewed this kit, whose wording and pictures are model-made.
licence: >-
  The game belongs to its publisher. This kit’s words and drawings are under CC BY-NC-SA 4.0
  (creativecommons.org/licenses/by-nc-sa/4.0).

players: {max: 7}
papers: [green, red, blue, yellow, orange, purple, pink]
schema: schema.yaml
rules: rules.yaml

options:
  spares:
    choices: [no, yes]
    about: Also print vehicle tokens, which the game’s box already holds.

values:
  rounds: 12
  dice: 3
  pile: 7
  jokers: 7
  cards_in_box: 110
  short_goal: 250
  upkeep: 1
  exchange: 5
  # This is the kit's own choice: more players on one score sheet would leave no room to write.
  players_a_sheet: 4

derived:
  cards_listed: tables.cards | sum(attribute='count')
  kinds: len(tables.resources)
  last_joker: tables.bodies | selectattr('joker') | list | last
  depot_step: tables.levels['depot-1'].factor - tables.levels.factory.factor
  full_depot: tables.levels | map(attribute='factor') | max

icons: {water: water, energy: lightning-bolt, biomass: leaf, ore: diamond-stone}

tables:
  zones: {file: zones.csv, translate: [name]}
  bodies: {file: bodies.csv, translate: [name]}
  resources: {file: resources.csv, translate: [name]}
  vehicles: {file: vehicles.csv, translate: [name, text]}
  levels: levels.csv
  cards: {file: cards.csv, translate: [name]}
  phases: {file: phases.csv, translate: [name, text]}
  notes: {file: notes.csv, translate: [name, text]}

components:
  mat: {title: Solar system mat, note: 'Lay its zones side by side, from the Sun outwards.', template: mat.svg, each: zones}
  score:
    title: Score sheet
    note: Print it again for each game.
    template: score.svg
    copies: {expr: ceil(players / values.players_a_sheet)}
  setup: {title: Set-up and variants, template: setup.svg}
  aid:
    title: Turn aid
    note: >-
      The French rulebook can be read as forbidding a stop on a rendezvous point. This kit reads it as not requiring
      one, and takes the limit on vehicles from the number of dice.
    template: aid.svg
    paper: player
  vehicles:
    title: Vehicle tokens
    note: One for each face of each die that they replace.
    template: token.svg
    each: levels
    copies: {expr: values.dice if options.spares == 'yes' else 0}
    paper: player

waive:
  one-card-short:
    finding: cards-in-the-box
    reason: >-
      The rulebook announces 110 cards, then lists 91, 7 and 11, which make 109. Further on it counts only 7 rules
      cards. The playing cards do add up, so play is not affected. The guide says so.

supplies:
  - text: The game’s cards. Its rulebook announces {values.cards_in_box} but lists {count}, which does not affect play.
    count: values.cards_listed
  - text: The game’s vehicle tokens, or {count} {count|die|dice} for each player. To print spare tokens, add **--option spares=yes**.
    count: values.dice
  - text: A pencil and scissors.
