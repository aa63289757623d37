years: 5
long_years: 6
majority: 1
last_majority: 2
income: 7
income_per_module: 1
cards_drawn: 4
hand_limit: 5
start: {crew: 1, credits: 16, dealt: 8, kept: 5}
bots: {count: 2, hand: 5, refund: 2}
peaceful: {opponents: 2, cards: 3, goal: 22}
