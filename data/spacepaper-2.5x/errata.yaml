# Where the original contradicts itself or is silent, and what this edition does about it.
#   kind     misprint: one right answer. conflict: published statements disagree, and one was chosen.
#            ruling: the original is silent, so the meaning is this edition's, not the author's.
#   source   The original's sheets, by file name, and the pages of its rulebook.
#   pieces   The components or pieces that it concerns. A proof shows it beside them.
#   figures  Published figures, which never change. Current ones come from the other tables.
#   key_words  Words, or their beginnings. A sentence that cites the erratum must have one of them.

# Components

players:
  kind: conflict
  subject: Number of players
  source: p. 4, 5, 35
  pieces: [galaxy, score]
  published: The game is for {figures.fewest} to {figures.most}, but the contents are listed for {figures.contents}, and set-up mentions a lone player.
  printed: It is for {game.players.min} to {game.players.max} players.
  why: Tile sets and starting advantage go no further, and there is no solo rule.
  figures: {fewest: 2, most: 4, contents: 5}

ship-markers:
  kind: conflict
  subject: Ship markers
  source: civilisation; p. 5
  pieces: [ships]
  published: The rulebook lists {figures.rulebook}; the sheets make {figures.sheets}.
  printed: '{values.ship_markers} in all: a full set for each civilisation.'
  why: The lower figure counts only the sets in use at a full table.
  figures: {rulebook: 84, sheets: 126}

marker-faces:
  kind: misprint
  subject: Faces of ship markers
  source: civilisation; p. 36, 37
  pieces: [ships]
  published: Markers are flipped, but folding the sheet backs fighters with cruisers. Nothing says which face means moved.
  printed: Each marker folds onto its own back. Solid is ready; outlined has moved.
  why: The earlier edition greys out a ship that has moved.

infrastructure-sheets:
  kind: conflict
  subject: Infrastructure sheets
  source: fiche5; p. 5, 39
  pieces: [infrastructure]
  published: The rulebook lists {figures.rulebook}; its print plan makes {figures.plan}.
  printed: '{values.infrastructure_sheets} sheets in a full copy.'
  why: An abandoned colony keeps its sheet, so every planet may need its own.
  figures: {rulebook: 16, plan: 18}

pawns:
  kind: conflict
  subject: Pawns
  key_words: [pawn]
  source: p. 5, 35, 36
  published: The rulebook lists {figures.colour} of each colour, but a full large colony alone takes more than that.
  printed: '{values.player_pawns} for each player, and {values.neutral_pawns} neutral. They are not a limit.'
  why: Every track, building and energy line needs a pawn.
  figures: {colour: 20}

zero-cells:
  kind: misprint
  subject: Tracks with no start
  source: civilisation, fiche1-3, ressources1, ressources2; p. 27, 33
  pieces: [civilisation, colonies, minerals, strategic]
  published: >-
    A new colony has no population, the first player no advantage, and a production or a reserve may be empty. None of these
    tracks has a cell for that.
  printed: Each of them has that cell.
  why: The pawn needs a place to stand.

reminders:
  kind: ruling
  subject: Reminders for the turn
  key_words: [neutral pawn]
  source: civilisation, fiche5; p. 28, 37
  pieces: [civilisation, infrastructure]
  published: No piece shows who has passed or traded, or how much energy has gone into a ship.
  printed: Neutral pawns mark these on the civilisation board and the infrastructure sheet, until the next income.
  why: A turn can go round the table many times.

print-plan:
  kind: misprint
  subject: Print plan
  source: p. 39
  published: Its page numbers give the galaxy a page too many and the civilisations a page too few, and it omits the score sheet.
  printed: The print guide lists every sheet.
  why: The layout depends on the paper and the number of players.

small-markers:
  kind: ruling
  subject: Pirate and small markers
  key_words: [small markers, no part]
  source: fin2
  pieces: [pirate, markers]
  published: They are on a sheet, but in no list and no rule.
  printed: They are printed, and take no part in the game.
  why: Players may want them for rules of their own.

elysium:
  kind: misprint
  subject: Name of the large volcanic planet
  source: fiche3, plateau, civilisation3
  pieces: [colonies/elysium, galaxy, civilisation@vulcans]
  published: Its colony sheet says Elyseum; the galaxy board and the Vulcans’ board say Elysium.
  printed: '{tables.planets.elysium.name} everywhere.'
  why: Most of the sheets agree.

names:
  kind: conflict
  subject: Names
  source: civilisation, fiche5, victoire; p. 4, 7, 11, 20, 34
  pieces: [civilisation, infrastructure, victories/mining, ships/colony-ship]
  published: >-
    Steel is also called metal, and a colony ship a transport. The Humans are Terriens on their board, and Humains in their
    portrait. The introduction forgets the Brachiès, and some sheets misspell Expansion and Mining.
  printed: '{tables.goods.steel.name}, {tables.ships.colony-ship.name} and so on: a single name for each thing.'
  why: A second name suggests a second thing.

# Set-up and civilisations

race-portraits:
  kind: conflict
  subject: Portraits of the races
  source: civilisation, fin2; p. 7-9
  pieces: [civilisation]
  published: The portraits, and the picture of a game laid out, differ from the sheets on home worlds, stocks and some cards and tiles.
  printed: The figures of the sheets.
  why: The portraits are story, and the picture shows earlier pieces.

native-emblem:
  kind: ruling
  subject: The emblem on a colony sheet
  key_words: [emblem]
  source: fiche1-3, plateau
  pieces: [colonies]
  published: Each type of planet carries a race’s emblem, which no rule explains.
  printed: It shows which race comes from that type of planet, and has no effect.
  why: The emblems match the home worlds of the portraits, and any race may settle any free planet.

first-habitat:
  kind: conflict
  subject: The capital’s habitat
  key_words: [habitat]
  source: fiche5; p. 9, 35
  pieces: [infrastructure]
  published: Set-up puts it in column {figures.rulebook}, which a small planet cannot use. The picture has column {figures.picture}.
  printed: It goes on the first habitat slot.
  why: The Mechas start on a small planet.
  figures: {rulebook: 1, picture: 0}

capital-bonus:
  kind: ruling
  subject: Colonisation bonus at set-up
  key_words: [colonisation bonus]
  source: civilisation1; p. 28, 35
  pieces: [civilisation@humans]
  published: Humans start with enough Affinity for the bonus, and nothing says whether their capital earns it.
  printed: No capital earns it at set-up.
  why: The picture of a game laid out adds no steel to their stock.

vulcan-advantage:
  kind: ruling
  subject: The Vulcans’ advantage
  key_words: [advantage]
  source: civilisation3; p. 15
  pieces: [civilisation@vulcans]
  published: Their board shows advantage {figures.factor:x}, with no age and no explanation.
  printed: >-
    All the advantage that they gain is {tables.civilisations.vulcans.advantage_factor:x}, at set-up too.
    Nobody holds more than {values.advantage_track}.
  why: It stands in place of the other races’ income and free ships.
  figures: {factor: 2}

first-player:
  kind: ruling
  subject: Who starts each turn
  key_words: [first player]
  source: p. 35, 37
  published: The “active player” acts first, and is never named.
  printed: The first player starts every turn.
  why: Nothing passes the lead on, and the others are given advantage at set-up.

# A new age

first-age:
  kind: misprint
  subject: Name of the first age
  source: fin1; p. 11, 31
  pieces: [ages]
  published: The chapter on resources calls it Prelude, which is the second.
  printed: '{tables.ages.dawn.name}. Science can be produced from the start.'
  why: The table of ages and its own chapter agree.

turn-gauge:
  kind: conflict
  subject: Turn gauge
  source: fin1; p. 36
  pieces: [ages]
  published: Apogee lasts {figures.turns} turns, but the gauge ends at {figures.gauge}. Nothing marks the current age.
  printed: A gauge to {values.turn_gauge}, and a place for a pawn on each age.
  why: The longest age must fit.
  figures: {turns: 15, gauge: 10}

age-effects:
  kind: conflict
  subject: How long an age’s effects last
  key_words: [effects]
  source: fin1; p. 31, 36
  pieces: [ages]
  published: Only the shaded effects are said to end with their age, and later all of them.
  printed: All end with their age. What was gained is kept.
  why: Otherwise the boom of Apogee would last through Decline.

age-income:
  kind: ruling
  subject: Meaning of an age’s effects
  key_words: [income, begins, factor on Speed]
  source: fin1; p. 31
  pieces: [ages]
  published: The effects on science, culture and technology are a figure and an icon.
  printed: >-
    Those on science and culture change each income of the age, even with no production. The technology is a free level as
    {tables.ages.prelude.name} begins. A factor on Speed or Range applies to the value, not the level.
  why: These are the plainest meanings of the icons.

twilight-politics:
  kind: conflict
  subject: Politics in the last age
  source: fin1; p. 31
  pieces: [ages]
  published: The rulebook’s example has {figures.example:+}; the table has {figures.table:+}.
  printed: 'Politics is at {tables.ages.twilight.modifies.politics.add:+} in {tables.ages.twilight.name}.'
  why: The example fits the age before.
  figures: {example: -2, table: -3}

level-in-use:
  kind: ruling
  subject: Adding up changes to a level
  key_words: [counts as]
  source: fin1, plateau; p. 21, 31
  pieces: [ages, galaxy]
  published: Ages and systems both change levels, with no order and no bounds.
  printed: Add the changes up. The result may pass the top level, but never falls below the lowest. A figure that an age sets is final.
  why: A negative level has no meaning on any board.

# Income

production:
  kind: conflict
  subject: Where production is kept
  key_words: [resource board]
  source: ressources1, ressources2; p. 16, 36
  pieces: [minerals, strategic]
  published: Income is read from the civilisation board, which has no such track. The reserve’s track of units is never mentioned.
  printed: Production and reserves are on the resource boards. A reserve is its units plus its boxes.
  why: That is how the boards are drawn.

production-track:
  kind: ruling
  subject: The production tracks
  key_words: [last cell]
  source: ressources1, ressources2; p. 16
  pieces: [minerals, strategic]
  published: They end at {figures.end}. Nothing says what lies beyond, or whether bonuses are marked on them.
  printed: They count colonies alone. Past the end, leave the pawn there and count on with another.
  why: No rule limits production, and bonuses come and go.
  figures: {end: 24}

race-income:
  kind: conflict
  subject: A civilisation’s income
  key_words: [civilisation’s bonus]
  source: civilisation, fin1, rosasse; p. 11, 15
  pieces: [civilisation]
  published: The bonus is called recurring, and elsewhere a single gain. The list of sources of science omits ages and rewards.
  printed: It comes at every income of the ages shown. Science printed on any board is gained too.
  why: The chapter that defines the bonus says so.

bars:
  kind: ruling
  subject: Mineral bars
  key_words: [bar, cap]
  source: fiche1-3; p. 15, 27
  pieces: [colonies, colony-aid]
  published: The bars of a colony sheet are never explained.
  printed: >-
    A mineral yields as much as the population, up to its bar and the civilisation’s cap. Powered mines add to that,
    even where there is no bar.
  why: The bars lie under the population columns, and mines are said to pass the cap.

long-bars:
  kind: conflict
  subject: Bars beyond the population limit
  source: fiche1, fiche2; p. 17
  pieces: [colonies/autosyx, colonies/ellya, colonies/iris, colonies/mollis, colonies/lowa-a, colonies/lowa-b]
  published: Autosyx, Ellya, Iris, Mollis, Lowa-A and Lowa-B each have a bar that their population cannot fill.
  printed: The sheets draw each bar only as far as the planet’s population can go.
  why: The last cell could never yield anything.

odd-energy:
  kind: ruling
  subject: Uneven energy
  source: fiche1-3
  pieces: [colonies/mollis, colonies/elyion-3]
  published: Mollis has {figures.mollis} and Elyion III has {figures.elyion}, where most small planets have {figures.usual}.
  printed: They stay as published.
  why: Elyion III matches the Mechas’ other capital, and this edition leaves the balance alone.
  figures: {mollis: 2, elyion: 5, usual: 3}

# Changing political system

system-names:
  kind: ruling
  subject: Names of the political systems
  key_words: [name]
  source: plateau; p. 20
  pieces: [galaxy, technology]
  published: The board has only symbols. The earlier edition gives some of them other names.
  printed: Each tendency is named from its lowest system up, in the rulebook’s order.
  why: Levels and bonuses do not depend on the names.

anarchy:
  kind: conflict
  subject: Leaving Anarchy
  key_words: [enter any]
  source: plateau; p. 20, 21, 35
  pieces: [galaxy]
  published: Going up keeps the tendency, and Anarchy is drawn in every column but belongs to none.
  printed: Any tendency can be entered from {tables.politics.anarchy.name}.
  why: Set-up names no column.

colony-limits:
  kind: conflict
  subject: Colony limits
  key_words: [colony limit]
  source: plateau; p. 20
  pieces: [galaxy]
  published: The rulebook counts the capital as Anarchy’s colony; the board gives capital and colonies different icons.
  printed: A limit does not count the capital.
  why: Otherwise Dictatorship would give nothing over Anarchy.

system-steps:
  kind: ruling
  subject: Steps between systems
  key_words: [skip levels, go down]
  source: plateau; p. 21, 22
  pieces: [galaxy]
  published: A change goes up or down, by no stated distance. An age may force a player down, to no stated system.
  printed: You may skip levels, but not go sideways. When forced down, choose any system that your level in use allows.
  why: The only stated condition is the Politics level.

political-bonuses:
  kind: ruling
  subject: Political bonuses
  key_words: [bonus, rewards]
  source: plateau; p. 21
  pieces: [galaxy]
  published: Each is a figure and an icon.
  printed: >-
    The {tables.ranks.2.bonus:+} comes at each income, in the tendency’s mineral, for the whole civilisation. Military
    power and Affinity are added to the level in use, and earn no reward. Bonuses add up along a tendency; limits do not.
  why: The effects of ages work the same way.

transformed-energy:
  kind: ruling
  subject: Transformed energy
  key_words: [energy]
  source: plateau
  pieces: [galaxy]
  published: The highest systems show energy and the word “transformed”, with no product and no rate.
  printed: At income, each spare point of energy gives {tables.ranks.5.bonus} of the tendency’s mineral, and stays spare.
  why: This is a guess, modelled on the lower bonus.

# Moving and fighting

speed:
  kind: conflict
  subject: Speed
  key_words: [Speed]
  source: rosasse; p. 18
  pieces: [technology, galaxy]
  published: The example takes level {figures.level} itself as the speed, but the board gives that level a value of {figures.value}.
  printed: Multiply the board’s value by the ship’s factor, and round up to a whole number.
  why: Otherwise most civilisations would start unable to move.
  figures: {level: 4, value: 5}

out-of-range:
  kind: ruling
  subject: Ships out of range
  key_words: [range]
  source: p. 19, 29
  published: A ship may not go beyond its Range, but a lost colony or a new age can leave it there.
  printed: It stays in play. Until it is within range, each segment that it moves must bring it nearer to a colony of yours.
  why: The rule limits moves, and destroys nothing.

rival-colonies:
  kind: ruling
  subject: Ships at a rival’s colony
  key_words: [rival]
  source: p. 20, 27
  published: Only ships that stay on the same stop fight. There is no rule for passing them, or for attacking a colony.
  printed: >-
    Ships may pass rivals, and stay at a rival’s colony, which they cannot harm. A new ship that appears among rival ships
    attacks them.
  why: This adds no invasion. Armed ships can still hold a stop against a ship that is too slow to pass.

unarmed:
  kind: ruling
  subject: Unarmed ships
  key_words: [unarmed]
  source: rosasse, fin1; p. 20, 25
  pieces: [formation]
  published: Rivals on the same stop must fight, but most races start with no Military power, and nobody has any in the first age.
  printed: >-
    Such ships do no damage. Nobody withdraws from an unarmed defender: both sides share the stop, and may move on or
    colonise. Whoever arrives there fights each rival in turn.
  why: Otherwise a single fighter that cannot fire would close a route or a planet.

cruiser-power:
  kind: conflict
  subject: Power of a cruiser
  source: plateau; p. 19, 25
  pieces: [galaxy, formation]
  published: An example has {figures.example:x}; the ship table and the combat example have {figures.table:x}.
  printed: 'Its power is {tables.ships.cruiser.power:x}.'
  why: Most of the sources agree.
  figures: {example: 2, table: 1}

colony-ship-power:
  kind: conflict
  subject: Power of a colony ship
  key_words: [Military power]
  source: plateau; p. 18
  pieces: [galaxy, formation]
  published: The rulebook says that it has no firepower; the ship table gives {figures.table:x}.
  printed: 'Its power is {tables.ships.colony-ship.power:x}, in attack and in defence.'
  why: The table gives a figure, and it is a small share.
  figures: {table: 0.25}

initiative:
  kind: ruling
  subject: Initiative
  key_words: [initiative, fires first]
  source: combats; p. 24
  pieces: [formation]
  published: Ties are not settled, and a total can pass the end of the board’s scale.
  printed: Mark the card’s figure, then add {values.initiative.defender} for the defender, who also wins a tie.
  why: The scale fits the cards exactly, and the rules favour the defender.

fight-order:
  kind: ruling
  subject: Before and after a fight
  key_words: [attacker first, built again]
  source: p. 18, 24, 25
  pieces: [tiles/manoeuvre, tiles/great-manoeuvre]
  published: Nothing says who places ships first, whether damage lasts, or whether ships that leave the game can be rebuilt.
  printed: >-
    Tiles are played as the tactics are revealed. The attacker plays a tile and places ships first. Damage ends with the fight.
    Lost ships and tactic cards can be used again.
  why: The rules favour the defender, and no piece records damage between fights.

defensive-rows:
  kind: misprint
  subject: Defensive rows
  source: combats; p. 24
  pieces: [formation]
  published: Row {figures.row} is called both offensive and defensive.
  printed: The defensive rows are {tables.formation.s3.name} and {tables.formation.s4.name}.
  why: The board’s shares say so.
  figures: {row: S2}

combat-sums:
  kind: ruling
  subject: Sums in a fight
  key_words: [round, damage]
  source: combats; p. 24-26
  pieces: [formation]
  published: The example applies the tactic’s bonus to attack alone, and no rule rounds a fraction.
  printed: >-
    The bonus multiplies the ships’ power, in attack and defence; then each slot adds Shields. Round a slot’s attack and
    defence up, once, at the end. Excess damage is lost.
  why: The rule gives the bonus to both, and speed rounds up too.

no-defence:
  kind: conflict
  subject: Slots with no defence
  key_words: [no defence]
  source: combats; p. 25
  pieces: [formation]
  published: A slot with no defence left is destroyed, but the front row starts so unless it has Shields.
  printed: A slot is destroyed only when a shot that does damage leaves it with no defence.
  why: Otherwise Assault and Kamikaze would lose their ships before firing.

special-tactics:
  kind: ruling
  subject: Special tactics
  key_words: [tactics]
  source: engagement, fin2; p. 26
  pieces: [tactics/focused-fire, tactics/escort]
  published: Their texts are a few words, which players are left to interpret.
  printed: >-
    {tables.tactics.focused-fire.name} sends every shot at the same slot, and stops if it is destroyed.
    {tables.tactics.escort.name} allows a single ship in {tables.tactics.escort.escorted.row.name}.
    A dash is printed as a bonus that changes nothing.
  why: These stay closest to the cards’ words.

retreat:
  kind: ruling
  subject: Who retreats
  key_words: [retreat]
  source: fin2; p. 25, 26
  pieces: [tactics/retreat]
  published: The card says only that the fight lasts a single round.
  printed: The attacker has a single shot. Then the defender’s ships withdraw, along any route, and the attacker stays.
  why: Otherwise the card would drive off the attacker, and a pair of fighters could hold a stop against any fleet.

formation-aids:
  kind: ruling
  subject: Tracks of the formation board
  key_words: [tracks, boxes]
  source: combats; p. 18
  pieces: [formation]
  published: No rule mentions them. Each ship’s track ends at {figures.track}, whatever its limit. Pawns mark the slots that have fired, and count their defence.
  printed: >-
    The tracks are reminders, and change no rule. Each ship’s track ends at its limit. Each slot has boxes in which to write
    its attack and defence.
  why: The scales match the tactic cards, and a slot’s defence can run to dozens of pawns.
  figures: {track: 9}

withdrawal:
  kind: ruling
  subject: When both sides survive
  key_words: [withdraw]
  source: p. 20, 26
  pieces: [formation]
  published: Rivals on the same stop must fight, but a fight can end with both still there.
  printed: >-
    An attacker who has not won withdraws {values.withdrawal} {values.withdrawal|segment|segments} the way they came, and
    further, away from the fight, if a rival’s ships are there. At a dead end, they share the stop without a fight. A new
    ship withdraws along any route. A withdrawal ignores Range.
  why: Otherwise the fight would start again at once.

# Building and colonising

colony-ship:
  kind: ruling
  subject: Founding a colony
  key_words: [used up]
  source: p. 18, 27
  pieces: [civilisation]
  published: Nothing says what becomes of the colony ship.
  printed: It is used up, and its marker can be built again. It may colonise after moving.
  why: Otherwise a single ship could settle every planet.

lost-colonies:
  kind: ruling
  subject: Lost colonies
  key_words: [capital, unfinished, column]
  source: p. 29, 30
  published: A rival who takes over an abandoned colony keeps its buildings, but not its population. Capitals are not mentioned.
  printed: >-
    The rival removes the habitats and keeps the rest, each of which works once the population reaches its column, but
    counts at once for the final points. An
    unfinished ship is lost with its colony. A capital is never sold or abandoned.
  why: Population equals habitats, and even Anarchy keeps its capital.

resettling:
  kind: ruling
  subject: Settling a planet again
  key_words: [held before]
  source: fin1, fiche4; p. 28, 30
  pieces: [score]
  published: The colonisation bonus is for a new planet. Nothing says whether settling a planet again scores.
  printed: A planet that you have held before, and sold or abandoned, gives you no points for founding and no bonus.
  why: Otherwise a player could give up and found the same colony over and over, scoring each time.

population:
  kind: conflict
  subject: Population
  key_words: [habitats]
  source: fiche5; p. 9, 27, 35
  pieces: [infrastructure]
  published: Population is said to be habitats minus {figures.less}, but a capital starts with as much population as habitats.
  printed: Population equals the number of habitats.
  why: Otherwise a new colony could never build its second habitat.
  figures: {less: 1}

any-mineral:
  kind: ruling
  subject: Paying a price
  key_words: [any mineral, every amount]
  source: fin1; p. 31, 32
  pieces: [ages]
  published: Nothing says whether “any mineral” may be mixed, or whether both amounts in a cell are due.
  printed: Pay every amount in the cell. Minerals of your choice may be mixed.
  why: The question mark is called a joker.

slot-order:
  kind: ruling
  subject: Order of building
  key_words: [leftmost]
  source: fiche5; p. 23, 29
  pieces: [infrastructure, colony-aid]
  published: A slot asks only for population, yet the major tile needs every entertainment building.
  printed: Fill each row from the left.
  why: The major tile then always comes last.

power-plant-price:
  kind: conflict
  subject: First age for power plants
  source: fin1, fiche5; p. 28
  pieces: [ages, infrastructure]
  published: >-
    They are allowed from the start, but the table of ages first gave them no price before Expansion. Its last revision
    has {figures.steel} steel and {figures.uranium} uranium.
  printed: >-
    From {tables.buildings.power-plant.from_age.name}, at {tables.ages.dawn.prices.power-plant.steel} steel and
    {tables.ages.dawn.prices.power-plant.uranium} uranium.
  why: That revision is the author’s last word.
  figures: {steel: 4, uranium: 8}

power-plant-line:
  kind: conflict
  subject: Powering power plants
  key_words: [power plants]
  source: fiche1-3, fiche5; p. 28, 29
  pieces: [infrastructure]
  published: They need a powered line, but a full large planet has no energy to start it.
  printed: Power plants need no line.
  why: Otherwise a medium planet’s only plant would do no more than feed itself.

line-energy:
  kind: ruling
  subject: Energy for a line
  key_words: [socket]
  source: fiche5; p. 29
  pieces: [infrastructure, colony-aid]
  published: No amount is given.
  printed: A line takes {values.line_energy} energy, however many buildings it serves.
  why: Each line has a single socket.

spare-energy:
  kind: ruling
  subject: When energy is used
  key_words: [energy, lines, once a turn]
  source: p. 28, 29, 37
  pieces: [infrastructure]
  published: Energy feeds lines or ships, but switching a line is in no list of actions.
  printed: >-
    Each point serves once a turn, and is never stored. Powering a line is free. Lines are switched off by choice only
    just before income. A new power plant’s energy is spare at once, and energy spent on a ship never puts out a line.
  why: Otherwise the same energy could feed a line and a ship.

last-laboratory:
  kind: conflict
  subject: The last laboratory
  source: fiche5; p. 29
  pieces: [infrastructure]
  published: A line serves every building of its kind, but this laboratory stands among the habitats, with no wire.
  printed: It is on the laboratories’ line.
  why: Its own row had no room left.

ship-building:
  kind: conflict
  subject: Building ships
  key_words: [shipyard]
  source: plateau; p. 15, 19, 28, 37
  pieces: [galaxy, infrastructure]
  published: The rulebook prices ships in minerals, and points to a track and a rule that do not exist. The ship table adds energy.
  printed: Pay the minerals, then the colony’s spare energy, over as many turns as it takes. Its shipyard counts this, for a single ship at a time.
  why: This uses every printed figure, and an action is said to continue a ship.

ship-progress:
  kind: ruling
  subject: Going on with a ship
  key_words: [go on with a ship]
  source: p. 37
  pieces: [civilisation]
  published: Going on with a ship is an action, and nothing says that it must achieve anything.
  printed: It must spend some energy. Starting a ship need not.
  why: Otherwise players could put off passing for ever, and the turn would never end.

unfinished-ships:
  kind: ruling
  subject: Unfinished and free ships
  key_words: [unfinished, built]
  source: fiche4, victoire; p. 37
  pieces: [tiles/shipwright, tiles/great-shipwright, tiles/free-fighter, tiles/free-colony-ship, victories/military]
  published: Nothing says when a ship counts as built, or whether work on it can be given up.
  printed: >-
    A ship is built when it leaves the shipyard. Until then it only takes up a marker, and may be scrapped for nothing. A free
    ship is not built.
  why: Otherwise starting and scrapping ships would score.

affinity:
  kind: ruling
  subject: Affinity
  key_words: [optional rule]
  source: fin2, rosasse; p. 14, 28
  pieces: [affinities, technology]
  published: It is said to speed growth, and has a table, but its only rule is the colonisation bonus.
  printed: >-
    It gives that bonus and its rewards. As an optional rule of this edition, add the table’s figure to your Affinity
    when you found a colony: a positive sum is that many free habitats, within the planet’s limit.
  why: The option fits the table and the promise of automatic habitats.

affinity-shade:
  kind: misprint
  subject: Humans on volcanic planets
  source: fin2
  pieces: [affinities]
  published: The figure is {figures.figure:+}, in the pale grey of {figures.shade:+}.
  printed: 'Their affinity is {tables.types.lava.affinity.humans:+}.'
  why: It keeps the table symmetric.
  figures: {figure: -4, shade: -5}

# Evolution tiles

tile-band:
  kind: misprint
  subject: Mark of a permanent tile
  source: fiche4; p. 23
  pieces: [tiles/shipwright, tiles/settler, tiles/scholar, tiles/great-shipwright, tiles/great-settler, tiles/great-scholar]
  published: The rulebook puts the band at the bottom; the tiles have it at the top.
  printed: The tiles that score points are the permanent ones.
  why: On the uncut sheet, a band belongs to the tile below it.

tiles:
  kind: ruling
  subject: Effects of tiles
  key_words: [tile]
  source: fiche4; p. 23
  pieces: [tiles]
  published: Tiles have figures and icons, and none is explained.
  printed: >-
    You choose your tile. Its words are this edition’s. A permanent tile scores what you do after taking it. A combat tile replaces
    the tactic’s bonus and initiative, not its rows. A political tile may be used at any time, and does not count as passing,
    but you need the level.
  why: These are the plainest meanings of the icons and timing marks.

tile-limits:
  kind: ruling
  subject: Limits on tiles that score
  key_words: [copy, copies, add up, tile scores]
  source: fiche4; p. 19, 23
  pieces: [tiles/shipwright, tiles/settler, tiles/scholar, tiles/great-shipwright, tiles/great-settler, tiles/great-scholar]
  published: Nothing says whether copies of a tile add up, or whether a ship that has scored may be sold and built again.
  printed: >-
    You may hold {values.tile_copies} {values.tile_copies|copy|copies} of each permanent tile. A normal and a major tile add up.
    A tile scores at most {values.scored_ships} ships in a game, as many as you have markers.
  why: Otherwise building fighters, and selling or losing them, would score more than all the rest of the game.

range-tile:
  kind: ruling
  subject: The Range tile
  key_words: [free move]
  source: fiche4
  pieces: [tiles/jump]
  published: It shows the Range icon and {figures.amount}, and is used at once.
  printed: A free move of up to {tables.tiles.jump.amount} {tables.tiles.jump.amount|segment|segments}, within range, that flips no marker.
  why: A lasting gain would have the permanent mark. This is the least certain of the tiles.
  figures: {amount: 8}

# Research, senate, trade and sales

rewards:
  kind: ruling
  subject: Figures on the technology board
  key_words: [reward, free ship, marker left]
  source: rosasse; p. 13
  pieces: [technology]
  published: Its black and grey figures are not explained.
  printed: >-
    The grey ones are values, here in large figures. The black ones are rewards, here on a shaded strip, gained once on
    reaching the level. Free ships appear at any of your colonies, within your limits.
  why: Only Speed and Range have grey figures, at every level.

senate:
  kind: ruling
  subject: Decrees and resolutions
  key_words: [temple]
  source: rosasse; p. 22, 33, 34
  pieces: [market]
  published: They have numbers and icons, and only the market’s decree is explained.
  printed: >-
    Their names and other effects are this edition’s. A decree is used once an age, by whoever pays first. A resolution
    binds everyone.
  why: Each has a single box, and a resolution is said to force a rival’s system down.

skipped-age:
  kind: ruling
  subject: A skipped age
  key_words: [skipped]
  source: rosasse, fin1
  pieces: [market]
  published: A resolution shows an age, crossed out.
  printed: >-
    It must be bought before that age begins. The age then has no turns, effects, income, points or award. The other ages’
    awards and the victory cards are unchanged.
  why: An award for an age that nobody played would repeat the last.

free-buildings:
  kind: ruling
  subject: Free buildings
  key_words: [free building, earns its points]
  source: rosasse, fiche4, decompte
  pieces: [market, tiles/free-habitat]
  published: A decree and a tile each show a building, with no conditions. The score sheet has tile points in ages that have no tiles.
  printed: Only the price is waived. The building needs its age and its slot, and earns its points and its tile.
  why: Nothing lifts the other rules of building.

banned-systems:
  kind: ruling
  subject: Banned systems
  key_words: [bans]
  source: rosasse; p. 21, 22
  pieces: [market]
  published: A resolution forces players out of their system, without saying into which.
  printed: Each of them goes down at once to any lower system that is not banned.
  why: The rulebook treats it as going down, which may change tendency.

trade-order:
  kind: conflict
  subject: When market pawns move
  key_words: [pawns]
  source: rosasse; p. 34
  pieces: [market]
  published: The first example moves them after the trade. The second moves a pawn first, yet uses its old value.
  printed: Trade at the current values, then move both pawns.
  why: Both published results then hold.

trade-limit:
  kind: ruling
  subject: Limits of a trade
  key_words: [give, take]
  source: rosasse; p. 34
  pieces: [market]
  published: There is no limit, no rounding, and no rule for the ends of the market.
  printed: >-
    Give from {values.trade_minimum} to {values.trade_limit} units. Round what you get down, and take at most
    {values.trade_take_limit}. Pawns stop at the ends.
  why: >-
    The examples give {figures.example} and take up to {figures.taken}. Without a minimum, a single unit would move the prices
    as far as a full load.
  figures: {example: 20, taken: 40}

trade-turn:
  kind: ruling
  subject: Trading back and forth
  key_words: [trade, market pawn]
  source: rosasse; p. 34, 37
  pieces: [market]
  published: A trade may be repeated, and raises the value of what was taken. Trading it back multiplies any stock, without end.
  printed: >-
    Each player may make {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn. At each income, every market pawn
    moves {values.market_settles} {values.market_settles|step|steps} towards its start.
  why: >-
    Nobody can then trade back in the same turn, and the next income undoes a lone trade. Prices that several trades have moved
    can last, and anyone may profit by them, even a player who helped to move them. The limits of a trade bound that gain.

market-reset:
  kind: misprint
  subject: Rate after a reset
  source: rosasse; p. 34
  pieces: [market]
  published: It is given as {figures.rate}, though all minerals then have the same value.
  printed: Minerals trade unit for unit.
  why: The board and the first example agree.
  figures: {rate: '1/2'}

ship-sale:
  kind: conflict
  subject: Selling a ship
  key_words: [ships off]
  source: p. 19, 37
  pieces: [civilisation]
  published: It is called an action, but is missing from the list of actions.
  printed: It is an action, like selling a colony.
  why: Its own rule is explicit.

resale:
  kind: ruling
  subject: Resale prices
  key_words: [steel]
  source: plateau, fin1; p. 19, 30
  pieces: [civilisation]
  published: A sale returns the price divided by {figures.divisor}, which is seldom whole, in no stated mineral.
  printed: For each ship or building, add up the minerals of its price, divide by {values.resale_divisor} and round up. Take that much steel.
  why: Speed rounds up too, and every ship costs steel.
  figures: {divisor: 5}

# Scoring

age-points:
  kind: ruling
  subject: Points during an age
  key_words: [each age scores]
  source: fin1; p. 31
  pieces: [ages, score]
  published: Only the first age’s icon is explained.
  printed: Each age scores whatever its icon shows, as it is built or founded. Any entertainment building counts.
  why: All the ages use the same notation.

age-award:
  kind: ruling
  subject: Advantage at the end of an age
  key_words: [award]
  source: fin1; p. 33
  pieces: [ages]
  published: It goes to whoever has gathered the most, and ties are not settled.
  printed: Compare reserves. Nobody gains it on a tie.
  why: No board records what was spent.

victory-timing:
  kind: conflict
  subject: When victory cards score
  key_words: [period]
  source: p. 6, 31, 35, 37
  pieces: [victories]
  published: A card is mostly tied to a period, but sometimes to an age.
  printed: At the end of its period.
  why: Set-up lays each card across a whole period.

victories:
  kind: ruling
  subject: What victory cards count
  key_words: [count]
  source: victoire, fin2; p. 6
  pieces: [victories]
  published: The cards have a title, icons and a figure. The rulebook speaks of minerals gathered, but their cards show production.
  printed: >-
    Each card’s words are this edition’s. Minerals and science count production, {tables.victories.military.name} counts
    cruisers, and the capital is a colony.
  why: They follow the icons. Scoring stored minerals would swamp everything else.

end-of-ages:
  kind: conflict
  subject: End of ages
  key_words: [entertainment]
  source: fin1; p. 37
  pieces: [ages, score]
  published: The radius is a player’s greatest move in the rulebook, and Range {figures.factor:x} on the table. It has no centre.
  printed: >-
    Count your entertainment buildings, powered or not, within Range {values.end_range_factor:x} of your capital, ignoring the age.
    Abandoned colonies do not count. The most gains {values.end_points} points; tied players each do.
  why: The table is the more precise. The centre, the tie and the rule on abandoned colonies are this edition’s.
  figures: {factor: 2}

secret-card:
  kind: ruling
  subject: The secret card
  key_words: [secret card]
  source: p. 6, 38
  pieces: [victories, ages, score]
  published: Its score is divided by {figures.divisor}, with no rounding.
  printed: Divide by {values.secret_divisor} and round down.
  why: Points are whole everywhere else.
  figures: {divisor: 2}

score-sheet:
  kind: conflict
  subject: Score sheet
  source: decompte; p. 4, 38
  pieces: [score]
  published: It has columns for {figures.columns} players, and the same rows serve for the secret card and the total.
  printed: A column for every player, and a row each for the secret card, the total, every tile that scores and the planets held.
  why: A full table must fit, and each tile has its own points.
  figures: {columns: 2}
