# The game's name for an icon: its name in the Material Design Icons library.
# Planets, stars, races, ships and a few others are drawn in the templates' icons/ folder.
gold: gold
science: microscope
energy: lightning-bolt
technology: lightbulb-on-outline
population: account-multiple
steps: stairs-down
roll: dice-5-outline
home: home
unrevealed: help-circle-outline
victory: trophy-outline
first-player: numeric-1-circle-outline

corundum: diamond-stone
oganesson: cube-outline
antimatter: atom

capital: crown
colony: city-variant-outline
adapting: dna
abandoned: home-off-outline

heuristics: satellite-uplink
stability: gavel
adaptability: sync
range: gas-station
speed: speedometer
subluminal: fast-forward-outline
invasion: tank
weapons: crosshairs-gps
defence: shield-half-full
income: cash-multiple
productivity: chart-line
infrastructure: crane

politics: bank
leader: account-tie
event: meteor
help: book-open-variant

capitalism: currency-usd
republic: vote
communism: hammer-sickle
colonialism: sail-boat
federalism: graph
technocracy: chip
militarism: chevron-triple-up
democrature: drama-masks
anarchy: fire
nationalism: flag-variant
