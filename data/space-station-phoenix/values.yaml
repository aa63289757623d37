die: 1d6
observing: 1
ally: {food: 1, water: 1, metal: 1}
harvest: {least: 4, most: 5}
income_at: 7
moving: 1
end: {points: 40, sectors: 9, aliens: 4}
resident: 2
majority: {first: 10, second: 5}
leftovers: {points: 1, gems: 20, resources: 5}

# This kit's own choices, which are no rules of the game.
kit: {track: 69, dice: 8}
