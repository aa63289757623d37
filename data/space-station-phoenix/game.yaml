format: 1
title: Space Station Phoenix, unofficial kit
language: en
credit: >-
  An unofficial companion to Space Station Phoenix, made from the rules summary on Board Game Arena. You need the
  game to play. Its makers have not reviewed this kit, whose wording and pictures are model-made.
licence: >-
  The game belongs to its publisher. This kit’s words and drawings are under CC BY-NC-SA 4.0
  (creativecommons.org/licenses/by-nc-sa/4.0).

# The summary gives no number of players. These are the seats that the kit provides for.
players: {min: 2, max: 4}
schema: schema.yaml
values: values.yaml
rules: rules.yaml

options:
  spares:
    choices: [no, yes]
    about: Also print a score track, which the game’s box already holds.

icons:
  food: food-apple
  water: water
  metal: nut
  human: account
  gem: diamond-stone
  resource: cube-outline
  alien: alien
  points: star-four-points

derived:
  shared_first: values.majority.first + values.majority.second

tables:
  faces: {file: figures.yaml, key: faces, translate: [name]}
  species: {file: figures.yaml, key: species, translate: [name]}
  sectors: {file: figures.yaml, key: sectors}
  ships: {file: aids.yaml, key: ships, translate: [name, text]}
  trades: {file: aids.yaml, key: trades, translate: [name, text]}
  income: {file: aids.yaml, key: income, translate: [name, text]}
  endings: {file: aids.yaml, key: endings, translate: [text]}
  scoring: {file: aids.yaml, key: scoring, translate: [name, rate]}

components:
  aid: {title: Player aids, template: ships.svg, back: trades.svg, copies: {expr: players}}
  # The odds fill the last sheet of aids, or one of their own. That leaves the pads a sheet that can be printed again.
  odds: {title: Expedition odds, template: odds.svg, copies: {expr: 1 if players is odd else 2}}
  pad: {title: Final score pad, note: 'Each game uses one. To print more, add **--only pad**.', template: pad.svg, copies: 2}
  track: {title: Score track, template: track.svg, copies: {expr: 1 if options.spares == 'yes' else 0}}

supplies:
  - text: The game itself, a pencil and scissors.
  - text: The game’s score track. To print a spare one, add **--option spares=yes**.
