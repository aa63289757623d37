phases:
  age:     {name: New age, text: 'In an age’s first turn: apply its effects, and clear the decrees.'}
  income:  {name: Income,  text: Add your production to your reserves. Ready your ships.}
  actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
  scoring: {name: Scoring, text: 'In a period’s last turn: score its victory card.'}

actions:
  politics:   {name: Change system, icon: politics,   text: As your first action only. Going up ends your turn.}
  move:       {name: Move,          icon: speed,      text: 'A ready ship or stack. Flip it, and fight if you meet a rival.'}
  build:      {name: Build,         icon: habitat,    text: 'One building, at this age’s price.'}
  ship:       {name: Build a ship,  icon: ship,       text: 'Pay its minerals, then spare [energy] over one or more turns.'}
  colonise:   {name: Colonise,      icon: colony,     text: With a colony ship on a free planet.}
  research:   {name: Research,      icon: technology, text: 'Pay {values.technology_price} [science] for one level.'}
  senate:     {name: Senate,        icon: senate,     text: 'Pay [advantage] for a decree or a resolution.'}
  trade:      {name: Trade,         icon: market,     text: 'Swap minerals. Each rival gains {values.market_advantage} [advantage].'}
  sell:       {name: Sell,          icon: sell,       text: 'A colony or a ship, for its price ÷{values.resale_divisor}. Or abandon a colony.'}
  pass:       {name: Pass,          icon: pass,       text: You take no more actions this turn.}
