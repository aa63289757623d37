# The game's name for an icon: its name in the Material Design Icons library.
# Planets, races, ships and a few others are drawn in the templates' icons/ folders.
steel: anvil
gold: gold
uranium: radioactive
any: help-circle
science: microscope
culture: drama-masks
energy: lightning-bolt
population: account-multiple
technology: lightbulb-on-outline
advantage: gavel
vp: trophy-outline
production: cogs
reserve: package-variant-closed
turn: timer-sand

capital: crown
colony: city-variant-outline
colonisation: flag-variant
large-planet: circle-double
laboratory: flask-outline
power-plant: transmission-tower
entertainment: ferris-wheel

power: sword-cross
shields: shield-half-full
speed: speedometer
range: gas-station
affinity: sync
politics: podium

attack: crosshairs-gps
defence: shield-outline
bonus: decagram-outline
initiative: rhombus-outline
tactic: chess-rook
victory: medal-outline
tile: puzzle-outline
market: cart-outline
senate: bank
banned: cancel
sell: tag-outline
pass: hand-back-right-outline

anarchy: fire
federation: graph
colonialism: earth-arrow-right
technocracy: chip
democracy: vote
democrature: currency-usd
dictatorship: account-tie-hat
empire: chevron-triple-up
communism: hammer-sickle
