# `cost` is energy, `resale` is gold, and `speed` adds to the Speed technology.
scout:     {name: Scout,     cost: 8,  speed: 3,  resale: 4,  markers: 7, text: 'You start with {values.starting_ships}.'}
cruiser:   {name: Cruiser,   cost: 12, speed: 0,  resale: 6,  markers: 7, text: Only a cruiser can invade.}
transport: {name: Transport, cost: 20, speed: -3, resale: 10, markers: 7, text: It lets you settle in a new system.}
