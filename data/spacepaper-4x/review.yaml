# Who checked each piece, the values that they saw, and their remarks.
# 'printkit review' adds to this file, and keeps comments.
format: 1
pieces:
  politics/capitalism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.capitalism:
          name: Capitalism
          upkeep.capital: -1
          upkeep.colony: 1
          upkeep.outpost: 0
          upkeep.adapting: 4
          upkeep.ship: 1
          text: '**Multiply your [gold] gold income by {factor}**, bonuses included. A negative upkeep is gold that you receive.'
          factor: 2
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism, name: Vulcans}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2}
  politics/republic:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.republic:
          name: Republic
          upkeep.capital: 0
          upkeep.colony: 0
          upkeep.outpost: 1
          upkeep.adapting: 1
          upkeep.ship: 1
          text: You may have **at most {colonies} [colony] {colonies|colony|colonies} and {ships} [ship] {ships|ship|ships}**. Unfinished ones count, but not your capital.
          colonies: 2
          ships: 3
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
  politics/communism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.communism:
          name: Communism
          upkeep.capital: 7
          upkeep.colony: 1
          upkeep.outpost: 1
          upkeep.adapting: 2
          upkeep.ship: 1
          text: '**Multiply each planet’s [energy] energy by {factor}.** Once the change is over, you feel **no [unrest] unrest**.'
          factor: 2
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
  politics/colonialism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.colonialism:
          name: Colonialism
          upkeep.capital: 4
          upkeep.colony: 0
          upkeep.outpost: 2
          upkeep.adapting: 0
          upkeep.ship: 2
          text: ''
        tables.races.humans: {favours: colonialism, name: Humans}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2}
  politics/federalism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.federalism:
          name: Federalism
          upkeep.capital: 2
          upkeep.colony: 0
          upkeep.outpost: 1
          upkeep.adapting: 2
          upkeep.ship: 1
          text: To adopt it, you need **at least {colonies} [colony] {colonies|colony|colonies}** besides your capital.
          colonies: 3
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism, name: Ethers}
        values: {favoured_gold: 2}
  politics/technocracy:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.technocracy:
          name: Technocracy
          upkeep.capital: 5
          upkeep.colony: 1
          upkeep.outpost: 1
          upkeep.adapting: 1
          upkeep.ship: 1
          text: After upkeep, what is left of this turn’s [gold] gold income **turns into [science] science**.
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy, name: Brachiès}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2}
  politics/militarism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.militarism:
          name: Militarism
          upkeep.capital: 2
          upkeep.colony: 0
          upkeep.outpost: 0
          upkeep.adapting: 3
          upkeep.ship: 0
          text: ''
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
  politics/democrature:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.democrature:
          name: Democrature
          upkeep.capital: 10
          upkeep.colony: 0
          upkeep.outpost: 0
          upkeep.adapting: 2
          upkeep.ship: 1
          text: '**Multiply the [ore] ore** that your planets yield **by {factor}**.'
          factor: 2
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature, name: Kelvins}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2}
  politics/anarchy:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.anarchy:
          name: Anarchy
          upkeep.capital: 0
          upkeep.colony: 0
          upkeep.outpost: 0
          upkeep.adapting: 0
          upkeep.ship: 0
          text: You **lose all your [ship] ships** and make **no [energy] energy**. After {turns} {turns|turn|turns} at most, you must change system.
          turns: 5
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
  politics/nationalism:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.nationalism:
          name: Nationalism
          upkeep.capital: 0
          upkeep.colony: 1
          upkeep.outpost: 1
          upkeep.adapting: 3
          upkeep.ship: 1
          text: After upkeep, what is left of this turn’s [gold] gold income **turns into [energy] energy** on your capital.
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism}
        tables.races.mechas: {favours: nationalism, name: Mechas}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2}
  leaders/scientist:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.scientist:
          name: Scientist
          gives: [science]
          headline: '{bonus:+} [science]'
          bonus: 2
          text: Your civilisation gains {bonus} more science each turn.
  leaders/opportunist:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.opportunist:
          name: Opportunist
          gives: [gold, science, energy]
          bonus: 1
          headline: '{bonus:+} [gold] / [science] / [energy]'
          text: 'Put a pawn on gold, science, or energy for your capital: you gain {bonus} more each turn. Switching costs {unrest} {unrest|turn|turns} of [unrest] unrest everywhere.'
          unrest: 1
  leaders/biologist:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.biologist:
          name: Biologist
          gives: ''
          headline: '{bonus:+} [adaptability]'
          bonus: 2
          text: On all your planets, each step of adapting or growing takes {bonus} {bonus|turn|turns} less.
  leaders/financier:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.financier:
          name: Financier
          gives: [gold]
          headline: '{bonus:+} [gold]'
          bonus: 2
          text: Your civilisation gains {bonus} more gold each turn.
  leaders/industrialist:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.industrialist:
          name: Industrialist
          gives: [energy]
          headline: '{bonus:+} [energy]'
          bonus: 2
          text: Each of your producing planets makes {bonus} more energy each turn.
  leaders/fighter:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.fighter:
          name: Fighter
          gives: ''
          headline: '[cruiser] {cost} [energy]   {power.cruiser:+}·{power.scout}·{power.transport} [weapons]'
          cost: 8
          power.cruiser: 1
          power.scout: 0
          power.transport: 1
          text: 'Your cruisers cost {cost} energy. In a fight, cruisers have {power.cruiser:+} power, scouts {power.scout:+} and transports {power.transport:+}.'
  leaders/explorer:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.explorer:
          name: Explorer
          gives: ''
          headline: '{range:+} [range]   {detection:+} [heuristics]'
          range: 4
          detection: 4
          text: Your ships range {range} {range|point|points} farther, and you reveal systems {detection} {detection|point|points} farther away.
  leaders/geologist:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.geologist:
          name: Geologist
          gives: ''
          headline: '{bonus:+} [ore]'
          bonus: 1
          text: Each turn, count {bonus} more {bonus|unit|units} of one ore that you already have.
  leaders/guardian:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.guardian:
          name: Guardian
          gives: ''
          headline: '{bonus:+} [defence]'
          bonus: 2
          text: Each of your planets has {bonus} more defence against invasion.
  leaders/diplomat:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.diplomat:
          name: Diplomat
          gives: ''
          headline: '−{bonus} [unrest]'
          bonus: 2
          text: Every spell of unrest in your civilisation is {bonus} {bonus|turn|turns} shorter.
  events/free-spaceport:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.free-spaceport:
          name: Free Spaceport
          story: The salesman swears it is airtight.
          headline: '+ [spaceport]'
          text: One of your planets that can build gains a spaceport, with no cost or technology.
  events/galactic-lottery:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.galactic-lottery:
          name: Galactic Lottery
          story: Nobody recalls buying the ticket.
          headline: '{bonus:+} [gold]'
          bonus: 15
          text: Add {bonus} gold to your stock.
  events/neutron-star:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.neutron-star:
          name: Neutron Star
          story: Fall close, hold tight, let go.
          headline: '{bonus:+} [speed]'
          bonus: 5
          text: One of your ships has {bonus} more movement {bonus|point|points} for one move.
  events/supernova:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.supernova:
          name: Supernova
          story: For one night, the dark has no secrets.
          headline: '[unrevealed] → [planet]'
          text: Reveal any one unknown system in full.
  events/vanished-black-hole:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.vanished-black-hole:
          name: Vanished Black Hole
          story: Someone, somewhere, needed it more.
          headline: '[black-hole] → [no-star]'
          text: Replace any one black hole with a blank star marker.
  events/recovered-ship:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.recovered-ship:
          name: Recovered Ship
          story: The crew thinks it left this morning.
          headline: '{bonus:+} [scout]'
          bonus: 1
          text: Place {bonus} {bonus|scout|scouts} from your reserve at your capital.
  events/galactic-cup:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.galactic-cup:
          name: Galactic Cup
          story: The revolution can wait for the final.
          headline: '−{bonus} [unrest]'
          bonus: 1
          text: Shorten the unrest of one planet, or of your civilisation, by {bonus} {bonus|turn|turns}.
  events/symbiotic-life:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.symbiotic-life:
          name: Symbiotic Life
          story: It breathes for you. It asks so little.
          headline: '{bonus:+} [adaptability]'
          bonus: 1
          text: Keep this card beside one of your planets. There, each step of adapting or growing takes {bonus} {bonus|turn|turns} less.
  events/great-discovery:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.great-discovery:
          name: Great Discovery
          story: It was a sign error all along.
          headline: '{bonus:+} [technology]'
          bonus: 1
          text: Advance any one technology by {bonus} {bonus|level|levels}.
  events/unexpected-help:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.events.unexpected-help:
          name: Unexpected Help
          story: Unknown flags, friendly guns.
          headline: '{bonus:+} [defence]'
          bonus: 1
          text: One of your planets has {bonus} more defence for this turn.
  help/setup:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.setup: {name: Set-up}
        tables.setup.board: {name: '', text: Lay out the galaxy. Roll for the **first player**. Picks go clockwise.}
        tables.setup.race:
          name: ''
          text: 'From the first player, each picks a [**race**](#races) and takes its head start.'
        tables.setup.capital:
          name: ''
          text: Set up your **capital** at [home] home size, with full population and {values.starting_ships} {values.starting_ships|scout|scouts}.
        values: {starting_ships: 1, start_distance: 2}
        tables.setup.leader: {name: '', text: 'From the last player, each picks a [**leader**](#leaders).'}
        tables.setup.event: {name: '', text: 'From the first player, each picks an [**event**](#events).'}
        tables.setup.politics:
          name: ''
          text: 'Each picks a [**political system**](#political-systems) whose limits they meet.'
        tables.setup.system:
          name: ''
          text: From the last player, each picks a **home system** with at least {values.start_distance} {values.start_distance|system|systems} between it and any other.[^start-distance] If none is left, {values.start_fallback} will do.
        tables.setup.reveal:
          name: ''
          text: '[**Reveal**](#revealing) it in full. Reroll a black hole. Your capital is its first planet.[^home-system]'
  help/turn:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.turn: {name: Turn order}
        tables.phases.resources:
          name: Resources
          text: 'You may [move your capital](#moving-capital) and [change politics](#changing). Then collect [gold and science](#income), and count your [ore](#ore).'
        tables.phases.research:
          name: Research
          text: 'At {values.technology_price} science, go back to zero and advance a [technology](#technologies).[^technology-price]'
        values: {technology_price: 20, unrest_recovery: 1, favoured_gold: 2}
        tables.phases.construction:
          name: Construction
          text: 'You may [start a project](#building) in each empty queue. Spend each planet’s energy, then advance the [ladders](#adapting).[^settling-time]'
        tables.phases.movement:
          name: Movement
          text: 'Each player has a go, to [move ships](#moving), [reveal](#revealing) and [settle](#settling). Then pass the token clockwise.[^first-player]'
        tables.phases.upkeep:
          name: Upkeep
          text: '[Unrest](#unrest) falls by {values.unrest_recovery}. Your [favoured system](#favoured), if in force, gives {values.favoured_gold} gold. [Pay upkeep](#upkeep), ready each paid ship, and [convert gold](#political-systems) if you must.'
  help/victory:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.victory: {name: Victory}
        tables.victories.economy:
          icon: gold
          name: Economy
          text: Hold more than {values.gold_victory} gold in the resources phase.
        values: {gold_victory: 200, living_victory: 5, bankruptcy_players: 3}
        tables.victories.technology:
          icon: technology
          name: Technology
          text: Bring all {values.technologies} technologies to level {values.top_level}.
        tables.victories.military:
          icon: capital
          name: Military
          text: Take the last rival capital. Whoever loses theirs is out.
        tables.victories.conquest:
          icon: planet
          name: Conquest
          text: Have a colony on each of the {values.planet_types} planet types.
        tables.victories.living:
          icon: living
          name: Living worlds
          text: Have colonies on {values.living_victory} living planets.
        tables.victories.bankruptcy:
          icon: unrest
          name: Bankruptcy
          text: Be the only player not bankrupt, in a game of {values.bankruptcy_players} or more.
        tables.victories.score:
          icon: victory
          name: Score
          text: Have the most gold after an agreed number of turns. Ore breaks a tie.
  help/reveal:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.reveal: {name: Revealing}
        tables.stars.brown-dwarf: {markers: 6}
        tables.stars.red-giant: {markers: 8}
        tables.stars.blue-giant: {markers: 7}
        tables.stars.red-dwarf: {markers: 13}
        tables.stars.yellow-dwarf: {markers: 11}
        tables.stars.black-hole: {markers: 6}
        tables.stars.red-supergiant: {markers: 6}
        tables.stars.double-star: {markers: 6}
        tables.reveal.star: {name: Star, text: Roll on the stellar table. Put that star’s marker on the system.}
        tables.reveal.count: {name: Number of planets, text: Roll in that star’s column.}
        tables.reveal.type:
          name: Type of each planet
          text: Roll in the same column. Lay its strip below the system’s marker.
        tables.reveal.size: {name: Size of each planet, text: 'Roll on its strip, and mark the size with a pawn.'}
        values: {dice: 2d6}
  help/stars:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.stars: {name: Star odds}
        tables.stars.brown-dwarf:
          name: Brown dwarf
          roll: 2
          planets.terrestrial: 2
          planets.gas: 10-12
          planets.frozen: 5-7
          planets.ocean: 4
          planets.barren: 8-9
          planets.lava: 3
        values: {dice: 2d6}
        tables.stars.red-giant:
          name: Red giant
          roll: 3-4
          planets.terrestrial: 11-12
          planets.gas: 5-6
          planets.frozen: 2
          planets.ocean: 4
          planets.barren: 9-10
          planets.lava: 7-8
          planets.living: 3
        tables.stars.blue-giant:
          name: Blue giant
          roll: 5
          planets.terrestrial: 12
          planets.gas: 5
          planets.ocean: 4
          planets.barren: 6-8
          planets.lava: 9-11
          planets.living: 2-3
        tables.stars.red-dwarf:
          name: Red dwarf
          roll: 6-7
          planets.terrestrial: 11
          planets.gas: 9-10
          planets.frozen: 6-7
          planets.ocean: 8
          planets.barren: 2-4
          planets.lava: 5
          planets.living: 12
        tables.stars.yellow-dwarf:
          name: Yellow dwarf
          roll: 8-9
          planets.terrestrial: 7-8
          planets.gas: 10
          planets.frozen: 9
          planets.ocean: 5-6
          planets.barren: 2
          planets.lava: 11-12
          planets.living: 3-4
        tables.stars.black-hole: {name: Black hole, roll: 10, planets: ''}
        tables.stars.red-supergiant:
          name: Red supergiant
          roll: 11
          planets.terrestrial: 11-12
          planets.gas: 4-5
          planets.barren: 2-3
          planets.lava: 6-10
        tables.stars.double-star:
          name: Double star
          roll: 12
          planets.terrestrial: 2-4
          planets.gas: 5-6
          planets.frozen: 10
          planets.barren: 7-9
          planets.living: 11-12
  help/affinity:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.affinity: {name: Affinities}
        tables.races.humans: {name: Humans}
        tables.races.brachies: {name: Brachiès}
        tables.races.kelvins: {name: Kelvins}
        tables.races.vulcans: {name: Vulcans}
        tables.races.mechas: {name: Mechas}
        tables.races.ethers: {name: Ethers}
        tables.planets.terrestrial:
          native: humans
          adaptation.brachies: 1
          adaptation.kelvins: 4
          adaptation.vulcans: 2
          adaptation.mechas: 5
          adaptation.ethers: 3
          name: Terrestrial
          ores: [corundum, antimatter]
        tables.planets.gas:
          native: ethers
          adaptation.humans: 3
          adaptation.brachies: 5
          adaptation.kelvins: 1
          adaptation.vulcans: 4
          adaptation.mechas: 2
          name: Gas
          ores: [oganesson, antimatter]
        tables.planets.frozen:
          native: kelvins
          adaptation.humans: 4
          adaptation.brachies: 2
          adaptation.vulcans: 5
          adaptation.mechas: 3
          adaptation.ethers: 1
          name: Frozen
          ores: [oganesson, corundum]
        tables.planets.ocean:
          native: brachies
          adaptation.humans: 1
          adaptation.kelvins: 2
          adaptation.vulcans: 3
          adaptation.mechas: 4
          adaptation.ethers: 5
          name: Ocean
          ores: [corundum, oganesson]
        tables.planets.barren:
          native: mechas
          adaptation.humans: 5
          adaptation.brachies: 4
          adaptation.kelvins: 3
          adaptation.vulcans: 1
          adaptation.ethers: 2
          name: Barren
          ores: [antimatter, oganesson]
        tables.planets.lava:
          native: vulcans
          adaptation.humans: 2
          adaptation.brachies: 3
          adaptation.kelvins: 5
          adaptation.mechas: 1
          adaptation.ethers: 4
          name: Lava
          ores: [antimatter, corundum]
        tables.planets.living: {native: '', adaptation: '', name: Living, ores: ''}
        tables.ores.corundum: {name: Corundum}
        tables.ores.oganesson: {name: Oganesson}
        tables.ores.antimatter: {name: Antimatter}
  help/technologies:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.technologies: {name: Technologies}
        values: {technology_price: 20}
        tables.axes.habitability: {name: Habitability}
        tables.technologies.heuristics: {axis: habitability, name: Heuristics}
        tables.technologies.stability: {axis: habitability, name: Stability}
        tables.technologies.adaptability: {axis: habitability, name: Adaptability}
        tables.technologies.range: {axis: movement, name: Range}
        tables.technologies.speed: {axis: movement, name: Speed}
        tables.technologies.subluminal: {axis: movement, name: Subluminal}
        tables.technologies.invasion: {axis: combat, name: Invasion}
        tables.technologies.weapons: {axis: combat, name: Weapons}
        tables.technologies.defence: {axis: combat, name: Defence}
        tables.technologies.income: {axis: economy, name: Income}
        tables.technologies.productivity: {axis: economy, name: Productivity}
        tables.technologies.infrastructure: {axis: economy, name: Infrastructure}
        tables.axes.movement: {name: Movement}
        tables.axes.combat: {name: Combat}
        tables.axes.economy: {name: Economy}
  help/politics:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.politics: {name: Changing politics}
        tables.transitions.technocracy_colonialism: {from: technocracy, to: colonialism, unrest: 2}
        tables.politics.technocracy: {place: [2, 1], open: '', name: Technocracy}
        tables.politics.colonialism: {place: [2, 2], open: '', name: Colonialism}
        tables.transitions.colonialism_federalism: {from: colonialism, to: federalism, unrest: 5}
        tables.politics.federalism: {place: [2, 3], open: '', name: Federalism}
        tables.transitions.communism_militarism: {from: communism, to: militarism, unrest: 2}
        tables.politics.communism: {place: [3, 1], open: '', name: Communism}
        tables.politics.militarism: {place: [3, 2], open: '', name: Militarism}
        tables.transitions.militarism_nationalism: {from: militarism, to: nationalism, unrest: 2}
        tables.politics.nationalism: {place: [3, 3], open: '', name: Nationalism}
        tables.transitions.nationalism_federalism: {from: nationalism, to: federalism, unrest: 5}
        tables.transitions.democrature_capitalism: {from: democrature, to: capitalism, unrest: 2}
        tables.politics.democrature: {place: [1, 2], open: '', name: Democrature}
        tables.politics.capitalism: {place: [1, 3], open: '', name: Capitalism}
        tables.transitions.capitalism_federalism: {from: capitalism, to: federalism, unrest: 5}
        tables.transitions.capitalism_republic: {from: capitalism, to: republic, unrest: 2}
        tables.politics.republic: {place: [2, 4], open: '', name: Republic}
        tables.transitions.federalism_republic: {from: federalism, to: republic, unrest: 2}
        tables.transitions.federalism_anarchy: {from: federalism, to: anarchy, unrest: 2}
        tables.politics.anarchy: {place: [3, 4], open: true, name: Anarchy}
        tables.transitions.republic_anarchy: {from: republic, to: anarchy, unrest: 2}
        values: {favoured_discount: 2, anarchy_unrest: 0}
  help/ships:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.ships: {name: Ships}
        tables.ships.scout:
          cost: 8
          speed: 3
          resale: 4
          name: Scout
          text: You start with {values.starting_ships}.
        values: {starting_ships: 1, slowest_speed: 1}
        tables.ships.cruiser: {cost: 12, speed: 0, resale: 6, name: Cruiser, text: Only a cruiser can invade.}
        tables.ships.transport:
          cost: 20
          speed: -3
          resale: 10
          name: Transport
          text: It lets you settle in a new system.
  help/invasion:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.invasion: {name: Invasion}
        tables.invasion.orbit:
          name: Bring a cruiser into orbit
          text: It must not have fought in this move. No enemy ship may be in the orbit of the planet or of its system.[^invasion-orbits] An adapting planet then becomes free at once.
        tables.invasion.attack:
          name: Compare [invasion] Invasion and [defence] Defence
          text: If your Invasion is lower, the cruiser is destroyed.[^invading-power] If it is equal, the cruiser retreats. If it is higher, you hit.
        tables.invasion.resistance:
          name: Lower the resistance
          text: It starts at the population, or {values.outpost_resistance} on an outpost or asteroids. A hit lowers it by the difference. In unrest, even a capital falls to one hit.[^unrest-and-invasion]
        values: {outpost_resistance: 1}
        tables.invasion.capture: {name: Take the planet, text: 'With no resistance left, you capture it.'}
  help/capture:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.capture: {name: Siege and capture}
        tables.capture.siege:
          icon: invasion
          name: Siege
          text: From the first hit, a colony neither produces nor builds, but a capital does. When no enemy cruiser is left in the planet’s orbit, the siege ends and resistance recovers.[^siege]
        tables.capture.capture:
          icon: colony
          name: Capture
          text: 'You get the planet with its population, buildings and queue. It has a turn of [unrest](#unrest) for each population. If its former owner retakes it in that time, it has none.'
        tables.capture.capital:
          icon: capital
          name: Losing a capital
          text: 'Whoever loses their capital is out.[^military-victory] It becomes a colony, their ships are removed and their other planets are [abandoned](#abandoning).[^elimination]'
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  help/fights:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.fights: {name: Fights}
        tables.fights.meet:
          name: Meet an enemy
          text: A ship that stops in the same place as an enemy must attack it. If it passes an enemy on a dot, either player may open fire, which ends the move.[^orbits]
        tables.fights.defender:
          name: See who attacks
          text: The attacker is the ship that opened fire, or else the one that moved.[^fight-details] If it meets several ships, their owner picks the defender.
        tables.fights.compare:
          name: Compare [weapons] Weapons
          text: The ship with less power is destroyed. On a tie, the attacker retreats to the orbit of its owner’s nearest planet.
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  help/settling:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.settling: {name: Settling}
        tables.settling.reach:
          icon: transport
          name: Reach a free planet
          text: You need your capital or a colony in its system, or a transport in the planet’s orbit.
        tables.settling.sheet:
          icon: planet
          name: Take a colony sheet
          text: Mark the same size. Settling is free, but an abandoned planet costs {values.resettle_gold} gold.[^abandoning]
        values: {abandon_gold: 5, first_population: 1, growth: 1}
        tables.settling.outpost:
          icon: outpost
          name: Make an outpost
          text: An outpost is ready at once, but it only extends your reach.[^outposts]
        tables.settling.colony:
          icon: colony
          name: Or make a colony
          text: 'It starts with {values.first_population} population, or none on asteroids. It must first [adapt](#adapting), unless you are native, or it is abandoned, living or asteroids.'
        tables.settling.ladder:
          icon: steps
          name: Climb the ladder
          text: Each turn, move its pawn left. When it leaves, you have {values.growth} {values.growth|step|steps} less to adapt, or a colony grows by {values.growth}. Then it goes back to your rung.
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  help/shortfall:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.help.shortfall: {name: Short of gold}
        tables.shortfall.sell:
          icon: gold
          name: Sell a ship
          text: 'While you cannot pay in full, you may sell a ship for its [resale price](#ships).'
        tables.shortfall.abandon:
          icon: abandoned
          name: Abandon a planet
          text: You may likewise abandon a colony, for {values.abandon_gold} gold, or an outpost or adapting planet, for nothing.[^abandoning]
        values: {abandon_gold: 5, unpaid_unrest: 1}
        tables.shortfall.colony:
          icon: unrest
          name: Unpaid capital or colony
          text: It gets {values.unpaid_unrest} {values.unpaid_unrest|turn|turns} of unrest.
        tables.shortfall.outpost:
          icon: outpost
          name: Unpaid outpost or adapting planet
          text: It is lost. Swap its sheet for a strip.
        tables.shortfall.ship:
          icon: ship
          name: Unpaid ship
          text: It cannot move next turn. During unrest everywhere, it is destroyed instead.
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  strips/terrestrial:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.terrestrial:
          name: Terrestrial
          sizes.asteroids.roll: 12
          sizes.dwarf.roll: 11
          sizes.small.roll: 8-9
          sizes.medium.roll: 6-7
          sizes.large.roll: 2-5
          sizes.giant.roll: 10
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/gas:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.gas:
          name: Gas
          sizes.asteroids.roll: 12
          sizes.small.roll: 11
          sizes.medium.roll: 9-10
          sizes.large.roll: 2-5
          sizes.giant.roll: 6-8
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/frozen:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.frozen:
          name: Frozen
          sizes.asteroids.roll: 2-3
          sizes.dwarf.roll: 6
          sizes.small.roll: 7
          sizes.medium.roll: 4-5
          sizes.large.roll: 8-9
          sizes.giant.roll: 10-12
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/ocean:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.ocean:
          name: Ocean
          sizes.asteroids.roll: 12
          sizes.medium.roll: 2-3
          sizes.large.roll: 4-8
          sizes.giant.roll: 9-11
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/barren:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.barren:
          name: Barren
          sizes.asteroids.roll: 12
          sizes.dwarf.roll: 2-6
          sizes.small.roll: 7
          sizes.medium.roll: 11
          sizes.large.roll: 8
          sizes.giant.roll: 9-10
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/lava:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.lava:
          name: Lava
          sizes.asteroids.roll: 12
          sizes.dwarf.roll: 2-4
          sizes.small.roll: 5-7
          sizes.medium.roll: 8-9
          sizes.large.roll: 10
          sizes.giant.roll: 11
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  strips/living:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.living:
          name: Living
          sizes.asteroids.roll: 12
          sizes.dwarf.roll: 2-3
          sizes.small.roll: 4-6
          sizes.medium.roll: 7-8
          sizes.large.roll: 9-10
          sizes.giant.roll: 11
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
  star-log:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.black-hole: {counts: ''}
        tables.systems.3beta-3: {name: '3Béta-3'}
        tables.systems.beta3: {name: Béta3}
        tables.systems.df-579: {name: DF-579}
        tables.systems.ft22: {name: FT22}
        tables.systems.hoi2: {name: Hoi2}
        tables.systems.is-pi21: {name: iS-PI21}
        tables.systems.isa20: {name: ISA20}
        tables.systems.isis-2: {name: Isis 2}
        tables.systems.koi2: {name: Koi2}
        tables.systems.mop-2: {name: Mop 2}
        tables.systems.mp202: {name: MP202}
        tables.systems.myst-2: {name: Myst 2}
        tables.systems.ne555: {name: NE555}
        tables.systems.olho-2: {name: Olho 2}
        tables.systems.omega: {name: Oméga}
        tables.systems.pino2: {name: Pino2}
        tables.systems.rallag: {name: RallaG}
        tables.systems.rm252: {name: RM252}
        tables.systems.rs22: {name: RS22}
        tables.systems.rt-20: {name: RT-20}
        tables.systems.sn22: {name: sN22}
        tables.systems.t-21m: {name: T-21m}
        tables.systems.vgh20: {name: VGH20}
        tables.systems.virgo-0: {name: Virgo 0}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  stellar-table:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.black-hole:
          counts: ''
          name: Black hole
          roll: 10
          planets: ''
          note: No planets. Ships need {tables.technologies.subluminal.name} to pass.
        values: {dice: 2d6}
        tables.stars.brown-dwarf:
          name: Brown dwarf
          roll: 2
          counts.1: 5-8
          counts.2: 9-11
          counts.3: 4
          counts.4: 3
          counts.5: 2
          counts.6: 12
          planets.terrestrial: 2
          planets.gas: 10-12
          planets.frozen: 5-7
          planets.ocean: 4
          planets.barren: 8-9
          planets.lava: 3
        tables.stars.red-giant:
          name: Red giant
          roll: 3-4
          counts.1: 8-9
          counts.2: 6-7
          counts.3: 2-5
          counts.4: 10-11
          counts.5: 12
          planets.terrestrial: 11-12
          planets.gas: 5-6
          planets.frozen: 2
          planets.ocean: 4
          planets.barren: 9-10
          planets.lava: 7-8
          planets.living: 3
        tables.stars.blue-giant:
          name: Blue giant
          roll: 5
          counts.1: 6-7
          counts.2: 8-10
          counts.3: 2-5
          counts.4: 11-12
          planets.terrestrial: 12
          planets.gas: 5
          planets.ocean: 4
          planets.barren: 6-8
          planets.lava: 9-11
          planets.living: 2-3
        tables.stars.red-dwarf:
          name: Red dwarf
          roll: 6-7
          counts.1: 11-12
          counts.2: 5-6
          counts.3: 7-8
          counts.4: 9-10
          counts.5: 3-4
          counts.6: 2
          planets.terrestrial: 11
          planets.gas: 9-10
          planets.frozen: 6-7
          planets.ocean: 8
          planets.barren: 2-4
          planets.lava: 5
          planets.living: 12
        tables.stars.yellow-dwarf:
          name: Yellow dwarf
          roll: 8-9
          counts.1: 12
          counts.2: 2-3
          counts.3: 4-5
          counts.4: 6-7
          counts.5: 8-9
          counts.6: 10-11
          planets.terrestrial: 7-8
          planets.gas: 10
          planets.frozen: 9
          planets.ocean: 5-6
          planets.barren: 2
          planets.lava: 11-12
          planets.living: 3-4
        tables.stars.red-supergiant:
          name: Red supergiant
          roll: 11
          counts.1: 7-11
          counts.2: 2-6
          counts.3: 12
          planets.terrestrial: 11-12
          planets.gas: 4-5
          planets.barren: 2-3
          planets.lava: 6-10
        tables.stars.double-star:
          name: Double star
          roll: 12
          counts.1: 2-3
          counts.2: 4-5
          counts.3: 6-7
          counts.4: 8-9
          counts.5: 10-11
          counts.6: 12
          planets.terrestrial: 2-4
          planets.gas: 5-6
          planets.frozen: 10
          planets.barren: 7-9
          planets.living: 11-12
        tables.planets.terrestrial: {name: Terrestrial}
        tables.planets.gas: {name: Gas}
        tables.planets.frozen: {name: Frozen}
        tables.planets.ocean: {name: Ocean}
        tables.planets.barren: {name: Barren}
        tables.planets.lava: {name: Lava}
        tables.planets.living: {name: Living}
        tables.technologies.subluminal: {name: Subluminal}
  first-player:
    - by: a language model
      date: 2026-12-31
      saw: {}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  stars/brown-dwarf:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.brown-dwarf: {name: Brown dwarf}
  stars/red-giant:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.red-giant: {name: Red giant}
  stars/blue-giant:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.blue-giant: {name: Blue giant}
  stars/red-dwarf:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.red-dwarf: {name: Red dwarf}
  stars/yellow-dwarf:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.yellow-dwarf: {name: Yellow dwarf}
  stars/black-hole:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.black-hole: {name: Black hole}
  stars/red-supergiant:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.red-supergiant: {name: Red supergiant}
  stars/double-star:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.double-star: {name: Double star}
  blank-stars:
    - by: a language model
      date: 2026-12-31
      saw: {}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  systems/3beta-3:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.3beta-3: {name: '3Béta-3'}
  systems/beta3:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.beta3: {name: Béta3}
  systems/df-579:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.df-579: {name: DF-579}
  systems/ft22:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.ft22: {name: FT22}
  systems/hoi2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.hoi2: {name: Hoi2}
  systems/is-pi21:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.is-pi21: {name: iS-PI21}
  systems/isa20:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.isa20: {name: ISA20}
  systems/isis-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.isis-2: {name: Isis 2}
  systems/koi2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.koi2: {name: Koi2}
  systems/mop-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.mop-2: {name: Mop 2}
  systems/mp202:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.mp202: {name: MP202}
  systems/myst-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.myst-2: {name: Myst 2}
  systems/ne555:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.ne555: {name: NE555}
  systems/olho-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.olho-2: {name: Olho 2}
  systems/omega:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.omega: {name: Oméga}
  systems/pino2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.pino2: {name: Pino2}
  systems/rallag:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.rallag: {name: RallaG}
  systems/rm252:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.rm252: {name: RM252}
  systems/rs22:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.rs22: {name: RS22}
  systems/rt-20:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.rt-20: {name: RT-20}
  systems/sn22:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.sn22: {name: sN22}
  systems/t-21m:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.t-21m: {name: T-21m}
  systems/vgh20:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.vgh20: {name: VGH20}
  systems/virgo-0:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.systems.virgo-0: {name: Virgo 0}
  infrastructure/spaceport:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.spaceport: {icon: spaceport, name: Spaceport, level: 1}
        tables.levels.1: {energy: 2}
  infrastructure/science-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.science-1: {icon: science, name: Lab, level: 1}
        tables.levels.1: {energy: 2}
  infrastructure/gold-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.gold-1: {icon: gold, name: Market, level: 1}
        tables.levels.1: {energy: 2}
  infrastructure/mine-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.mine-1: {icon: mine, name: Mine, level: 1}
        tables.levels.1: {energy: 2}
  infrastructure/habitats:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.habitats: {icon: habitat, name: Habitats, level: 2}
        tables.levels.2: {energy: 5}
  infrastructure/science-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.science-2: {icon: science, name: Lab, level: 2}
        tables.levels.2: {energy: 5}
  infrastructure/gold-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.gold-2: {icon: gold, name: Market, level: 2}
        tables.levels.2: {energy: 5}
  infrastructure/mine-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.buildings.mine-2: {icon: mine, name: Mine, level: 2}
        tables.levels.2: {energy: 5}
  galaxy:
    - by: a language model
      date: 2026-12-31
      saw:
        values: {board.width: 764.3, board.height: 501.7, lane_step: 1, ships_per_place: 1}
        tables.systems.3beta-3: {name_at: 170, name: '3Béta-3', x: 162, y: 473, orbit_at: 270}
        tables.systems.beta3: {name_at: 90, name: Béta3, x: 417, y: 148, orbit_at: 270}
        tables.systems.df-579: {name_at: 290, name: DF-579, x: 152, y: 311, orbit_at: 180}
        tables.systems.ft22: {name_at: 330, name: FT22, x: 291, y: 289, orbit_at: 80}
        tables.systems.hoi2: {name_at: 90, name: Hoi2, x: 615, y: 317, orbit_at: 270}
        tables.systems.is-pi21: {name_at: 270, name: iS-PI21, x: 137, y: 418, orbit_at: 0}
        tables.systems.isa20: {name_at: 100, name: ISA20, x: 292, y: 465, orbit_at: 180}
        tables.systems.isis-2: {name_at: 90, name: Isis 2, x: 516, y: 219, orbit_at: 180}
        tables.systems.koi2: {name_at: 330, name: Koi2, x: 605, y: 381, orbit_at: 70}
        tables.systems.mop-2: {name_at: 250, name: Mop 2, x: 627, y: 481, orbit_at: 90}
        tables.systems.mp202: {name_at: 270, name: MP202, x: 552, y: 182, orbit_at: 350}
        tables.systems.myst-2: {name_at: 90, name: Myst 2, x: 500, y: 312, orbit_at: 0}
        tables.systems.ne555: {name_at: 90, name: NE555, x: 221, y: 382, orbit_at: 320}
        tables.systems.olho-2: {name_at: 60, name: Olho 2, x: 417, y: 417, orbit_at: 135}
        tables.systems.omega: {name_at: 270, name: Oméga, x: 434, y: 309, orbit_at: 20}
        tables.systems.pino2: {name_at: 250, name: Pino2, x: 627, y: 233, orbit_at: 10}
        tables.systems.rallag: {name_at: 260, name: RallaG, x: 507, y: 418, orbit_at: 185}
        tables.systems.rm252: {name_at: 90, name: RM252, x: 249, y: 184, orbit_at: 0}
        tables.systems.rs22: {name_at: 260, name: RS22, x: 166, y: 150, orbit_at: 15}
        tables.systems.rt-20: {name_at: 250, name: RT-20, x: 323, y: 194, orbit_at: 0}
        tables.systems.sn22: {name_at: 60, name: sN22, x: 425, y: 197, orbit_at: 190}
        tables.systems.t-21m: {name_at: 240, name: T-21m, x: 173, y: 236, orbit_at: 300}
        tables.systems.vgh20: {name_at: 280, name: VGH20, x: 337, y: 439, orbit_at: 160}
        tables.systems.virgo-0: {name_at: 260, name: Virgo 0, x: 341, y: 324, orbit_at: 90}
        tables.wraps.rs22_pino2: {from: rs22, to: pino2, from_tip: [135, 128], to_tip: [663, 245]}
        tables.wraps.df-579_koi2: {from: df-579, to: koi2, from_tip: [116, 324], to_tip: [629, 402]}
        tables.wraps.beta3_olho-2: {from: beta3, to: olho-2, from_tip: [404, 112], to_tip: [403, 452]}
        tables.lanes.3beta-3_is-pi21: {from: '3beta-3', to: is-pi21, dots: 1}
        tables.lanes.beta3_sn22: {from: beta3, to: sn22, dots: 1}
        tables.lanes.df-579_ft22: {from: df-579, to: ft22, dots: 5}
        tables.lanes.df-579_t-21m: {from: df-579, to: t-21m, dots: 2}
        tables.lanes.ft22_ne555: {from: ft22, to: ne555, dots: 4}
        tables.lanes.ft22_rt-20: {from: ft22, to: rt-20, dots: 3}
        tables.lanes.ft22_virgo-0: {from: ft22, to: virgo-0, dots: 0}
        tables.lanes.hoi2_koi2: {from: hoi2, to: koi2, dots: 1}
        tables.lanes.hoi2_pino2: {from: hoi2, to: pino2, dots: 2}
        tables.lanes.is-pi21_isa20: {from: is-pi21, to: isa20, dots: 4}
        tables.lanes.is-pi21_ne555: {from: is-pi21, to: ne555, dots: 1}
        tables.lanes.isa20_ne555: {from: isa20, to: ne555, dots: 4}
        tables.lanes.isa20_vgh20: {from: isa20, to: vgh20, dots: 1}
        tables.lanes.isis-2_mp202: {from: isis-2, to: mp202, dots: 1}
        tables.lanes.isis-2_sn22: {from: isis-2, to: sn22, dots: 3}
        tables.lanes.koi2_mop-2: {from: koi2, to: mop-2, dots: 3}
        tables.lanes.koi2_rallag: {from: koi2, to: rallag, dots: 3}
        tables.lanes.mop-2_rallag: {from: mop-2, to: rallag, dots: 4}
        tables.lanes.mp202_pino2: {from: mp202, to: pino2, dots: 2}
        tables.lanes.myst-2_omega: {from: myst-2, to: omega, dots: 1}
        tables.lanes.myst-2_rallag: {from: myst-2, to: rallag, dots: 3}
        tables.lanes.olho-2_omega: {from: olho-2, to: omega, dots: 3}
        tables.lanes.olho-2_vgh20: {from: olho-2, to: vgh20, dots: 2}
        tables.lanes.omega_rt-20: {from: omega, to: rt-20, dots: 4}
        tables.lanes.rm252_t-21m: {from: rm252, to: t-21m, dots: 2}
        tables.lanes.rs22_t-21m: {from: rs22, to: t-21m, dots: 2}
        tables.lanes.rt-20_sn22: {from: rt-20, to: sn22, dots: 2}
        tables.lanes.vgh20_virgo-0: {from: vgh20, to: virgo-0, dots: 3}
        tables.phases.resources: {name: Resources}
        tables.phases.research: {name: Research}
        tables.phases.construction: {name: Construction}
        tables.phases.movement: {name: Movement}
        tables.phases.upkeep: {name: Upkeep}
        tables.stars.brown-dwarf: {name: Brown dwarf, roll: 2}
        tables.stars.red-giant: {name: Red giant, roll: 3-4}
        tables.stars.blue-giant: {name: Blue giant, roll: 5}
        tables.stars.red-dwarf: {name: Red dwarf, roll: 6-7}
        tables.stars.yellow-dwarf: {name: Yellow dwarf, roll: 8-9}
        tables.stars.black-hole: {name: Black hole, roll: 10}
        tables.stars.red-supergiant: {name: Red supergiant, roll: 11}
        tables.stars.double-star: {name: Double star, roll: 12}
  colonies/terrestrial:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.terrestrial:
          ores: [corundum, antimatter]
          name: Terrestrial
          native: humans
          home_size: medium
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 2
          sizes.asteroids.gold: 2
          sizes.asteroids.mines: [0, 2]
          energy.asteroids: 0
          sizes.dwarf.roll: 11
          sizes.dwarf.science: 0
          sizes.dwarf.gold: 1
          sizes.dwarf.mines: [2, 0]
          energy.dwarf: 1
          sizes.small.roll: 8-9
          sizes.small.science: 1
          sizes.small.gold: 1
          sizes.small.mines: [1, 1]
          energy.small: 2
          sizes.medium.roll: 6-7
          sizes.medium.science: 3
          sizes.medium.gold: 3
          sizes.medium.mines: [1, 1]
          energy.medium: 2
          sizes.large.roll: 2-5
          sizes.large.science: 3
          sizes.large.gold: 1
          sizes.large.mines: [1, 1]
          energy.large: 3
          sizes.giant.roll: 10
          sizes.giant.science: 3
          sizes.giant.gold: 1
          sizes.giant.mines: [2, 2]
          energy.giant: 4
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 5
          buildings.science-1.gold: 2
          buildings.gold-1.gold: 10
          buildings.mine-1.gold: 8
          buildings.habitats.gold: 5
          buildings.science-2.gold: 2
          buildings.gold-2.gold: 18
          buildings.mine-2.gold: 17
          adaptation.brachies: 1
          adaptation.vulcans: 2
          adaptation.ethers: 3
          adaptation.kelvins: 4
          adaptation.mechas: 5
        tables.races.humans: {name: Humans}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.corundum: {name: Corundum}
        tables.ores.antimatter: {name: Antimatter}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.brachies: {name: Brachiès}
        tables.races.vulcans: {name: Vulcans}
        tables.races.ethers: {name: Ethers}
        tables.races.kelvins: {name: Kelvins}
        tables.races.mechas: {name: Mechas}
  colonies/gas:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.gas:
          ores: [oganesson, antimatter]
          name: Gas
          native: ethers
          home_size: giant
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 0
          sizes.asteroids.gold: 3
          sizes.asteroids.mines: [0, 0]
          energy.asteroids: 0
          energy.dwarf: 0
          sizes.small.roll: 11
          sizes.small.science: 2
          sizes.small.gold: 2
          sizes.small.mines: [2, 2]
          energy.small: 2
          sizes.medium.roll: 9-10
          sizes.medium.science: 2
          sizes.medium.gold: 2
          sizes.medium.mines: [1, 1]
          energy.medium: 2
          sizes.large.roll: 2-5
          sizes.large.science: 2
          sizes.large.gold: 2
          sizes.large.mines: [1, 1]
          energy.large: 2
          sizes.giant.roll: 6-8
          sizes.giant.science: 2
          sizes.giant.gold: 2
          sizes.giant.mines: [1, 1]
          energy.giant: 3
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 7
          buildings.science-1.gold: 3
          buildings.gold-1.gold: 9
          buildings.mine-1.gold: 10
          buildings.habitats.gold: 3
          buildings.science-2.gold: 5
          buildings.gold-2.gold: 15
          buildings.mine-2.gold: 15
          adaptation.kelvins: 1
          adaptation.mechas: 2
          adaptation.humans: 3
          adaptation.vulcans: 4
          adaptation.brachies: 5
        tables.races.ethers: {name: Ethers}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.oganesson: {name: Oganesson}
        tables.ores.antimatter: {name: Antimatter}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.kelvins: {name: Kelvins}
        tables.races.mechas: {name: Mechas}
        tables.races.humans: {name: Humans}
        tables.races.vulcans: {name: Vulcans}
        tables.races.brachies: {name: Brachiès}
  colonies/frozen:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.frozen:
          ores: [oganesson, corundum]
          name: Frozen
          native: kelvins
          home_size: large
          sizes.asteroids.roll: 2-3
          sizes.asteroids.science: 2
          sizes.asteroids.gold: 0
          sizes.asteroids.mines: [0, 0]
          energy.asteroids: 1
          sizes.dwarf.roll: 6
          sizes.dwarf.science: 2
          sizes.dwarf.gold: 2
          sizes.dwarf.mines: [2, 2]
          energy.dwarf: 2
          sizes.small.roll: 7
          sizes.small.science: 2
          sizes.small.gold: 2
          sizes.small.mines: [2, 2]
          energy.small: 2
          sizes.medium.roll: 4-5
          sizes.medium.science: 2
          sizes.medium.gold: 2
          sizes.medium.mines: [1, 1]
          energy.medium: 2
          sizes.large.roll: 8-9
          sizes.large.science: 3
          sizes.large.gold: 2
          sizes.large.mines: [1, 1]
          energy.large: 3
          sizes.giant.roll: 10-12
          sizes.giant.science: 2
          sizes.giant.gold: 2
          sizes.giant.mines: [1, 1]
          energy.giant: 2
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 6
          buildings.science-1.gold: 2
          buildings.gold-1.gold: 10
          buildings.mine-1.gold: 10
          buildings.habitats.gold: 4
          buildings.science-2.gold: 5
          buildings.gold-2.gold: 15
          buildings.mine-2.gold: 15
          adaptation.ethers: 1
          adaptation.brachies: 2
          adaptation.mechas: 3
          adaptation.humans: 4
          adaptation.vulcans: 5
        tables.races.kelvins: {name: Kelvins}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.oganesson: {name: Oganesson}
        tables.ores.corundum: {name: Corundum}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.ethers: {name: Ethers}
        tables.races.brachies: {name: Brachiès}
        tables.races.mechas: {name: Mechas}
        tables.races.humans: {name: Humans}
        tables.races.vulcans: {name: Vulcans}
  colonies/ocean:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.ocean:
          ores: [corundum, oganesson]
          name: Ocean
          native: brachies
          home_size: large
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 0
          sizes.asteroids.gold: 0
          sizes.asteroids.mines: [1, 2]
          energy.asteroids: 0
          energy.dwarf: 0
          energy.small: 0
          sizes.medium.roll: 2-3
          sizes.medium.science: 3
          sizes.medium.gold: 1
          sizes.medium.mines: [0, 2]
          energy.medium: 1
          sizes.large.roll: 4-8
          sizes.large.science: 5
          sizes.large.gold: 1
          sizes.large.mines: [1, 2]
          energy.large: 1
          sizes.giant.roll: 9-11
          sizes.giant.science: 3
          sizes.giant.gold: 1
          sizes.giant.mines: [1, 2]
          energy.giant: 1
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 6
          buildings.science-1.gold: 4
          buildings.gold-1.gold: 8
          buildings.mine-1.gold: 12
          buildings.habitats.gold: 4
          buildings.science-2.gold: 10
          buildings.gold-2.gold: 10
          buildings.mine-2.gold: 13
          adaptation.humans: 1
          adaptation.kelvins: 2
          adaptation.vulcans: 3
          adaptation.mechas: 4
          adaptation.ethers: 5
        tables.races.brachies: {name: Brachiès}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.corundum: {name: Corundum}
        tables.ores.oganesson: {name: Oganesson}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2}
        tables.sizes.small: {population: 4}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.humans: {name: Humans}
        tables.races.kelvins: {name: Kelvins}
        tables.races.vulcans: {name: Vulcans}
        tables.races.mechas: {name: Mechas}
        tables.races.ethers: {name: Ethers}
  colonies/barren:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.barren:
          ores: [antimatter, oganesson]
          name: Barren
          native: mechas
          home_size: dwarf
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 4
          sizes.asteroids.gold: 4
          sizes.asteroids.mines: [0, 0]
          energy.asteroids: 0
          sizes.dwarf.roll: 2-6
          sizes.dwarf.science: 1
          sizes.dwarf.gold: 2
          sizes.dwarf.mines: [1, 1]
          energy.dwarf: 5
          sizes.small.roll: 7
          sizes.small.science: 1
          sizes.small.gold: 2
          sizes.small.mines: [1, 1]
          energy.small: 4
          sizes.medium.roll: 11
          sizes.medium.science: 2
          sizes.medium.gold: 2
          sizes.medium.mines: [1, 1]
          energy.medium: 3
          sizes.large.roll: 8
          sizes.large.science: 3
          sizes.large.gold: 1
          sizes.large.mines: [2, 2]
          energy.large: 2
          sizes.giant.roll: 9-10
          sizes.giant.science: 3
          sizes.giant.gold: 1
          sizes.giant.mines: [2, 2]
          energy.giant: 1
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 3
          buildings.science-1.gold: 10
          buildings.gold-1.gold: 2
          buildings.mine-1.gold: 5
          buildings.habitats.gold: 7
          buildings.science-2.gold: 5
          buildings.gold-2.gold: 15
          buildings.mine-2.gold: 20
          adaptation.vulcans: 1
          adaptation.ethers: 2
          adaptation.kelvins: 3
          adaptation.brachies: 4
          adaptation.humans: 5
        tables.races.mechas: {name: Mechas}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.antimatter: {name: Antimatter}
        tables.ores.oganesson: {name: Oganesson}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.vulcans: {name: Vulcans}
        tables.races.ethers: {name: Ethers}
        tables.races.kelvins: {name: Kelvins}
        tables.races.brachies: {name: Brachiès}
        tables.races.humans: {name: Humans}
  colonies/lava:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.lava:
          ores: [antimatter, corundum]
          name: Lava
          native: vulcans
          home_size: small
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 1
          sizes.asteroids.gold: 1
          sizes.asteroids.mines: [0, 0]
          energy.asteroids: 0
          sizes.dwarf.roll: 2-4
          sizes.dwarf.science: 2
          sizes.dwarf.gold: 3
          sizes.dwarf.mines: [2, 2]
          energy.dwarf: 1
          sizes.small.roll: 5-7
          sizes.small.science: 2
          sizes.small.gold: 5
          sizes.small.mines: [1, 2]
          energy.small: 1
          sizes.medium.roll: 8-9
          sizes.medium.science: 2
          sizes.medium.gold: 3
          sizes.medium.mines: [1, 2]
          energy.medium: 1
          sizes.large.roll: 10
          sizes.large.science: 1
          sizes.large.gold: 1
          sizes.large.mines: [2, 2]
          energy.large: 1
          sizes.giant.roll: 11
          sizes.giant.science: 1
          sizes.giant.gold: 1
          sizes.giant.mines: [2, 0]
          energy.giant: 1
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          buildings.spaceport.gold: 4
          buildings.science-1.gold: 2
          buildings.gold-1.gold: 10
          buildings.mine-1.gold: 10
          buildings.habitats.gold: 6
          buildings.science-2.gold: 5
          buildings.gold-2.gold: 15
          buildings.mine-2.gold: 15
          adaptation.mechas: 1
          adaptation.humans: 2
          adaptation.brachies: 3
          adaptation.ethers: 4
          adaptation.kelvins: 5
        tables.races.vulcans: {name: Vulcans}
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.ores.antimatter: {name: Antimatter}
        tables.ores.corundum: {name: Corundum}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
        tables.planets.living: {buildings: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
        tables.races.mechas: {name: Mechas}
        tables.races.humans: {name: Humans}
        tables.races.brachies: {name: Brachiès}
        tables.races.ethers: {name: Ethers}
        tables.races.kelvins: {name: Kelvins}
  colonies/living:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.living:
          adaptation: ''
          ores: ''
          energy: ''
          name: Living
          native: ''
          home_size: ''
          sizes.asteroids.roll: 12
          sizes.asteroids.science: 10
          sizes.asteroids.gold: 1
          sizes.asteroids.mines: ''
          sizes.dwarf.roll: 2-3
          sizes.dwarf.science: 5
          sizes.dwarf.gold: 5
          sizes.dwarf.mines: ''
          sizes.small.roll: 4-6
          sizes.small.science: 2
          sizes.small.gold: 2
          sizes.small.mines: ''
          sizes.medium.roll: 7-8
          sizes.medium.science: 2
          sizes.medium.gold: 2
          sizes.medium.mines: ''
          sizes.large.roll: 9-10
          sizes.large.science: 3
          sizes.large.gold: 3
          sizes.large.mines: ''
          sizes.giant.roll: 11
          sizes.giant.science: 5
          sizes.giant.gold: 2
          sizes.giant.mines: ''
          buildings: ''
          note: Any race settles here at once, and gains {values.growth} [population] each turn. It never feels [unrest] unrest, makes no [energy] energy, and nothing can be built on it.
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.abandoned: {name: Abandoned}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        values: {growth: 1, living_type: living, living_victory: 5}
  blank-colonies:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.statuses.capital: {name: Capital}
        tables.statuses.colony: {name: Colony}
        tables.statuses.outpost: {name: Outpost}
        tables.statuses.adapting: {name: Adapting}
        tables.statuses.abandoned: {name: Abandoned}
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        tables.planets.terrestrial:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.brachies: 1
          adaptation.vulcans: 2
          adaptation.ethers: 3
          adaptation.kelvins: 4
          adaptation.mechas: 5
        tables.planets.gas:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 1
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.kelvins: 1
          adaptation.mechas: 2
          adaptation.humans: 3
          adaptation.vulcans: 4
          adaptation.brachies: 5
        tables.planets.frozen:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.ethers: 1
          adaptation.brachies: 2
          adaptation.mechas: 3
          adaptation.humans: 4
          adaptation.vulcans: 5
        tables.planets.ocean:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 1
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.humans: 1
          adaptation.kelvins: 2
          adaptation.vulcans: 3
          adaptation.mechas: 4
          adaptation.ethers: 5
        tables.planets.barren:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 2
          buildings.gold-1.upkeep: 0
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.vulcans: 1
          adaptation.ethers: 2
          adaptation.kelvins: 3
          adaptation.brachies: 4
          adaptation.humans: 5
        tables.planets.lava:
          buildings.spaceport.upkeep: ''
          buildings.habitats.upkeep: ''
          buildings.science-1.upkeep: 0
          buildings.science-2.upkeep: 1
          buildings.gold-1.upkeep: 1
          buildings.gold-2.upkeep: 2
          buildings.mine-1.upkeep: 1
          buildings.mine-2.upkeep: 2
          adaptation.mechas: 1
          adaptation.humans: 2
          adaptation.brachies: 3
          adaptation.ethers: 4
          adaptation.kelvins: 5
        tables.planets.living: {buildings: '', adaptation: ''}
        tables.buildings.spaceport: {level: 1, name: Spaceport, effect: 'builds [ship]'}
        tables.buildings.science-1: {level: 1, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-1: {level: 1, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-1: {level: 1, name: Mine, effect: 'digs [ore]'}
        tables.buildings.habitats: {level: 2, name: Habitats, effect: '{room:+} [population] max', room: 2}
        tables.buildings.science-2: {level: 2, name: Lab, effect: '{level.bonus:+} [science]'}
        tables.buildings.gold-2: {level: 2, name: Market, effect: '{level.bonus:+} [gold]'}
        tables.buildings.mine-2: {level: 2, name: Mine, effect: 'digs [ore]'}
        tables.levels.1: {energy: 2, bonus: 1}
        tables.levels.2: {energy: 5, bonus: 4}
        tables.ships.scout: {cost: 8}
        tables.ships.cruiser: {cost: 12}
        tables.ships.transport: {cost: 20}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  civilisation:
    - by: a language model
      date: 2026-12-31
      saw:
        values:
          gold_victory: 200
          technology_price: 20
          gold_income_track: 100
          race_levels: 1
          favoured_gold: 2
          favoured_discount: 2
        tables.transitions.technocracy_colonialism: {from: technocracy, to: colonialism, unrest: 2}
        tables.transitions.colonialism_federalism: {from: colonialism, to: federalism, unrest: 5}
        tables.transitions.communism_militarism: {from: communism, to: militarism, unrest: 2}
        tables.transitions.militarism_nationalism: {from: militarism, to: nationalism, unrest: 2}
        tables.transitions.nationalism_federalism: {from: nationalism, to: federalism, unrest: 5}
        tables.transitions.democrature_capitalism: {from: democrature, to: capitalism, unrest: 2}
        tables.transitions.capitalism_federalism: {from: capitalism, to: federalism, unrest: 5}
        tables.transitions.capitalism_republic: {from: capitalism, to: republic, unrest: 2}
        tables.transitions.federalism_republic: {from: federalism, to: republic, unrest: 2}
        tables.transitions.federalism_anarchy: {from: federalism, to: anarchy, unrest: 2}
        tables.transitions.republic_anarchy: {from: republic, to: anarchy, unrest: 2}
        tables.ores.corundum: {name: Corundum}
        tables.synergies.adaptability-corundum: {ores.corundum: 1}
        tables.synergies.range-all: {ores.corundum: 1, ores.oganesson: 1, ores.antimatter: 1}
        tables.synergies.range-oganesson: {ores.oganesson: 2}
        tables.synergies.speed-corundum: {ores.corundum: 1}
        tables.synergies.speed-more-corundum: {ores.corundum: 2}
        tables.synergies.subluminal-mixed: {ores.oganesson: 2, ores.corundum: 1}
        tables.synergies.invasion-antimatter: {ores.antimatter: 1}
        tables.synergies.invasion-more-antimatter: {ores.antimatter: 3}
        tables.synergies.weapons-antimatter: {ores.antimatter: 1}
        tables.synergies.weapons-either: {ores.corundum: 1, ores.oganesson: 1}
        tables.synergies.defence-oganesson: {ores.oganesson: 2}
        tables.synergies.productivity-oganesson: {ores.oganesson: 2}
        tables.ores.oganesson: {name: Oganesson}
        tables.ores.antimatter: {name: Antimatter}
        tables.politics.capitalism: {name: Capitalism, turns: ''}
        tables.politics.republic: {name: Republic, turns: ''}
        tables.politics.communism: {name: Communism, turns: ''}
        tables.politics.colonialism: {name: Colonialism, turns: ''}
        tables.politics.federalism: {name: Federalism, turns: ''}
        tables.politics.technocracy: {name: Technocracy, turns: ''}
        tables.politics.militarism: {name: Militarism, turns: ''}
        tables.politics.democrature: {name: Democrature, turns: ''}
        tables.politics.anarchy: {name: Anarchy, turns: 5}
        tables.politics.nationalism: {name: Nationalism, turns: ''}
        tables.races.humans: {name: Humans, technology: adaptability, favours: colonialism}
        tables.planets.terrestrial: {native: humans, name: Terrestrial}
        tables.planets.gas: {native: ethers, name: Gas}
        tables.planets.frozen: {native: kelvins, name: Frozen}
        tables.planets.ocean: {native: brachies, name: Ocean}
        tables.planets.barren: {native: mechas, name: Barren}
        tables.planets.lava: {native: vulcans, name: Lava}
        tables.planets.living: {native: ''}
        tables.technologies.adaptability: {name: Adaptability}
        tables.races.brachies: {name: Brachiès, technology: heuristics, favours: technocracy}
        tables.technologies.heuristics: {name: Heuristics}
        tables.races.kelvins: {name: Kelvins, technology: defence, favours: democrature}
        tables.technologies.defence: {name: Defence}
        tables.races.vulcans: {name: Vulcans, technology: weapons, favours: capitalism}
        tables.technologies.weapons: {name: Weapons}
        tables.races.mechas: {name: Mechas, technology: invasion, favours: nationalism}
        tables.technologies.invasion: {name: Invasion}
        tables.races.ethers: {name: Ethers, technology: '', favours: federalism}
  rosace:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.technologies.heuristics:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: habitability
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 4
          levels.2.text: star only
          levels.3.unlimited: ''
          levels.3.value: 6
          levels.3.text: star only
          levels.4.unlimited: ''
          levels.4.value: 8
          levels.4.text: in full
          levels.5.unlimited: ''
          levels.5.value: 10
          levels.5.text: in full
          name: Heuristics
          meaning: reveals systems this far
        tables.technologies.stability:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: habitability
          unit: unrest
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: -1
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: -2
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: -4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.text: '**{levels.4.value}** [unrest]; none on the [capital] capital, or for moving it'
          name: Stability
          meaning: shortens each unrest
        tables.technologies.adaptability:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: habitability
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 1
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 2
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 3
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 4
          levels.5.text: ''
          name: Adaptability
          meaning: fewer turns per adaptation step
        tables.technologies.range:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: movement
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: 6
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 10
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 15
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 20
          levels.4.text: ''
          levels.5.unlimited: true
          levels.5.text: ''
          name: Range
          meaning: greatest distance from your planets
        tables.technologies.speed:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: movement
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: 1
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 2
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 3
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 5
          levels.5.text: ''
          name: Speed
          meaning: movement points per turn
        tables.technologies.subluminal:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: movement
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: ''
          levels.2.text: pass through
          levels.3.unlimited: ''
          levels.3.value: ''
          levels.3.text: jump to the nearest
          levels.4.unlimited: ''
          levels.4.value: ''
          levels.4.text: jump to the farthest
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.text: destroy it
          name: Subluminal
          meaning: at a black hole, a ship may
        tables.technologies.invasion:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: combat
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 1
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 2
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 3
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 4
          levels.5.text: ''
          name: Invasion
          meaning: a cruiser’s power against a planet
        tables.technologies.defence:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: combat
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: ''
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 1
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 2
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 3
          levels.5.text: ''
          name: Defence
          meaning: a planet’s power if invaded
        tables.technologies.income:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: economy
          unit: gold
          levels.1.unlimited: ''
          levels.1.value: 0
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 2
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 4
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 8
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 12
          levels.5.text: ''
          name: Income
          meaning: gold each turn
        tables.technologies.productivity:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: economy
          unit: energy
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: 1
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.value: 2
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.value: 3
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.value: 4
          levels.5.text: ''
          name: Productivity
          meaning: energy on each planet
        tables.technologies.infrastructure:
          levels.1.power: ''
          levels.2.power: ''
          levels.3.power: ''
          levels.4.power: ''
          levels.5.power: ''
          axis: economy
          unit: ''
          levels.1.unlimited: ''
          levels.1.value: ''
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.value: ''
          levels.2.text: spaceport
          levels.3.unlimited: ''
          levels.3.value: ''
          levels.3.text: level {tables.levels.1} buildings
          levels.4.unlimited: ''
          levels.4.value: ''
          levels.4.text: level {tables.levels.2} buildings
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.text: '[ore] each planet’s second ore'
          name: Infrastructure
          meaning: unlocks
        tables.synergies.adaptability-corundum:
          technology: adaptability
          levels.3.unlimited: ''
          levels.3.power: ''
          levels.3.value: 3
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 5
          levels.5.text: ''
          ores.corundum: 1
          either: ''
        tables.synergies.range-all:
          technology: range
          levels.2.unlimited: true
          levels.2.text: ''
          levels.3.unlimited: true
          levels.3.text: ''
          levels.4.unlimited: true
          levels.4.text: ''
          levels.5.unlimited: true
          levels.5.text: ''
          ores.corundum: 1
          either: ''
          ores.oganesson: 1
          ores.antimatter: 1
        tables.synergies.range-oganesson:
          technology: range
          levels.3.unlimited: true
          levels.3.text: ''
          levels.4.unlimited: true
          levels.4.text: ''
          levels.5.unlimited: true
          levels.5.text: ''
          ores.oganesson: 2
          either: ''
        tables.synergies.speed-corundum:
          technology: speed
          levels.1.unlimited: ''
          levels.1.power: ''
          levels.1.value: 1
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.power: ''
          levels.2.value: 3
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.power: ''
          levels.3.value: 4
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 6
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 7
          levels.5.text: ''
          ores.corundum: 1
          either: ''
        tables.synergies.speed-more-corundum:
          technology: speed
          levels.1.unlimited: ''
          levels.1.power: ''
          levels.1.value: 1
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.power: ''
          levels.2.value: 3
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.power: ''
          levels.3.value: 5
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 8
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 10
          levels.5.text: ''
          ores.corundum: 2
          either: ''
        tables.synergies.subluminal-mixed:
          technology: subluminal
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: ''
          levels.5.text: jump to any
          ores.oganesson: 2
          either: ''
          ores.corundum: 1
        tables.synergies.invasion-antimatter:
          technology: invasion
          levels.2.unlimited: ''
          levels.2.power: ''
          levels.2.value: 2
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.power: ''
          levels.3.value: 2
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 5
          levels.5.text: ''
          ores.antimatter: 1
          either: ''
        tables.synergies.invasion-more-antimatter:
          technology: invasion
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 8
          levels.5.text: ''
          ores.antimatter: 3
          either: ''
        tables.synergies.weapons-antimatter:
          technology: weapons
          levels.3.unlimited: ''
          levels.3.power.cruiser: 1
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power.cruiser: 2
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power.cruiser: 3
          levels.5.text: ''
          ores.antimatter: 1
          either: ''
        tables.synergies.weapons-either:
          technology: weapons
          levels.4.unlimited: ''
          levels.4.power.transport: 1
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power.transport: 1
          levels.5.text: ''
          ores.corundum: 1
          either: true
          ores.oganesson: 1
        tables.synergies.defence-oganesson:
          technology: defence
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 4
          levels.5.text: ''
          ores.oganesson: 2
          either: ''
        tables.synergies.productivity-oganesson:
          technology: productivity
          levels.4.unlimited: ''
          levels.4.power: ''
          levels.4.value: 4
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power: ''
          levels.5.value: 6
          levels.5.text: ''
          ores.oganesson: 2
          either: ''
        tables.technologies.weapons:
          axis: combat
          unit: ''
          levels.1.unlimited: ''
          levels.1.power.cruiser: 2
          levels.1.power.scout: 1
          levels.1.power.transport: 0
          levels.1.text: ''
          levels.2.unlimited: ''
          levels.2.power.cruiser: 3
          levels.2.power.scout: 1
          levels.2.power.transport: 0
          levels.2.text: ''
          levels.3.unlimited: ''
          levels.3.power.cruiser: 4
          levels.3.power.scout: 1
          levels.3.power.transport: 0
          levels.3.text: ''
          levels.4.unlimited: ''
          levels.4.power.cruiser: 5
          levels.4.power.scout: 2
          levels.4.power.transport: 0
          levels.4.text: ''
          levels.5.unlimited: ''
          levels.5.power.cruiser: 6
          levels.5.power.scout: 2
          levels.5.power.transport: 1
          levels.5.text: ''
          name: Weapons
          meaning: each ship’s power in a fight
        tables.axes.habitability: {name: Habitability}
        tables.axes.movement: {name: Movement}
        tables.axes.combat: {name: Combat}
        tables.axes.economy: {name: Economy}
        values: {technology_price: 20}
        tables.ships.cruiser: {name: Cruiser}
        tables.ships.scout: {name: Scout}
        tables.ships.transport: {name: Transport}
        tables.ores.corundum: {name: Corundum}
        tables.ores.oganesson: {name: Oganesson}
        tables.ores.antimatter: {name: Antimatter}
  ships/scout:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.scout: {name: Scout}
  ships/cruiser:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.cruiser: {name: Cruiser}
  ships/transport:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.transport: {name: Transport}
  flags:
    - by: a language model
      date: 2026-12-31
      saw: {}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  card-box:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.leaders.scientist:
          name: Scientist
          gives: [science]
          headline: '{bonus:+} [science]'
          bonus: 2
          text: Your civilisation gains {bonus} more science each turn.
        tables.events.free-spaceport:
          name: Free Spaceport
          story: The salesman swears it is airtight.
          headline: '+ [spaceport]'
          text: One of your planets that can build gains a spaceport, with no cost or technology.
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  help-box:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.capitalism:
          name: Capitalism
          upkeep.capital: -1
          upkeep.colony: 1
          upkeep.outpost: 0
          upkeep.adapting: 4
          upkeep.ship: 1
          text: '**Multiply your [gold] gold income by {factor}**, bonuses included. A negative upkeep is gold that you receive.'
          factor: 2
        tables.races.humans: {favours: colonialism}
        tables.races.brachies: {favours: technocracy}
        tables.races.kelvins: {favours: democrature}
        tables.races.vulcans: {favours: capitalism, name: Vulcans}
        tables.races.mechas: {favours: nationalism}
        tables.races.ethers: {favours: federalism}
        values: {favoured_gold: 2, starting_ships: 1, start_distance: 2}
        tables.help.setup: {name: Set-up}
        tables.setup.board: {name: '', text: Lay out the galaxy. Roll for the **first player**. Picks go clockwise.}
        tables.setup.race:
          name: ''
          text: 'From the first player, each picks a [**race**](#races) and takes its head start.'
        tables.setup.capital:
          name: ''
          text: Set up your **capital** at [home] home size, with full population and {values.starting_ships} {values.starting_ships|scout|scouts}.
        tables.setup.leader: {name: '', text: 'From the last player, each picks a [**leader**](#leaders).'}
        tables.setup.event: {name: '', text: 'From the first player, each picks an [**event**](#events).'}
        tables.setup.politics:
          name: ''
          text: 'Each picks a [**political system**](#political-systems) whose limits they meet.'
        tables.setup.system:
          name: ''
          text: From the last player, each picks a **home system** with at least {values.start_distance} {values.start_distance|system|systems} between it and any other.[^start-distance] If none is left, {values.start_fallback} will do.
        tables.setup.reveal:
          name: ''
          text: '[**Reveal**](#revealing) it in full. Reroll a black hole. Your capital is its first planet.[^home-system]'
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  strip-tray:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.planets.terrestrial:
          name: Terrestrial
          sizes.asteroids.roll: 12
          sizes.dwarf.roll: 11
          sizes.small.roll: 8-9
          sizes.medium.roll: 6-7
          sizes.large.roll: 2-5
          sizes.giant.roll: 10
        tables.sizes.asteroids: {population: 0, name: Asteroids}
        tables.sizes.dwarf: {population: 2, name: Dwarf}
        tables.sizes.small: {population: 4, name: Small}
        tables.sizes.medium: {population: 6, name: Medium}
        tables.sizes.large: {population: 8, name: Large}
        tables.sizes.giant: {population: 10, name: Giant}
        values: {strips.full: 20}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  marker-tray:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.stars.brown-dwarf: {name: Brown dwarf, markers: 6}
        tables.stars.red-giant: {markers: 8}
        tables.stars.blue-giant: {markers: 7}
        tables.stars.red-dwarf: {markers: 13}
        tables.stars.yellow-dwarf: {markers: 11}
        tables.stars.black-hole: {markers: 6}
        tables.stars.red-supergiant: {markers: 6}
        tables.stars.double-star: {markers: 6}
        values: {blank_stars: 3, infrastructure_markers: 6}
        tables.systems.3beta-3: {name: '3Béta-3'}
        tables.buildings.spaceport: {icon: spaceport, name: Spaceport, level: 1}
        tables.levels.1: {energy: 2}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  fleet-tray:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.scout: {name: Scout, markers: 7}
        tables.ships.cruiser: {markers: 7}
        tables.ships.transport: {markers: 7}
        values: {flags: 8}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  other-values/values:
    - by: a language model
      date: 2026-12-31
      saw:
        values:
          year: 2120
          starting_gold: 0
          starting_science: 0
          jump_distance: 0
          outpost_population: 1
          ore_per_deposit: 1
          colony_sheets.full: 6
          colony_sheets.starter: 2
          blank_sheets: 3
          blank_sheets_risk: 8
          strips.starter: 8
          typical.turns: 25
          typical.minutes: 2
          typical.setup_minutes: 20
          typical.planets: 7
          typical.buildings: 10
          typical.countdowns: 2
          typical.large_projects: 2
          typical.sieges: 1
          typical.revealed: 90
          player_pawns: 70
          neutral_pawns: 95
          pawn_size: 8
          table.depth: 90
          table.length: 80
          table.per_player: 35
  other-values/synergies:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.synergies.weapons-antimatter: {adds: true}
        tables.synergies.weapons-either: {adds: true}
  other-values/politics:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.politics.capitalism: {multiplies: gold}
        tables.politics.communism: {multiplies: energy}
        tables.politics.technocracy: {converts_to: science}
        tables.politics.democrature: {multiplies: ore}
        tables.politics.nationalism: {converts_to: energy}
  other-values/reveal:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.reveal.star:
          pencil: Roll on the stellar table, and write the star in the log. Put a pawn on the system, or a black hole’s marker.
        tables.reveal.type: {pencil: Roll in the same column. Write it in the log.}
        tables.reveal.size: {pencil: Roll on any colony sheet of that type. Write it in the log.}
  other-values/shortfall:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.shortfall.outpost: {pencil: It is lost. Put its sheet away.}
  game:
    - by: a language model
      date: 2026-12-31
      remark: The sign-offs are model-made readings against the sheets and rulebook published in June 2018. No person has checked them. Differences that the errata explain were accepted. The wording, the places on the galaxy board, the spare supplies and the estimates of pawns, time and table size are this edition's own, so their sign-off only guards against change.
