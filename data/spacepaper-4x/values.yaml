dice: 2d6                  # for every roll in the game
year: '2120'               # when the story starts

technology_price: 20       # science for one technology point
starting_gold: 0
starting_science: 0
starting_ships: 1          # scouts at the capital
start_distance: 2          # systems between two capitals, at least
lane_step: 1               # movement points to enter a dot or a system
jump_distance: 0           # movement points from one black hole to another
slowest_speed: 1
ships_per_place: 1         # on a dot, or in the orbit of a system
abandon_gold: 5
unpaid_unrest: 1           # turns, on a capital or colony whose upkeep is not paid
unrest_recovery: 1         # turns of unrest that pass in each upkeep phase

first_population: 1
growth: 1                  # population gained, or steps done, at the end of the ladder
outpost_population: 1
outpost_resistance: 1
ore_per_deposit: 1

race_levels: 1             # a race's head start in its technology
favoured_gold: 2           # each upkeep phase, under the race's favoured system
favoured_discount: 2       # turns of unrest saved on changing to it
anarchy_unrest: 0          # to enter a system marked open, from any other

gold_victory: 200          # more than this wins
living_victory: 5
living_type: living
bankruptcy_players: 3      # the bankruptcy victory needs at least so many

gold_income_track: 100

colony_sheets: {full: 6, starter: 2}    # of each type, for each player
blank_sheets: 3                         # for each player, in a starter supply that is kept in pencil
blank_sheets_risk: 8                    # % of typical games for two that need more; a test holds it to the odds
strips: {full: 20, starter: 8}          # of each type
infrastructure_markers: 6               # of each kind
blank_stars: 3
flags: 8                                # for each player

# The game that the supply of pawns and the playing time are worked out for. It is this edition's estimate.
typical:
  turns: 25
  minutes: 2               # for each player in each turn
  setup_minutes: 20
  planets: 7               # of each player: enough for a victory by conquest
  buildings: 10            # on those planets
  countdowns: 2            # of those planets, adapting or in unrest at one time
  large_projects: 2        # queues that need a pawn for the tens
  sieges: 1                # for each player
  revealed: 90             # planets in the whole galaxy; the rule `revealed-planets` holds it to the odds
player_pawns: 70
neutral_pawns: 95
pawn_size: 8               # mm
table: {depth: 90, length: 80, per_player: 35}    # cm; each player adds to the length

board: {width: 764.3, height: 501.7}    # mm
