# Rules that both a piece and the rulebook print. A piece leaves out the [links](#heading) and the [^marks] of errata.
# under  A phase, an action or a tile's timing. The rule is printed after that row's own text, wherever it stands.
# A mod that removes a row takes the rule out of the game, and rules.yaml then finds the loop that it closed.

# The turn
clear-marks:
  under: income
  text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
market-settles:
  under: income
  text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
favoured:
  under: politics
  text: Going up to your favoured system does not.
colony-limit:
  under: colonise
  text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
ship-progress:
  under: ship
  text: To go on with a ship, you must spend some energy.[^ship-progress]
trade-turn:
  under: trade
  text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
sale-rounding:
  under: sell
  text: Round each up.
abandon:
  under: sell
  text: Or abandon a colony. You always keep your capital.
tile-copies:
  under: permanent
  text: You may hold only {values.tile_copies} {values.tile_copies|copy|copies} of each.[^tile-limits]

# Resources and colonies
reserve:
  text: Your reserve is the figure under your pawn on its track, plus what your pawns in the boxes are worth.
colony-yield:
  text: A colony produces the minerals below your [population] pawn, up to your caps.
colony-mines:
  text: Each powered [mine] mine adds {values.mine_output} to its pawn’s row, even past a cap.[^bars]
slots:
  text: Put a pawn on the leftmost empty slot of the building’s row.[^slot-order]
line:
  text: A line produces only while a pawn is on its socket, which uses {values.line_energy} [energy].[^line-energy]
tile-slot:
  text: Building here earns a normal tile, or a major one if the slot is shaded.
resettling:
  text: A planet that you have held before gives you no points for founding, and no colonisation bonus.[^resettling]
affinity:
  text: >-
    **When you settle a planet for the first time,** add the table’s figure to your [affinity] [Affinity in use](#levels-in-use).
    If the sum is positive, the colony gets that many [habitat] [free habitats](#the-senate), up to its limit.

# Technology
ship-figures:
  text: When an age or your system changes a speciality, work out a ship’s power or move from the large figure.
affinity-column:
  text: The Affinity column leaves out your system’s bonus, so add that to your level first.

# Politics
system-change:
  text: '**Change** system only as your first action, to one that your [politics] [Politics in use](#levels-in-use) allows.'
system-up:
  text: '**Going up,** keep your tendency. It counts as passing, unless the new system is your favoured one, which shows your emblem.'
system-down:
  text: '**Going down,** you may change tendency. It does not count as passing.'
system-bonus:
  text: '**Each system** lists its whole bonus, with what it keeps from the lower systems of its tendency.[^political-bonuses]'

# The black market
trade-give:
  text: '**Give** from {values.trade_minimum} to {values.trade_limit} of one mineral.[^trade-limit]'
trade-take:
  text: '**Take** that many × its value ÷ the value of the mineral taken, rounded down, but at most {values.trade_take_limit}.[^trade-limit]'
trade-move:
  text: >-
    **Move** both pawns one step, if there is room: [mdi-arrow-right-bold] for the mineral given, [mdi-arrow-left-bold] for the
    mineral taken.[^trade-order]
trade-rivals:
  text: Each of your rivals gains **{values.market_advantage} [advantage] advantage**.

# Fights
power:
  text: '**Power** is your [Military power in use](#levels-in-use) × the ship’s factor, added up for all the ships in the slot.'
attack:
  text: '**Attack** is power × the row’s attack share × bonus, rounded up.'
defence:
  text: '**Defence** is power × the row’s defence share × bonus, plus your Shields, rounded up.'
initiative:
  text: >-
    The attacker adds {values.initiative.attacker} to their initiative, and the defender {values.initiative.defender}. The higher total
    fires first; the defender wins a tie.[^initiative]
firing:
  text: '**Take turns to fire.** Each slot fires once, at a slot in the enemy’s foremost occupied row.'
hit:
  text: '**A hit** takes the attack off the target’s defence. If none is left, all the ships in that slot are lost.'
withdrawal:
  text: >-
    **If both sides survive,** the attacker withdraws {values.withdrawal} {values.withdrawal|segment|segments}, unless the defender
    is unarmed or retreats.[^withdrawal]

# Scoring
public-card:
  text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'
secret-card:
  text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
end-of-ages:
  text: >-
    Whoever has the most entertainment buildings, powered or not, within [range] Range {values.end_range_factor:x} of their capital
    scores {values.end_points} [vp].[^end-of-ages] Abandoned colonies do not count. Tied players all score.
