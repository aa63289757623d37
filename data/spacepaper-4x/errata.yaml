# Where the original contradicts itself or is silent, and what this edition does about it.
#   kind     misprint: one right answer. conflict: published statements disagree, and one was chosen.
#            ruling: the original is silent, so the meaning is this edition's, not the author's.
#   source   The original's sheets, by file name, and the pages of its rulebook.
#   pieces   The components or pieces that it concerns. A proof shows the erratum beside them.
#   key_words  A sentence that cites the erratum must hold one of these words, or a word that starts so.
#   figures  Published figures, which never change. Current ones come from the other tables.

# Components

planet-strips:
  kind: conflict
  subject: Planet strips
  source: planetes; p. 3
  pieces: [strips]
  published: The rulebook lists {figures.rulebook} of each type; the sheet has {figures.sheet}.
  printed: '{values.strips.full} of each type, or {values.strips.starter} in a starter supply.'
  why: A fully explored galaxy usually needs more than the sheet holds.
  figures: {rulebook: 6, sheet: 8}

star-markers:
  kind: conflict
  subject: Star markers
  source: carte5; p. 3
  pieces: [stars]
  published: The rulebook lists {figures.rulebook} of each kind; the sheet has {figures.sheet}.
  printed: >-
    More of the common stars, up to {tables.stars.red-dwarf.markers} red dwarfs, and never fewer than the sheet has.
  why: Most fully explored galaxies ran out of some star; now each kind almost always lasts.
  figures: {rulebook: 5, sheet: 6}

infrastructure-markers:
  kind: conflict
  subject: Infrastructure markers
  source: fin; p. 3
  pieces: [infrastructure]
  published: The rulebook lists {figures.rulebook} of each kind; the sheet has {figures.sheet}.
  printed: '{values.infrastructure_markers} of each kind.'
  why: The sheet is what players had.
  figures: {rulebook: 5, sheet: 6}

ship-markers:
  kind: conflict
  subject: Ship markers
  source: rosasse; p. 3
  pieces: [ships]
  published: The rulebook lists {figures.rulebook} for each player; the sheet makes {figures.sheet}.
  printed: >-
    {tables.ships.scout.markers} scouts, {tables.ships.cruiser.markers} cruisers and
    {tables.ships.transport.markers} transports.
  why: The sheet’s count divides evenly among the types.
  figures: {rulebook: 20, sheet: 21}

pawns:
  kind: conflict
  subject: Pawns
  source: p. 3, 28
  published: The rulebook lists {figures.rulebook}, but the rosaces of a full table alone take {figures.rosaces}.
  printed: As many as a typical game puts on the pieces.
  why: Boards, colonies and revealed planets all need pawns too.
  figures: {rulebook: 50, rosaces: 60}

missing-pieces:
  kind: misprint
  subject: Missing pieces
  source: p. 3, 13, 27-29
  pieces: [first-player, blank-stars]
  published: The rules use a first-player token and a blank star marker that no sheet has.
  printed: The token, and {values.blank_stars} blank star {values.blank_stars|marker|markers}.
  why: The rules call for them.

added-markers:
  kind: ruling
  subject: Flags and added places for pawns
  key_words: [flag]
  source: plateau, civilisation, carte2, carte4
  pieces: [flags, galaxy, civilisation, leaders/opportunist]
  published: Nothing shows who lives in a system, a player’s race, the turns of Anarchy or the Opportunist’s choice.
  printed: Flags show the first, and pawns the others. A ship in a system’s orbit lies beside the star, not on it.
  why: They only keep a record, and change no rule.

paper:
  kind: ruling
  subject: Paper colours
  source: p. 2, 28, 30
  published: Each sheet is said to name its paper colour, but none does.
  printed: Each player’s pieces go on a colour, with orange added, and shared pieces on white.
  why: Set-up hands out pieces by colour.

building-names:
  kind: ruling
  subject: Names of buildings
  key_words: [name]
  source: fiche1, fiche2, fin
  pieces: [colonies, blank-colonies, infrastructure]
  published: The science and gold buildings have an icon and no name.
  printed: They are called {tables.buildings.science-1.name} and {tables.buildings.gold-1.name}.
  why: Rules are easier to state with names.

gold-track:
  kind: conflict
  subject: Gold track
  source: civilisation, carte1; p. 27
  pieces: [civilisation, help/victory]
  published: The track ends at {figures.track}, but victory needs more than {figures.victory}.
  printed: A track of tens and units that goes past {values.gold_victory}.
  why: The winning sum must fit on the board.
  figures: {track: 50, victory: 200}

unrest-track:
  kind: conflict
  subject: Unrest track
  source: civilisation; p. 24
  pieces: [civilisation]
  published: The track ends at {figures.track}, but an example costs {figures.example} turns.
  printed: The track runs to {values.unrest_track}.
  why: That is the dearest change of politics, and nothing caps unrest.
  figures: {track: 5, example: 9}

income-tracks:
  kind: conflict
  subject: Income and ore tracks
  source: civilisation, rosasse; p. 28
  pieces: [civilisation]
  published: >-
    Income ends at {figures.track}, though a technology alone gives {figures.income}. Pawns start on
    {figures.start}, which these tracks lack.
  printed: Each track has a starting cell, and income is kept in tens and units.
  why: The pawns need somewhere to stand.
  figures: {track: 10, income: 12, start: 0}

spelling:
  kind: misprint
  subject: Spelling
  source: rosasse, carte1 to carte5, fiche1, fiche2, table
  pieces: [rosace, events/free-spaceport, systems]
  published: Slips such as “Revneus”, “Spacioport” and “rosasse”, and missing accents.
  printed: All text is written anew. Systems keep their published spelling.
  why: No slip changes a rule.

running-out:
  kind: ruling
  subject: Running out of pieces
  key_words: [runs out]
  source: p. 3
  published: Nothing says whether the supply of pieces limits play.
  printed: Only ship markers do. Anything may stand in for another piece.
  why: A fleet is counted by its markers; the other pieces only keep a record.

# Set-up, turns and victory

races:
  kind: conflict
  subject: Number of races
  source: civilisation; p. 2, 4-5, 17
  pieces: [civilisation, help/affinity]
  published: >-
    The rulebook speaks of {figures.passing} races, but describes {figures.sheets}. It also calls Humans “Terriens”.
  printed: All the races, Brachiès included.
  why: Each has a home planet and a bonus on the sheets.
  figures: {passing: 5, sheets: 6}

ethers:
  kind: ruling
  subject: The Ethers’ head start
  key_words: [choice]
  source: civilisation; p. 4
  pieces: [civilisation]
  published: Their bonus shows no technology.
  printed: They choose it.
  why: They are described as versatile.

setup-order:
  kind: conflict
  subject: Order of set-up
  key_words: [pick]
  source: carte1; p. 24, 28
  pieces: [help/setup]
  published: The card and the rulebook give different orders, and the rulebook’s leaves out politics.
  printed: The rulebook’s order, with politics picked after events.
  why: Only the rulebook says who picks first.

start-distance:
  kind: ruling
  subject: Distance between capitals
  key_words: [home system]
  source: p. 28
  pieces: [help/setup]
  published: >-
    Starts are at least {figures.apart} systems apart, which may count lanes or systems. No rule says what to do if no
    such system is left.
  printed: >-
    At least {values.start_distance} other {values.start_distance|system lies|systems lie} between them. If no system
    is that far, {values.start_fallback} will do.
  why: At a full table, the first picks can leave the last player no system.
  figures: {apart: 2}

home-system:
  kind: ruling
  subject: Home system
  key_words: [black hole, first planet]
  source: p. 9, 28
  pieces: [help/setup]
  published: It is rolled like any other, so it may be a black hole or lack the home planet.
  printed: Reroll a black hole. The capital is the system’s first planet.
  why: Every start must be playable.

home-population:
  kind: ruling
  subject: The capital’s population
  key_words: [population]
  source: fiche1, fiche2; p. 28
  pieces: [colonies, help/setup]
  published: The pawn starts under the planet’s size, where there is a pair of cells.
  printed: It starts on the higher cell.
  why: Settling uses that cell too, and energy is the same on both.

home-spaceport:
  kind: ruling
  subject: Spaceport at the start
  key_words: [spaceport]
  source: p. 16, 28
  pieces: [help/setup]
  published: Building ships needs a spaceport, and set-up mentions none.
  printed: The capital starts without a spaceport.
  why: Set-up lists everything else that a player receives.

phases:
  kind: conflict
  subject: Phases
  source: carte1; p. 5-7, 26-29
  pieces: [help/turn, galaxy]
  published: >-
    The research phase is also called “technology”, and the resources phase “income”. The card’s upkeep omits
    selling and readying ships.
  printed: '{tables.phases.research.name} and {tables.phases.resources.name}. The cards include both steps.'
  why: These are the names most often used.

first-player:
  kind: conflict
  subject: Who moves first
  key_words: [token]
  source: carte1; p. 13, 27
  pieces: [first-player, help/turn]
  published: The token passes clockwise, yet its last holder is said to move second.
  printed: It passes clockwise, so its last holder moves last.
  why: The card and the order of play agree.

living-victory:
  kind: conflict
  subject: Victory by living worlds
  key_words: [living]
  source: carte1; p. 3, 28
  pieces: [help/victory, colonies/living]
  published: The card asks for {figures.card} living planets, the rulebook for {figures.rulebook}.
  printed: '{values.living_victory} living {values.living_victory|planet|planets}.'
  why: A player had only {figures.sheets} such colony sheets, and few galaxies hold {figures.card}.
  figures: {card: 10, rulebook: 5, sheets: 6}

military-victory:
  kind: conflict
  subject: Military victory
  key_words: [capital]
  source: carte1; p. 15-16, 27
  pieces: [help/victory, help/capture]
  published: Taking a capital wins the game, or only puts its owner out.
  printed: Whoever loses their capital is out. The last player left wins.
  why: The list of victories asks for the last rival capital.

elimination:
  kind: ruling
  subject: A player who is out
  key_words: [removed]
  source: p. 15-16
  pieces: [help/capture]
  published: Nothing says what becomes of their pieces.
  printed: The captured capital becomes a colony. Their ships leave the game, and their other planets are abandoned.
  why: With more players the game goes on, and these planets have no owner.

bankruptcy:
  kind: ruling
  subject: Being bankrupt
  key_words: [debt, bankrupt]
  source: p. 23, 25, 28
  pieces: [help/victory, help/shortfall]
  published: Bankruptcy brings penalties and a victory, but has no start or end, and debts have no order.
  printed: >-
    Pay for all that you can, in any order. If anything is unpaid, you are bankrupt for that phase, and lose any gold
    that is left. No debt is carried over.
  why: The penalties are all for the upkeep of a single turn, and they come when a player has no gold left.

victory-details:
  kind: ruling
  subject: Capitals and ties at the end
  key_words: [capital, share the victory]
  source: p. 16, 27-28
  pieces: [help/victory]
  published: >-
    Nothing says whether a capital counts among the colonies that win, or who wins if several players do at once.
  printed: It counts. Gold, then ore, breaks a tie; after that the victory is shared.
  why: A capital is said to work as a colony does, and the victory by score breaks ties so.

# Technologies

technology-price:
  kind: conflict
  subject: Price of a technology
  key_words: [science]
  source: carte1, civilisation; p. 6, 26
  pieces: [civilisation, rosace, help/technologies, help/turn]
  published: The cards and the rulebook say {figures.cards} science; the track gives the point at {figures.track}.
  printed: '{values.technology_price} science, on a track of that length.'
  why: Only the track disagrees.
  figures: {cards: 20, track: 10}

spare-science:
  kind: ruling
  subject: Spare science
  key_words: [science]
  source: p. 6, 26
  pieces: [civilisation, help/turn]
  published: The pawn goes back to the start, with no word on science above the price.
  printed: The excess is lost, so science buys at most a level each turn.
  why: This is the rule as written.

technology-count:
  kind: misprint
  subject: Number of technologies
  source: rosasse; p. 2
  pieces: [rosace, help/victory]
  published: The introduction counts {figures.rulebook} technologies.
  printed: '{values.technologies} technologies of {values.top_level} levels. Victory needs them all at the top.'
  why: That is what the rosace holds.
  figures: {rulebook: 90}

level-numbers:
  kind: conflict
  subject: Numbering of levels
  key_words: [level]
  source: p. 7-9, 13, 15, 28
  pieces: [rosace]
  published: Set-up calls the lowest level {figures.setup}; the examples call it {figures.examples}.
  printed: The innermost ring is level {figures.examples}, and pawns start there.
  why: Most examples fit the rosace that way.
  figures: {setup: 0, examples: 1}

lower-levels:
  kind: ruling
  subject: Earlier levels
  key_words: [level]
  source: rosasse
  pieces: [rosace]
  published: Nothing says whether Subluminal and Infrastructure keep their earlier abilities.
  printed: They do.
  why: Research should never take an ability away.

full-detection:
  kind: conflict
  subject: Revealing in full from afar
  key_words: [in full]
  source: rosasse; p. 8-9
  pieces: [rosace]
  published: >-
    Heuristics reveals planets from level {figures.rosace} on the rosace, from level {figures.rulebook} in the
    rulebook.
  printed: As on the rosace.
  why: The rosace marks it cell by cell.
  figures: {rosace: 4, rulebook: 3}

invasion-level:
  kind: conflict
  subject: Invasion technology
  source: rosasse; p. 8, 15
  pieces: [rosace]
  published: Level {figures.level} gives {figures.rosace} on the rosace, {figures.example} in an example.
  printed: It gives {tables.technologies.invasion.levels.3.value}.
  why: Another example agrees with the rosace.
  figures: {level: 3, rosace: 2, example: -3}

adaptability-level:
  kind: conflict
  subject: Adaptability technology
  source: rosasse; p. 9
  pieces: [rosace]
  published: Level {figures.level} gives {figures.rosace} on the rosace, {figures.example} in an example.
  printed: It gives {tables.technologies.adaptability.levels.3.value}.
  why: The rosace gives the example’s figure only with corundum.
  figures: {level: 3, rosace: 2, example: 3}

defence-level:
  kind: conflict
  subject: The Kelvins’ Defence
  source: rosasse, civilisation; p. 5, 8
  pieces: [rosace, civilisation]
  published: Kelvins are called good defenders, but their starting level, {figures.level}, gives no defence.
  printed: Unchanged. Their bonus is only a head start.
  why: The rulebook confirms the next level’s figure.
  figures: {level: 2}

top-stability:
  kind: ruling
  subject: Top level of Stability
  key_words: [Stability]
  source: rosasse
  pieces: [rosace]
  published: Icons say “capital without unrest”, and no more.
  printed: >-
    The capital never feels unrest, and moving it causes none. Elsewhere
    {tables.technologies.stability.levels.4.value} still applies.
  why: This covers both things that the icons may mean.

spaceport-level:
  kind: conflict
  subject: Unlocking the spaceport
  key_words: [spaceport]
  source: rosasse, fiche1, fiche2
  pieces: [rosace, colonies, infrastructure/spaceport]
  published: >-
    Infrastructure {figures.level} unlocks it, but it stands among the level {figures.column} buildings, which come
    later.
  printed: It unlocks as on the rosace. Its column gives only its energy cost.
  why: Otherwise that level of Infrastructure would do nothing.
  figures: {level: 2, column: 1}

synergies:
  kind: conflict
  subject: How synergies count
  key_words: [lane]
  source: rosasse; p. 9, 13-14
  pieces: [rosace]
  published: A synergy replaces the technology’s figure in an example, but is added to it elsewhere.
  printed: It replaces the figure, except on Weapons, where it adds. If several would replace it, use the best.
  why: Only the figures on Weapons are written as increases.

synergy-lanes:
  kind: ruling
  subject: Range and Defence synergies
  key_words: [lane]
  source: rosasse
  pieces: [rosace]
  published: These lanes cross several levels, but each has a single label.
  printed: The label holds at every level of its lane.
  why: Otherwise the lanes’ lengths would mean nothing.

speed-synergy:
  kind: ruling
  subject: Top Speed synergy
  key_words: [Speed]
  source: rosasse
  pieces: [rosace]
  published: The cell says both {figures.speed} and “unlimited”.
  printed: Speed {tables.synergies.speed-more-corundum.levels.5.value}.
  why: The word seems to belong to Range, next door.
  figures: {speed: 10}

subluminal-synergy:
  kind: conflict
  subject: Subluminal synergy
  key_words: [synergy]
  source: rosasse; p. 13
  pieces: [rosace]
  published: The rosace says “create”; the rulebook lets a ship choose the black hole that it jumps to.
  printed: Jump to any black hole.
  why: Only that version has a rule.

invasion-synergy:
  kind: ruling
  subject: Invasion synergy
  key_words: [Invasion]
  source: rosasse
  pieces: [rosace]
  published: At level {figures.level}, antimatter gives {figures.value}, no more than without it.
  printed: It gives {tables.synergies.invasion-antimatter.levels.3.value}.
  why: It may be a slip, but nothing published corrects it.
  figures: {level: 3, value: 2}

weapons-antimatter:
  kind: ruling
  subject: Weapons with antimatter
  key_words: [Weapons]
  source: rosasse; p. 11
  pieces: [rosace]
  published: The bonus names no type of ship.
  printed: It goes to cruisers only.
  why: The other ships are meant to be weak, and transports have their own synergy.

weapons-either:
  kind: ruling
  subject: Weapons for transports
  key_words: [alongside]
  source: rosasse
  pieces: [rosace]
  published: Corundum and oganesson are in separate boxes.
  printed: Either is enough, and having both gives no more. It counts alongside the antimatter bonus.
  why: Ores that are needed together share a box everywhere else.

# Stars and the galaxy

supergiant:
  kind: misprint
  subject: Planets of a red supergiant
  source: table
  pieces: [stellar-table]
  published: A roll of {figures.roll} gives {figures.planets} planets.
  printed: A roll of {tables.stars.red-supergiant.counts.2}.
  why: The dice cannot roll lower, so the odds are the same.
  figures: {roll: 1-6, planets: 2}

planet-count:
  kind: conflict
  subject: Rolling the number of planets
  key_words: [stellar table]
  source: table, carte1; p. 10
  pieces: [stellar-table, help/reveal]
  published: The rule says to roll a single die, but its example and the table use a sum. The cells have no headings.
  printed: Roll {values.dice}. Each cell is labelled with its number of planets.
  why: A single die cannot reach most of the cells.

stellar-shading:
  kind: ruling
  subject: Layout of the stellar table
  key_words: [shading]
  source: table
  pieces: [stellar-table]
  published: Some cells are shaded, with no explanation.
  printed: >-
    Shading marks the star where each type is likeliest, now also for Living and for both stars that tie for Gas.
    Stars are in roll order.
  why: Every published shade fits that meaning, and no rule depends on it.

red-dwarf-odds:
  kind: misprint
  subject: Odds of a red dwarf
  source: carte1, table
  pieces: [help/stars]
  published: The card says {figures.card} %, rounding down.
  printed: The odds of rolling {tables.stars.red-dwarf.roll}, to a decimal place, and likewise for every star.
  why: The dice decide.
  figures: {card: 30}

likeliest-planets:
  kind: conflict
  subject: Likeliest planets
  source: carte1, table
  pieces: [help/stars]
  published: The card’s uncaptioned pictures skip Gas for the red giant and the double star.
  printed: Each star’s likeliest types, in order, worked out from the stellar table.
  why: The table is what players roll on.

size-example:
  kind: misprint
  subject: Example of a size roll
  source: fiche2, planetes; p. 11
  pieces: [strips/terrestrial, colonies/terrestrial]
  published: A roll of {figures.roll} makes a terrestrial planet Large.
  printed: A roll of {tables.planets.terrestrial.sizes.giant.roll} makes it Giant.
  why: The strip and the colony sheet agree.
  figures: {roll: 10}

celestial-objects:
  kind: misprint
  subject: Kinds of celestial object
  source: p. 2
  published: The introduction counts {figures.rulebook}.
  printed: No count is given.
  why: It does not match the sheets, and has no effect on play.
  figures: {rulebook: 37}

system-name:
  kind: misprint
  subject: A system’s name
  source: plateau, carte5; p. 9
  pieces: [systems/df-579, galaxy]
  published: A picture shows {figures.name}.
  printed: '{tables.systems.df-579.name}.'
  why: The board and the marker agree.
  figures: {name: DF-579-B}

lane-dots:
  kind: conflict
  subject: Cost of a lane
  key_words: [link]
  source: plateau; p. 7, 12-13
  pieces: [galaxy]
  published: Dots count turns, or movement points. Systems and links across the edge have no stated cost.
  printed: >-
    Entering a dot or a system costs {values.lane_step} movement {values.lane_step|point|points}, across the edge
    too.
  why: Speed is given in points, and a lane without dots should not be free.

detection-time:
  kind: ruling
  subject: When Heuristics reveals
  key_words: [your go]
  source: p. 8-9
  pieces: [help/reveal]
  published: No phase is given.
  printed: In your go of the movement phase, before or after any ship’s move. A star once rolled stays.
  why: That is when distances change.

black-holes:
  kind: ruling
  subject: Entering and jumping
  key_words: [the way it came, jump]
  source: p. 7, 13
  pieces: [stars/black-hole, rosace]
  published: Nothing says what a ship does at a black hole that it cannot cross, or what a jump costs in movement.
  printed: >-
    It stops, even out of range, and leaves by the way it came. Distance counts through it. A jump costs what it counts for Range, once in a move, between revealed
    black holes. Destroying a black hole ends the move.
  why: A ship may find a black hole only by entering it.

# Ships and invasion

orbits:
  kind: ruling
  subject: Changing orbit
  key_words: [pass, orbit]
  source: p. 12-14
  pieces: [help/fights]
  published: No cost is given for moving within a system, and no rule for passing an enemy there.
  printed: >-
    It costs no points, but is the ship’s move. A ship that only passes through a system cannot be fired on there.
  why: Distance is counted only along lanes. A ship may stay in orbit for ever, so it could otherwise shut a rival in.

stranded-ships:
  kind: ruling
  subject: Stranded ships
  key_words: [dot, out of range, move on]
  source: p. 12-13, 25
  pieces: [galaxy]
  published: A ship must leave a dot and stay in range, though it may be unable to.
  printed: A ship that cannot move stays. A ship out of range may only move nearer to a planet of yours.
  why: Neither case has a published penalty.

fight-details:
  kind: ruling
  subject: Who attacks, and who stays
  key_words: [attack, fight]
  source: p. 14, 20
  pieces: [help/fights]
  published: >-
    Enemies in the same orbit must fight, yet a ship attacks only once and enemies may share a planet’s orbit.
  printed: >-
    The attacker is the ship that opens fire, or else the moving ship. Survivors share the orbit, and each must attack or leave in its next move. A
    retreat starts no fight; its owner breaks a tie for the nearest planet.
  why: This keeps all the published statements true, and a ship gains nothing by firing on its equal.

ship-speed:
  kind: conflict
  subject: Speed of a ship
  key_words: [at least]
  source: carte1, carte4; p. 13
  pieces: [help/ships]
  published: The rulebook says that leaders may change speed, and omits the type of ship. The cards do the opposite.
  printed: Add the type’s modifier to Speed, for a result of at least {values.slowest_speed}.
  why: The cards carry the figures.

invading-power:
  kind: conflict
  subject: Power used to invade
  key_words: [Invasion]
  source: carte1; p. 8, 15
  pieces: [help/invasion]
  published: Some passages use the power from Weapons, others that from Invasion.
  printed: Use Invasion.
  why: That technology has no other purpose.

invasion-orbits:
  kind: conflict
  subject: Ships that block an invasion
  key_words: [enemy ship]
  source: carte1; p. 14-15
  pieces: [help/invasion]
  published: Any ship in orbit blocks it, or only an enemy’s.
  printed: Only enemy ships do.
  why: The invaders are in orbit themselves.

invasion-example:
  kind: misprint
  subject: Example of an invasion
  key_words: [hit]
  source: p. 15
  published: >-
    Power {figures.power} against an undefended population of {figures.population} leaves resistance {figures.left},
    with {figures.attacks} attacks to go.
  printed: The first attack already lowers resistance, and counts among those {figures.attacks}.
  why: The rule and the picture on that page both say so.
  figures: {population: 6, power: 2, left: 6, attacks: 3}

shared-track:
  kind: ruling
  subject: Unrest and resistance
  key_words: [siege, resistance]
  source: fiche1, fiche2; p. 16
  pieces: [colonies, blank-colonies]
  published: They share a track, with no way to tell their pawns apart.
  printed: Resistance moves to the population track. A siege and unrest may run together, and each ends by its own rule.
  why: Unrest can begin and end during a siege. Resistance is always below the population, so those pawns never meet.

unrest-and-invasion:
  kind: ruling
  subject: Invading a planet in unrest
  key_words: [unrest]
  source: p. 15-16, 23
  pieces: [help/invasion]
  published: A planet in unrest falls to a single hit. Nothing says whether that holds for a capital, or for unrest everywhere.
  printed: It holds for both.
  why: A capital is said to work as a colony does, and unrest everywhere to affect every planet.

siege:
  kind: ruling
  subject: Start and end of an invasion
  key_words: [siege, as its move]
  source: p. 15
  pieces: [help/capture, help/invasion]
  published: Nothing says whether a cruiser may attack as it arrives, or whether resistance recovers.
  printed: >-
    It may. A siege lasts from the first hit until no enemy cruiser is in the planet’s orbit; resistance then
    recovers.
  why: Only a fight is said to delay the attack, and a planet left alone must produce again.

captured-sheet:
  kind: ruling
  subject: A captured colony sheet
  key_words: [swap]
  source: p. 15
  pieces: [help/capture]
  published: The winner takes the sheet away with its pawns, so nothing shows its system or whose ship it is building.
  printed: The winner swaps it, and any ship being built, for their own. The ladder restarts on their rung.
  why: A sheet’s place shows its system, and its colour its owner.

# Colonies

settling-time:
  kind: ruling
  subject: When to settle and grow
  key_words: [ladder, settle]
  source: p. 17-18, 26-27
  pieces: [help/turn, help/settling]
  published: No phase is given for settling or for the ladder.
  printed: >-
    Settle in your go of the movement phase. Ladders advance at the end of the construction phase, even in unrest.
  why: Rivals for a planet need an order of play, and unrest is only said to stop output and building.

transports:
  kind: ruling
  subject: Transports after settling
  key_words: [used up]
  source: p. 11, 17
  pieces: [help/settling]
  published: Nothing says whether settling uses up the transport.
  printed: It does not. The transport stays in orbit.
  why: The rulebook says so wherever a ship is lost.

settling-under-fire:
  kind: ruling
  subject: Settling under an enemy ship
  key_words: [enemy ship]
  source: p. 14, 17
  pieces: [help/settling]
  published: Nothing says whether an enemy ship in orbit prevents settling.
  printed: It does not.
  why: Otherwise a single scout could deny a planet for as long as it stayed.

outposts:
  kind: ruling
  subject: Founding an outpost
  key_words: [outpost]
  source: p. 16-17
  pieces: [help/settling]
  published: Outposts are described, but not how they are founded.
  printed: Settle as usual, and choose an outpost. You may settle it again later, to make it a colony.
  why: Settling is the only published way onto a free planet.

abandoning:
  kind: ruling
  subject: Abandoning a planet
  key_words: [abandon]
  source: p. 16, 25
  pieces: [help/settling, help/shortfall]
  published: >-
    A player who cannot meet their costs gets {figures.gold} gold for each planet, and may settle it again. Nothing
    says which planets qualify.
  printed: >-
    Only a colony gives gold, and whoever settles an abandoned planet pays {values.resettle_gold} gold. An outpost or an
    adapting planet gives nothing, and goes back to being a strip.
  why: Otherwise settling and abandoning would give endless gold, and skip adaptation.
  figures: {gold: 5}

abandoning-time:
  kind: conflict
  subject: When to abandon a planet
  key_words: [abandon]
  source: p. 16, 25, 27
  pieces: [help/shortfall]
  published: A planet is abandoned in the resources phase, or in the upkeep phase.
  printed: In the upkeep phase.
  why: The rule itself and the list of phases both say so.

adaptation:
  kind: conflict
  subject: Adaptation costs
  key_words: [rung]
  source: carte5, fiche1, fiche2; p. 4
  pieces: [help/affinity, colonies]
  published: >-
    The affinity wheel’s example for Ethers fits no other race. Humans are said to like frozen planets, among their
    worst.
  printed: The colony sheets’ ladders, all shown on the help card.
  why: They are complete, and agree with each other.

adaptation-bonuses:
  kind: ruling
  subject: Adaptability bonuses
  key_words: [native]
  source: carte3, carte4
  pieces: [leaders/biologist, events/symbiotic-life]
  published: Biologist and Symbiotic Life show a plus sign, and no lowest cost is given.
  printed: >-
    They lower the cost, on top of the technology, for adapting and for growing. With no cost left, the race counts
    as native.
  why: A bonus should help.

native-growth:
  kind: ruling
  subject: Growth of a native race
  key_words: [native]
  source: fiche1, fiche2; p. 18
  pieces: [colonies, help/affinity]
  published: Growth starts from the race’s rung, but the native race has none.
  printed: It gains {values.growth} population each turn.
  why: That is the fastest the ladder allows.

living-planets:
  kind: ruling
  subject: Living planets
  key_words: [built]
  source: fiche1; p. 17, 19
  pieces: [colonies/living]
  published: The sheet has no ladder and says “without unrest and energy” in icons, yet keeps a building queue.
  printed: >-
    Any race settles at once and gains {values.growth} population each turn. No unrest, no building, and no energy
    even from bonuses.
  why: The sheet gives no means to adapt or to build.

asteroids:
  kind: conflict
  subject: Population of asteroids
  key_words: [population]
  source: fiche1, fiche2; p. 18, 20
  pieces: [colonies, help/settling, help/invasion]
  published: Every population starts at {figures.rulebook}, but the asteroids’ column shows {figures.sheets}.
  printed: >-
    They are settled at once and stay at {tables.sizes.asteroids.population}, with that column’s energy and a
    resistance of {values.outpost_resistance}.
  why: Only then is energy rare on asteroids, as the rulebook says.
  figures: {rulebook: 1, sheets: 0}

giant-habitats:
  kind: conflict
  subject: Habitats on a giant planet
  key_words: [Habitats]
  source: fiche1, fiche2; p. 18
  pieces: [colonies]
  published: Habitats add room for {figures.room}, but a giant already fills the track at {figures.track}.
  printed: Population stops at {tables.sizes.giant.population}.
  why: No energy is given beyond it.
  figures: {room: 2, track: 10}

energy-example:
  kind: misprint
  subject: Example of energy
  key_words: [population]
  source: p. 18-19
  pieces: [colonies/terrestrial]
  published: >-
    A large planet has population {figures.population}, above its limit of {figures.limit}, and the pawn is on the
    wrong track.
  printed: Read energy under the population pawn. Passing {tables.sizes.large.population} there takes Habitats.
  why: The rule beside the example says to use population.
  figures: {population: 10, limit: 8}

energy-dashes:
  kind: ruling
  subject: Dashes in the energy row
  key_words: [missing size, does not exist]
  source: fiche1, fiche2; p. 19
  pieces: [colonies/ocean, colonies/gas]
  published: Ocean and Gas show dashes for missing sizes, where a young colony must read its energy.
  printed: '{tables.planets.ocean.energy.dwarf:+} on Ocean and {tables.planets.gas.energy.dwarf:+} on Gas.'
  why: Population grows without energy, so the colony is not stuck.

energy-trend:
  kind: conflict
  subject: Energy and population
  source: fiche1, fiche2; p. 19
  pieces: [colonies/lava, colonies/ocean, colonies/frozen]
  published: Energy is said to rise with population, Barren aside, but is flat on Lava and Ocean and dips on Frozen.
  printed: The sheets’ figures.
  why: The remark is only a generality.

energy-buildings:
  kind: misprint
  subject: Energy from buildings
  source: fiche1, fiche2; p. 19-20
  pieces: [colonies]
  published: Buildings are said to change energy by {figures.low} or {figures.high}, but none makes any.
  printed: Buildings only use energy.
  why: The note repeats the remark on gold and science.
  figures: {low: 1, high: 4}

energy-shortfall:
  kind: ruling
  subject: Too little energy
  key_words: [no energy]
  source: fiche1, fiche2
  pieces: [colonies]
  published: Buildings can use more energy than their planet makes, and no rule covers it.
  printed: The planet has no energy to spend, and owes none.
  why: The original gives no penalty.

free-ore:
  kind: conflict
  subject: Ore without a mine
  key_words: [mine]
  source: fiche1, fiche2; p. 6, 21-22
  pieces: [colonies]
  published: The rulebook names asteroids and the largest gas planets; the sheets differ.
  printed: The sheets decide, size by size.
  why: The rulebook refers to them, and its worked example fits them.

ore-units:
  kind: ruling
  subject: Counting ore
  key_words: [stored]
  source: civilisation; p. 6, 21-22
  pieces: [civilisation]
  published: Nothing says how much a deposit gives, or whether ore is stored or spent.
  printed: Each open deposit counts as a unit. Ore is neither stored nor spent, and serves every synergy at once.
  why: The ore tracks are too short for a stock.

lab-example:
  kind: misprint
  subject: Example of a Lab
  source: fiche2; p. 20
  pieces: [colonies/terrestrial]
  published: The first terrestrial Lab costs {figures.gold} gold and uses {figures.upkeep} energy.
  printed: >-
    It costs {tables.planets.terrestrial.buildings.science-1.gold} and uses
    {tables.planets.terrestrial.buildings.science-1.upkeep}, as on its sheet.
  why: The example quotes the Ocean sheet.
  figures: {gold: 4, upkeep: 1}

lab-prices:
  kind: ruling
  subject: Odd prices of Labs
  key_words: [price]
  source: fiche1, fiche2
  pieces: [colonies/barren, colonies/terrestrial]
  published: The better Lab is the cheaper on Barren, and no dearer on Terrestrial.
  printed: The published prices are kept.
  why: With them, a full set of buildings costs the same on every type.

lava-asteroids:
  kind: conflict
  subject: Lava asteroids
  source: fiche2; p. 5, 22
  pieces: [colonies/lava]
  published: Science and gold are each {figures.sheet} on the sheet, {figures.picture} in a picture.
  printed: '{tables.planets.lava.sizes.asteroids.science} science and {tables.planets.lava.sizes.asteroids.gold} gold.'
  why: Another picture agrees with the sheet.
  figures: {sheet: 1, picture: 0}

where-to-build:
  kind: misprint
  subject: Where to build
  source: p. 8, 19
  pieces: [strips, colonies]
  published: Buildings and the queue are also placed on planet strips.
  printed: Only colony sheets build.
  why: Strips have no place for either.

building-order:
  kind: ruling
  subject: Order of buildings
  key_words: [building]
  source: p. 20-22
  published: Nothing says whether a higher building needs the lower first.
  printed: It does not.
  why: In the worked example, the better mine opens every deposit by itself.

spaceport-and-habitats:
  kind: ruling
  subject: Spaceport and Habitats
  key_words: [cost in energy]
  source: fiche1, fiche2, rosasse
  pieces: [colonies, infrastructure/spaceport, infrastructure/habitats]
  published: They show no energy cost of their own, and no technology names Habitats.
  printed: >-
    They take {tables.buildings.spaceport.level.energy} and {tables.buildings.habitats.level.energy} energy to
    build. Habitats unlock with level {tables.buildings.habitats.level} buildings.
  why: They stand in those columns of the sheet.

finished-buildings:
  kind: ruling
  subject: Finished buildings
  key_words: [finished building]
  source: p. 15-16
  pieces: [colonies, infrastructure]
  published: No rule says how to mark them.
  printed: Put a pawn on the building’s cell, and return its marker to the supply.
  why: A picture shows pawns there.

finished-projects:
  kind: ruling
  subject: The build queue
  key_words: [project]
  source: p. 19-20, 26-27
  published: Nothing says where a new ship appears, or whether a project can be repeated or cancelled.
  printed: >-
    A ship appears ready, in its planet’s orbit. A planet has each building once at most. A project cannot be
    cancelled.
  why: Each building has a single cell, and only an empty queue may be filled.

more-unrest:
  kind: ruling
  subject: Unrest on top of unrest
  key_words: [unrest]
  source: p. 22-25
  published: Nothing says how spells of unrest combine, or what unrest everywhere spares.
  printed: >-
    They add up, as far as the track goes. A planet that never feels unrest goes on producing, and gold gained in the
    upkeep phase is still received.
  why: Otherwise changing politics in stages would cost less than the route.

# Politics

shared-politics:
  kind: ruling
  subject: Sharing a political system
  key_words: [share]
  source: carte2, carte5; p. 23-24
  pieces: [politics, civilisation]
  published: Each system has a single card, but is not said to be exclusive.
  printed: Players may share a system. Each marks theirs on a track of the civilisation board.
  why: Routes between systems cross, and Anarchy is open to all.

federalism:
  kind: conflict
  subject: Name of Federalism
  source: carte1, carte2; p. 24
  pieces: [politics/federalism, help/politics]
  published: It is both “Fédéralisme” and “Fédération”.
  printed: '{tables.politics.federalism.name}.'
  why: That is the title of its card.

diagonal-arrows:
  kind: ruling
  subject: Diagonal arrows
  key_words: [lines]
  source: carte1
  pieces: [help/politics]
  published: Their ends stop short of any system.
  printed: They join Capitalism to Republic, and Federalism to Anarchy.
  why: That is where they point.

cheapest-route:
  kind: conflict
  subject: Capitalism to Federalism
  key_words: [cheapest route]
  source: carte1; p. 24
  pieces: [help/politics]
  published: The direct arrow costs {figures.direct}, the way through Republic {figures.detour}.
  printed: Every arrow is kept. Pay for the cheapest route.
  why: The rulebook imposes no route.
  figures: {direct: 5, detour: 4}

entering-anarchy:
  kind: conflict
  subject: Entering Anarchy
  key_words: [pass through]
  source: carte1; p. 24
  pieces: [help/politics, politics/anarchy]
  published: It is free from anywhere, yet its arrows cost {figures.arrows} either way.
  printed: >-
    Entering costs {values.anarchy_unrest}; the arrows are for leaving. A route passes through it only if you adopt
    it, losses and all.
  why: Otherwise it would be a free short cut.
  figures: {arrows: 2}

anarchy:
  kind: ruling
  subject: Living in Anarchy
  key_words: [Anarchy, must change]
  source: carte2
  pieces: [politics/anarchy]
  published: The card says “{figures.limit}” at most, destroys all ships, and may mean more energy or no more.
  printed: >-
    You lose your own ships, finished or not, and make no energy. After {tables.politics.anarchy.turns}
    {tables.politics.anarchy.turns|turn|turns} you must leave, at the usual cost.
  why: The rulebook calls its conditions drastic.
  figures: {limit: 5T}

communism:
  kind: conflict
  subject: Unrest under Communism
  key_words: [Communism]
  source: carte2; p. 24
  pieces: [politics/communism]
  published: The card says no unrest, but adopting it costs {figures.example} turns in an example.
  printed: The change is paid in full. Immunity starts afterwards, and ends when you change again.
  why: Otherwise the arrows that lead to it would mean nothing.
  figures: {example: 9}

capitalism:
  kind: ruling
  subject: The capital under Capitalism
  key_words: [negative upkeep]
  source: carte2
  pieces: [politics/capitalism]
  published: Its upkeep is {figures.upkeep}, with no explanation.
  printed: You receive that gold instead of paying it.
  why: A negative cost is a gain.
  figures: {upkeep: -1}

multipliers:
  kind: ruling
  subject: Multiplied resources
  key_words: [multipl]
  source: carte2
  pieces: [politics/capitalism, politics/communism, politics/democrature]
  published: Capitalism, Communism and Democrature multiply a resource, without saying what counts.
  printed: Multiply the turn’s output, bonuses included, before upkeep. Never multiply the stock.
  why: A multiplied stock would win within a few turns.

surplus-gold:
  kind: ruling
  subject: Surplus gold
  key_words: [surplus]
  source: carte2, carte5
  pieces: [politics/technocracy, politics/nationalism]
  published: Technocracy and Nationalism convert surplus gold, but neither surplus nor rate is defined.
  printed: >-
    The surplus is the turn’s gold income, less all that was paid in that turn. It converts unit for unit, unless the
    player is bankrupt.
    Nationalism’s energy goes to the capital’s queue at once.
  why: That sum is always still in stock. Nationalism’s card shows energy on the capital’s line.

political-limits:
  kind: ruling
  subject: Limits of Republic and Federalism
  key_words: [limit]
  source: carte2
  pieces: [politics/republic, politics/federalism]
  published: Nothing says whether the capital counts as a colony, or when the limits apply.
  printed: >-
    It does not count. Meet the limits to adopt either. Republic also counts what is unfinished, and blocks growth
    past its limits: a planet captured beyond them becomes an outpost.
  why: The cards list the capital apart from colonies. This way, a Republic is never over its limits.

# Leaders and events

opportunist:
  kind: ruling
  subject: Opportunist
  key_words: [switch]
  source: carte4
  pieces: [leaders/opportunist]
  published: The card may give a choice of bonus or all of them, and does not say where energy goes.
  printed: Only the chosen bonus applies, and it is switched in the resources phase. Energy goes to the capital.
  why: The icons are joined by “or”.

opportunist-unrest:
  kind: conflict
  subject: Unrest everywhere
  source: carte4; p. 23
  pieces: [leaders/opportunist]
  published: Only a change of politics is said to cause it, but the Opportunist does too.
  printed: The card is an exception.
  why: Its text is explicit.

geologist:
  kind: ruling
  subject: Geologist
  key_words: [Geologist]
  source: carte4
  pieces: [leaders/geologist]
  published: The card shows a bonus of {figures.bonus} ore, but speaks of a “second” unit of an ore already held.
  printed: The bonus adds to an ore of your choice, however much of it you have.
  why: Research and mines should never take a leader’s bonus away.
  figures: {bonus: 1}

leaders:
  kind: ruling
  subject: Other leaders
  key_words: [leader, Explorer]
  source: carte4, carte5
  pieces: [leaders/scientist, leaders/biologist, leaders/financier, leaders/industrialist, leaders/fighter,
           leaders/explorer, leaders/guardian, leaders/diplomat]
  published: Most bonuses are a figure and an icon, with little on when or where they apply.
  printed: >-
    Resources come each turn; the Industrialist’s only on producing planets. The Fighter’s energy is a cruiser’s
    price. The Explorer adds points, not levels, and alone reveals only stars. The Diplomat
    shortens all unrest. Bonuses count on top of synergies.
  why: These are the plainest meanings of the icons.

events:
  kind: ruling
  subject: Targets of events
  key_words: [event]
  source: carte3, carte5
  pieces: [events]
  published: No event says how long it lasts, and few name a target.
  printed: Each card states them. Neutron Star lasts a move, Unexpected Help a turn, and Symbiotic Life for good.
  why: They follow each card’s title and story.
