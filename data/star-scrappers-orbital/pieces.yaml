# `start` is where a peaceful opponent's track begins. `ink` is this kit's shade of the colour.
modules:
  red:    {name: Base,     colour: red,    role: General functions,    start: 1, ink: '#c62828'}
  green:  {name: Bio,      colour: green,  role: Crew,                 start: 0, ink: '#1b7f3b'}
  orange: {name: Commerce, colour: orange, role: Income,               start: 0, ink: '#d95f02'}
  brown:  {name: Support,  colour: brown,  role: Building and repairs, start: 0, ink: '#7a4a21'}
  blue:   {name: Science,  colour: blue,   role: Drawing cards,        start: 0, ink: '#1560bd'}
  purple: {name: Military, colour: purple, role: Attack and defence,   start: 0, ink: '#7436b0'}

# The upgraded base modules, as the rulebook's set-up lists them.
upgrades:
  green:  {name: green,  module: green}
  blue:   {name: blue,   module: blue}
  yellow: {name: yellow, module: yellow}
  purple: {name: purple, module: purple}
  orange: {name: orange, module: orange}

# From the deck outwards.
market:
  - {price: 5}
  - {price: 4}
  - {price: 3}
  - {price: 2}
  - {price: 1}

box:
  points:  {name: VP,     count: 40}
  credits: {name: MC,     count: 35}
  damage:  {name: Damage, count: 15}
  crew:    {name: Crew,   count: 25}
  year:    {name: Year,   count: 1}
  first:   {name: First,  count: 1}

# The rulebook gives the tokens no values: the split into ones and fives is this kit's.
tokens:
  points-1:  {kind: points,  worth: 1, count: 25}
  points-5:  {kind: points,  worth: 5, count: 15}
  credits-1: {kind: credits, worth: 1, count: 20}
  credits-5: {kind: credits, worth: 5, count: 15}
  damage:    {kind: damage, count: 15}
  crew:      {kind: crew,   count: 25}
  year:      {kind: year,   count: 1}
  first:     {kind: first,  count: 1}
