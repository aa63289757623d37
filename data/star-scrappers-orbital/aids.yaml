actions:
  build:
    name: Build
    icon: mdi-crane
    price: 6
    discount: 1
    cost: '{price} MC'
    text: >-
      Join a module from your hand to a free exit, for {discount} MC less if the two share a colour. Modules never
      overlap, and one usable exit must remain.
  upgrade:
    name: Upgrade
    icon: mdi-chevron-triple-up
    price: 4
    cost: '{price} MC'
    text: Once a game, lay an upgrade on your base. The base takes its colour and its effect.
  buy:
    name: Buy
    icon: mdi-cards-outline
    cost: '{values.first_price}–{values.last_price} MC'
    text: Take a market card into your hand. Slide the rest towards {values.first_price} MC; do not refill.
  operate:
    name: Operate
    icon: mdi-cog-play
    text: >-
      Pay what stands before an undamaged module’s arrow, moving any crew from your base onto it. Each module and
      each crew works once a year.
  event:
    name: Play an event
    icon: mdi-meteor
    text: Only if you can carry out its effect. Then discard it.
  repair:
    name: Repair
    icon: mdi-hammer-screwdriver
    price: 3
    removes: 1
    cost: '{price} MC'
    text: Take {removes} [damage] damage off one of your modules.
  pass:
    name: Pass
    icon: mdi-debug-step-over
    text: You may act again later. The year ends when everyone passes in a row.

year_end:
  points:
    name: Victory points
    text: >-
      In each colour, whoever has the most undamaged modules gains {values.majority} VP, tied players too. Bases
      count. In the last year it is {values.last_majority} VP, and the game ends here.
  market: {name: Market, text: 'Discard the row, and deal {values.market_cards} new cards.'}
  crew: {name: Crew, text: 'Clear all your crew. Put one on your base for each crew symbol on your undamaged modules.'}
  income:
    name: Income
    text: Gain {values.income} MC, plus {values.income_per_module} MC for each of your undamaged modules in one colour of your choice.
  cards: {name: Cards, text: 'Draw {values.cards_drawn}, then discard down to {values.hand_limit}.'}
  maintenance: {name: Maintenance, text: 'Only now, clear all damage.'}
  new-year: {name: New year, text: Advance the year marker. The first player marker passes clockwise.}

setup:
  base: {name: Base, text: 'Everyone takes a base tile, with {values.start.crew} [crew] crew on it, and {values.start.credits} MC.'}
  upgrades: {name: Upgrades, text: Lay the upgraded bases in a row in the middle.}
  market: {name: Market, text: 'Shuffle modules and events together. Turn up {values.market_cards} cards beside the deck.'}
  hands:
    name: Hands
    text: Deal {values.start.dealt} cards each. Keep {values.start.kept}, and shuffle the other {values.start_returned} back in.
  first: {name: First year, text: Pick the first player at random. Put the year marker at the start of its track.}

variants:
  long:
    name: Long game
    icon: year
    text: Play {values.long_years} years. Only the last gives {values.last_majority} VP a colour.
  peaceful:
    name: Peaceful solo
    icon: mdi-peace
    text: >-
      Leave out the events. At set-up and at each year’s draw, turn up {values.peaceful.cards} cards for each of
      {values.peaceful.opponents} opponents, advance those colours on its tracks, and discard the cards. Opponents
      never act, and you cannot target them. **You win with {values.peaceful.goal} VP** or more.

terms:
  damage:
    name: Damage
    icon: damage
    text: >-
      A damaged module has no colour, ability or crew symbol, and nothing new can join it. Its neighbours still
      work. Damage piles up, but never on a base.
  outer: {name: Outer module, icon: mdi-ray-end, text: Nothing is joined to its exits. Some attacks aim at it.}
  remove: {name: Remove, icon: mdi-close-octagon-outline, text: 'Discard a module; return crew or tokens to the supply.'}
  winner:
    name: Winner
    icon: points
    text: Most VP after {values.years} years. In a tie, most undamaged crew symbols, then most MC.

bot:
  card:
    name: Turn up its top card
    text: >-
      It plays an event, or builds a module and **pays as usual**, joining the same colour where possible. If it
      cannot, it discards the card and gains {values.bots.refund} MC.
  operate: {name: 'No cards: operate', text: It uses the first module whose action it can take. It never upgrades its base.}
  repair: {name: 'Nothing to operate: repair', text: It mends the first damaged module.}
  pass: {name: 'Nothing left: pass', text: To win you must beat the bots by the usual rules.}

# The cards that the solo rules name. Their English names are translated from the French rulebook.
bot_cards:
  never: {name: 'Visiting Worker, Economic Crisis, Robotic Arm', icon: mdi-cancel, text: A bot never uses them.}
  gain: {name: 'Crew Rotation, Cold War', icon: mdi-scale-balance, text: A bot plays them only if it gains by it.}
  risk: {name: High-Risk Project, icon: crew, text: A bot commits all the crew that it has left.}
  command: {name: 'Command Centre, Military Command', icon: mdi-crane, text: 'A bot uses them whenever it builds, and only then.'}
  workshop: {name: 'Workshop, Airlock', icon: mdi-hammer-screwdriver, text: 'A bot uses them whenever it repairs, and only then.'}
  observatory: {name: Observatory, icon: mdi-telescope, cards: 1, text: 'A bot simply draws {cards} {cards|card|cards}.'}
  quiet: {name: Uneventful Year, icon: mdi-sleep, text: A bot that it targets discards its top card.}
  contacts: {name: Privileged Contacts, icon: mdi-cards-outline, cards: 2, text: 'With no market, you draw {cards} {cards|card|cards} from the deck.'}
