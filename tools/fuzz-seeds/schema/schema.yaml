values:
  goal: {type: integer, min: 1, max: 99, about: To win}
  by: map of number by cards
  odd: {type: list, of: {fields: {roll: roll, icon: optional icon}}}
  next: ref cards
  on: {either: [boolean, any]}
tables:
  cards:
    name: {type: text, one_of: [Net, Sun]}
    qty: {type: integer, optional: true, default: 1}
    gain: number
    text: text
    also: optional list of ref cards
