# The game's name for an icon: its name in the Material Design Icons library.
# Planets, races, ships and a few others are drawn in the templates' icons/ folders.
steel: anvil
gold: gold
uranium: radioactive
any: help-circle
tendency: diamond-stone
science: microscope
culture: drama-masks
energy: lightning-bolt
population: account-multiple
technology: lightbulb-on-outline
advantage: gavel
vp: trophy
production: cogs
reserve: package-variant-closed
turn: timer-sand

capital: crown
colonisation: flag-variant
laboratory: flask-outline
entertainment: ferris-wheel

power: sword-cross
speed: speedometer
range: gas-station
affinity: sync

attack: crosshairs-gps
defence: shield-outline
bonus: decagram-outline
initiative: rhombus-outline
tactic: chess-rook
victory: medal
tile: puzzle
market: cart
senate: bank
banned: cancel
sell: tag
pass: hand-back-right

anarchy: fire
federation: graph
colonialism: earth-arrow-right
technocracy: chip
democracy: vote
democrature: currency-usd
dictatorship: account-tie-hat
empire: chevron-triple-up
communism: hammer-sickle
