# `speed` and `power` are factors on those specialities. A ship costs its `price`, then its `energy`.
# `limit` is how many each player has.
fighter:     {name: Fighter,     speed: 2,   power: 0.5,  energy: 1, price: {steel: 2, gold: 2},    limit: 10, text: Fast and light.}
cruiser:     {name: Cruiser,     speed: 1,   power: 1,    energy: 2, price: {steel: 3, uranium: 2}, limit: 8,  text: Built to fight.}
colony-ship: {name: Colony ship, speed: 0.5, power: 0.25, energy: 5, price: {steel: 10, gold: 2},   limit: 3,  text: Founds a colony.}
