# Whatever is paid or gained. Each has the icon of its id.
goods:
  steel:      {name: Steel,       kind: mineral}
  gold:       {name: Gold,        kind: mineral}
  uranium:    {name: Uranium,     kind: mineral}
  science:    {name: Science,     kind: strategic}
  culture:    {name: Culture,     kind: strategic}
  any:        {name: Any mineral, kind: other}
  advantage:  {name: Advantage,   kind: other}
  technology: {name: Technology,  kind: other}

# The black market's columns, alike for every mineral. Pawns start on step zero.
market:
  down-3: {step: -3, value: 24}
  down-2: {step: -2, value: 16}
  down-1: {step: -1, value: 12}
  par:    {step: 0,  value: 8}
  up-1:   {step: 1,  value: 4}
  up-2:   {step: 2,  value: 2}
  up-3:   {step: 3,  value: 1}

# `cost` is advantage. A decree is free again in each age; a resolution holds for good.
senate:
  subsidy:
    {kind: decree, number: 1, cost: 2, amount: 5, name: Subsidy, headline: '{amount:+} [any]',
     text: 'Gain {amount} {amount|mineral|minerals} of your choice.'}
  market-reset:
    {kind: decree, number: 2, cost: 4, name: Market reset, headline: '[market] → {tables.market.par.step}',
     text: 'Every market pawn goes back to {tables.market.par.step}.'}
  festival:
    {kind: decree, number: 3, cost: 8, building: entertainment, name: Festival, headline: '+[entertainment]',
     text: Build an entertainment building for free.}
  no-decline:
    {kind: resolution, number: 1, cost: 12, age: decline, name: Renewal, headline: '[banned] {age.number:roman}',
     text: 'Age {age.number:roman}, {age.name}, is skipped.'}
  colony-limit:
    {kind: resolution, number: 2, cost: 15, amount: 3, name: Colony quota, headline: '≤ {amount} [colony]',
     text: 'Nobody may hold more than {amount} {amount|colony|colonies} besides their capital.'}
  no-tyranny:
    {kind: resolution, number: 3, cost: 20, bans: {first: dictatorship, second: empire}, name: End of tyranny,
     headline: '[banned] [dictatorship][empire]', text: '{bans.first.name} and {bans.second.name} are banned.'}
