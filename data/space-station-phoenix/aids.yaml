ships:
  dismantle:
    name: Dismantling
    text: Scrap another unused ship of your own, for good, and take the [metal] metal that it shows. Higher levels may give more.
  construct:
    name: Construction
    levels: {middle: 2, top: 3}
    savings: {middle: 1, top: 2}
    text: >-
      Pay a sector’s [metal] metal and add it to a wing of your station. Pay {savings.middle} less at level
      {levels.middle}, and {savings.top} less at level {levels.top}.
  expedition:
    name: Earth expedition
    text: >-
      Roll as many dice as the ship’s duration, and keep up to its capacity. Take the resources shown. A [human]
      gives {values.observing} [points], or a human ally for {values.ally.food} [food] {values.ally.water} [water] {values.ally.metal} [metal].
  transport:
    name: Transport
    text: >-
      Make at least one trade (overleaf), and at most the ship’s number, in any order. You may repeat any trade
      within that limit.
  farm:
    name: Farm
    text: Take the [food] food that the ship shows, {values.harvest.least} or {values.harvest.most}.
  ice:
    name: Ice collection
    text: Take the [water] water that the ship shows, {values.harvest.least} or {values.harvest.most}.
  diplomacy:
    name: Diplomacy
    levels: {top: 3}
    tracks: 2
    text: >-
      Go up a step on a diplomacy track, paying the [gem] gems of the new step. At level {levels.top}, you may do so on
      {tracks} different tracks.

# `pay` and `gain` are by icon.
trades:
  aerobic:
    name: Cyan, pink or brown alien
    pay: {food: 1, water: 1}
    gain: {alien: 1}
    text: It needs empty quarters in a sector of its colour.
  anaerobic:
    name: Gold alien
    pay: {food: 1, water: 1, gem: 1}
    gain: {alien: 1}
    text: It needs empty quarters, in any sector.
  swap: {name: Swap resources, pay: {resource: 2}, gain: {resource: 1}, text: 'Give and take any of food, water and metal.'}
  buy: {name: Buy a resource, pay: {gem: 3}, gain: {resource: 1}, text: 'Pay gems for food, water or metal.'}

income:
  reset:
    name: Reset
    text: Take back your action marker and neutral ship token. The gems on your ships, and on that neutral ship, go to the supply.
  station:
    name: Run your station
    text: Collect from your hub and occupied orange quarters, and use their income powers. Quarters filled this turn do not count yet.
  move:
    name: Move residents
    text: If you wish, for {values.moving} [gem] each, by the usual placing rules. Close any gap to the left.

endings:
  points: {icon: points, text: 'You have {values.end.points} points or more.'}
  sectors: {icon: mdi-chart-donut, text: 'You have built all {values.end.sectors} sectors.'}
  aliens: {icon: alien, text: 'At most {values.end.aliens} aliens are left in the supply.'}

# The score pad's lines, but for the sectors and the majorities.
scoring:
  track: {name: Score track, icon: points}
  residents: {name: Residents, icon: mdi-account-group, rate: '{values.resident} each'}
  hub: {name: Hub bonus, icon: mdi-record-circle-outline}
  bonuses: {name: 'Occupied bonuses, level {level}', icon: mdi-home-plus, level: 3}
  gems: {name: Gems, icon: gem, rate: '{values.leftovers.points} per full {values.leftovers.gems}'}
  resources: {name: Resources, icon: resource, rate: '{values.leftovers.points} per full {values.leftovers.resources}'}
