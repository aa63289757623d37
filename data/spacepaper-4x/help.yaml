# The rules that both a help card and the rulebook print. A card leaves out the links and the marks of errata.
# Each card is drawn by help/ID.svg among the templates.
cards:
  setup: {name: Set-up}
  turn: {name: Turn order}
  victory: {name: Victory}
  reveal: {name: Revealing}
  stars: {name: Star odds}
  affinity: {name: Affinities}
  technologies: {name: Technologies}
  politics: {name: Changing politics}
  ships: {name: Ships}
  invasion: {name: Invasion}
  capture: {name: Siege and capture}
  fights: {name: Fights}
  settling: {name: Settling}
  shortfall: {name: Short of gold}

setup:
  board: {text: 'Lay out the galaxy. Roll for the **first player**. Picks go clockwise.'}
  race: {text: 'From the first player, each picks a [**race**](#races) and takes its head start.'}
  capital:
    text: >-
      Set up your **capital** at [home] home size, with full population and {values.starting_ships}
      {values.starting_ships|scout|scouts}.
  leader: {text: 'From the last player, each picks a [**leader**](#leaders).'}
  event: {text: 'From the first player, each picks an [**event**](#events).'}
  politics: {text: 'Each picks a [**political system**](#political-systems) whose limits they meet.'}
  system:
    text: >-
      From the last player, each picks a **home system** with at least {values.start_distance}
      {values.start_distance|system|systems} between it and any other.[^start-distance] If none is left,
      {values.start_fallback} will do.
  reveal: {text: '[**Reveal**](#revealing) it in full. Reroll a black hole. Your capital is its first planet.[^home-system]'}

phases:
  resources:
    name: Resources
    text: >-
      You may [move your capital](#moving-capital) and [change politics](#changing). Then collect
      [gold and science](#income), and count your [ore](#ore).
  research:
    name: Research
    text: >-
      At {values.technology_price} science, go back to zero and advance a
      [technology](#technologies).[^technology-price]
  construction:
    name: Construction
    text: >-
      You may [start a project](#building) in each empty queue. Spend each planet’s energy, then advance the
      [ladders](#adapting).[^settling-time]
  movement:
    name: Movement
    text: >-
      Each player has a go, to [move ships](#moving), [reveal](#revealing) and [settle](#settling). Then pass the
      token clockwise.[^first-player]
  upkeep:
    name: Upkeep
    text: >-
      [Unrest](#unrest) falls by {values.unrest_recovery}. Your [favoured system](#favoured), if in force, gives
      {values.favoured_gold} gold. [Pay upkeep](#upkeep), ready each paid ship, and [convert gold](#political-systems) if you must.

# A copy with a star log prints `pencil` in place of `text`.
reveal:
  star:
    name: Star
    text: Roll on the stellar table. Put that star’s marker on the system.
    pencil: Roll on the stellar table, and write the star in the log. Put a pawn on the system, or a black hole’s marker.
  count:
    name: Number of planets
    text: Roll in that star’s column.
  type:
    name: Type of each planet
    text: Roll in the same column. Lay its strip below the system’s marker.
    pencil: Roll in the same column. Write it in the log.
  size:
    name: Size of each planet
    text: Roll on its strip, and mark the size with a pawn.
    pencil: Roll on any colony sheet of that type. Write it in the log.

settling:
  reach:
    name: Reach a free planet
    icon: transport
    text: You need your capital or a colony in its system, or a transport in the planet’s orbit.
  sheet:
    name: Take a colony sheet
    icon: planet
    text: >-
      Mark the same size. Settling is free, but an abandoned planet costs {values.resettle_gold}
      gold.[^abandoning]
  outpost:
    name: Make an outpost
    icon: outpost
    text: An outpost is ready at once, but it only extends your reach.[^outposts]
  colony:
    name: Or make a colony
    icon: colony
    text: >-
      It starts with {values.first_population} population, or none on asteroids. It must first [adapt](#adapting),
      unless you are native, or it is abandoned, living or asteroids.
  ladder:
    name: Climb the ladder
    icon: steps
    text: >-
      Each turn, move its pawn left. When it leaves, you have {values.growth} {values.growth|step|steps} less to adapt,
      or a colony grows by {values.growth}. Then it goes back to your rung.

fights:
  meet:
    name: Meet an enemy
    text: >-
      A ship that stops in the same place as an enemy must attack it. If it passes an enemy on a dot, either player
      may open fire, which ends the move.[^orbits]
  defender:
    name: See who attacks
    text: >-
      The attacker is the ship that opened fire, or else the one that moved.[^fight-details] If it meets several ships,
      their owner picks the defender.
  compare:
    name: Compare [weapons] Weapons
    text: The ship with less power is destroyed. On a tie, the attacker retreats to the orbit of its owner’s nearest planet.

invasion:
  orbit:
    name: Bring a cruiser into orbit
    text: >-
      It must not have fought in this move. No enemy ship may be in the orbit of the planet or of its
      system.[^invasion-orbits] An adapting planet then becomes free at once.
  attack:
    name: Compare [invasion] Invasion and [defence] Defence
    text: >-
      If your Invasion is lower, the cruiser is destroyed.[^invading-power] If it is equal, the cruiser retreats. If it
      is higher, you hit.
  resistance:
    name: Lower the resistance
    text: >-
      It starts at the population, or {values.outpost_resistance} on an outpost or asteroids. A hit lowers it by the
      difference. In unrest, even a capital falls to one hit.[^unrest-and-invasion]
  capture:
    name: Take the planet
    text: With no resistance left, you capture it.

capture:
  siege:
    name: Siege
    icon: invasion
    text: >-
      From the first hit, a colony neither produces nor builds, but a capital does. When no enemy cruiser is left in
      the planet’s orbit, the siege ends and resistance recovers.[^siege]
  capture:
    name: Capture
    icon: colony
    text: >-
      You get the planet with its population, buildings and queue. It has a turn of [unrest](#unrest) for each
      population. If its former owner retakes it in that time, it has none.
  capital:
    name: Losing a capital
    icon: capital
    text: >-
      Whoever loses their capital is out.[^military-victory] It becomes a colony, their ships are removed and their
      other planets are [abandoned](#abandoning).[^elimination]

# What a player who cannot pay upkeep may do, and what happens to each thing that stays unpaid.
shortfall:
  sell:
    name: Sell a ship
    icon: gold
    text: While you cannot pay in full, you may sell a ship for its [resale price](#ships).
  abandon:
    name: Abandon a planet
    icon: abandoned
    text: >-
      You may likewise abandon a colony, for {values.abandon_gold} gold, or an outpost or adapting planet, for
      nothing.[^abandoning]
  colony:
    name: Unpaid capital or colony
    icon: unrest
    text: It gets {values.unpaid_unrest} {values.unpaid_unrest|turn|turns} of unrest.
  outpost:
    name: Unpaid outpost or adapting planet
    icon: outpost
    text: It is lost. Swap its sheet for a strip.
    pencil: It is lost. Put its sheet away.
  ship:
    name: Unpaid ship
    icon: ship
    text: It cannot move next turn. During unrest everywhere, it is destroyed instead.

victories:
  economy: {name: Economy, icon: gold, text: 'Hold more than {values.gold_victory} gold in the resources phase.'}
  technology: {name: Technology, icon: technology, text: 'Bring all {values.technologies} technologies to level {values.top_level}.'}
  military: {name: Military, icon: capital, text: Take the last rival capital. Whoever loses theirs is out.}
  conquest: {name: Conquest, icon: planet, text: 'Have a colony on each of the {values.planet_types} planet types.'}
  living: {name: Living worlds, icon: living, text: 'Have colonies on {values.living_victory} living planets.'}
  bankruptcy: {name: Bankruptcy, icon: unrest, text: 'Be the only player not bankrupt, in a game of {values.bankruptcy_players} or more.'}
  score: {name: Score, icon: victory, text: Have the most gold after an agreed number of turns. Ore breaks a tie.}
