domains:
  armament:   {name: Armament}
  propulsion: {name: Propulsion}
  adaptation: {name: Adaptation}

# `advantage` is gained on reaching the level, in any speciality.
levels:
  0: {}
  1: {}
  2: {advantage: 1}
  3: {}
  4: {advantage: 1}
  5: {}

# Without a `value`, the level itself is the value. `gain` and `ships` are received once, on arrival.
specialities:
  power:
    name: Military power
    domain: armament
    meaning: A ship’s power is this × its factor.
    levels:
      4: {gain: {gold: 5}}
      5: {ships: {cruiser: 2}}
  shields:
    name: Shields
    domain: armament
    meaning: Each slot adds this to its defence.
    levels:
      2: {gain: {steel: 5}}
      5: {gain: {steel: 20}}
  speed:
    name: Speed
    domain: propulsion
    meaning: A ship’s move is this × its factor.
    levels:
      0: {value: 1}
      1: {value: 2}
      2: {value: 3, gain: {science: 2}}
      3: {value: 4}
      4: {value: 5, gain: {science: 5}}
      5: {value: 7, gain: {technology: 1}}
  range:
    name: Range
    domain: propulsion
    meaning: Ships may go this far from your colonies.
    levels:
      0: {value: 5}
      1: {value: 8}
      2: {value: 10}
      3: {value: 12}
      4: {value: 15}
      5: {unlimited: true}
  affinity:
    name: Affinity
    domain: adaptation
    meaning: It earns the bonus of each new colony.
    levels:
      2: {gain: {science: 5}}
      5: {ships: {colony-ship: 1}}
  politics:
    name: Politics
    domain: adaptation
    meaning: It opens the systems up to this level.
    levels:
      5: {gain: {gold: 15}}
