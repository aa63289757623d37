# Who checked each piece, the values that they saw, and their remarks.
# 'printkit review' adds to this file, and keeps comments.
format: 1
pieces:
  cards/net:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.cards.net: {name: Net, text: 'Take {gain} [fish].', gain: 2}
    - by: a language model
      date: 2026-12-31
      query: Is two enough?
  cards/market:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.cards.market:
          name: Fish market
          text: Sell any number of [fish] for {gain} coins each, then **discard** this card.
          gain: 5
  cards/storm:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.cards.storm:
          name: Storm
          text: Every other player loses {gain} [fish] & skips a turn if their catch is < 3.
          gain: 1
  boats:
    - by: a language model
      date: 2026-12-31
      saw: {}
  box:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.cards.net: {name: Net, text: 'Take {gain} [fish].', gain: 2, qty: 3}
        tables.cards.market: {qty: 2}
        tables.cards.storm: {qty: ''}
  aid/net:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.cards.net: {name: Net, text: 'Take {gain} [fish].', gain: 2}
