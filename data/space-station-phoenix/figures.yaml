# The expedition die shows pictures. Its faces are numbered here, so that an ordinary die can stand in.
faces:
  food:  {name: Food,  roll: 1-2}
  water: {name: Water, roll: 3-4}
  metal: {name: Metal, roll: 5}
  human: {name: Human, roll: 6}

# `ink` is this kit's shade of the colour.
species:
  human: {name: Humans,       ink: '#ffffff'}
  cyan:  {name: Cyan aliens,  ink: '#8fdde6'}
  pink:  {name: Pink aliens,  ink: '#f7b3cf'}
  brown: {name: Brown aliens, ink: '#c49a74'}
  gold:  {name: Gold aliens,  ink: '#f3d25b'}

sectors:
  - {level: 1, points: 4}
  - {level: 2, points: 6}
  - {level: 3, points: 10}
