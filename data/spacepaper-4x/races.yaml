# `technology` is the race's head start; without one, the player chooses.
# A race's home planet and its ladders are in planets.yaml.
humans:   {name: Humans,   technology: adaptability, favours: colonialism}
brachies: {name: Brachiès, technology: heuristics,   favours: technocracy}
kelvins:  {name: Kelvins,  technology: defence,      favours: democrature}
vulcans:  {name: Vulcans,  technology: weapons,      favours: capitalism}
mechas:   {name: Mechas,   technology: invasion,     favours: nationalism}
ethers:   {name: Ethers,                             favours: federalism}
