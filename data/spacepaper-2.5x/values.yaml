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
trade_limit: 20            # units given in one trade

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
player_pawns: 70
neutral_pawns: 30

year: 2120                 # in which the story opens
board: {width: 639, height: 500}    # mm
