technology_price: 10       # science for one level
head_start: 1              # the level at which a civilisation's own speciality starts
bonus_affinity: 1          # the Affinity level that earns a planet's colonisation bonus
capital_population: 1
line_energy: 1             # to power all the buildings of one kind in a colony
segment_cost: 1            # movement points
resale_divisor: 5          # a ship or a building sells for its price divided by this

starting_advantage: {1: 0, 2: 2, 3: 3, 4: 4}    # by place in the order of play
advantage_track: 20
age_award: 1               # advantage, for the leader at the end of an age
market_advantage: 1        # for each other player, at every trade
trade_minimum: 5           # units given in one trade
trade_limit: 20
trade_take_limit: 40       # units taken in one trade
trades_a_turn: 1           # for each player
market_settles: 1          # steps towards the start, for each market pawn, at each income
tile_copies: 1             # of one permanent tile, that a player may hold

initiative: {attacker: 0, defender: 1}
withdrawal: 1              # segments, for an attacker who has not won
combat_sets: 2             # tactic decks and formation boards

end_points: 20             # at the end of ages, for the most entertainment buildings within reach
end_range_factor: 2        # that reach, as a factor on Range
secret_divisor: 2          # a secret victory card scores its points divided by this

production_track: 24
reserve_track: 9
reserve_boxes: [10, 50]    # what a pawn in each box is worth

tile_sets:                 # by the number of players
  normal: {2: 2, 3: 3, 4: 4}
  major:  {2: 1, 3: 1, 4: 2}
player_pawns: 100
neutral_pawns: 30
pawn_size: 8               # mm, at most

# What one player has late in a typical game. rules.yaml counts the pawns from it.
typical_game:
  large: 1                 # colonies, the capital among them, with every slot built
  medium: 3
  box_pawns: 2             # in the reserve boxes of each resource
minutes_a_turn: 1.5        # for each player: an estimate, since no game has been timed
table: {width: 150, depth: 100}     # cm, for the most players

year: 2120                 # in which the story opens
board: {width: 639, height: 500}    # mm
