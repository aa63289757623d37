# By Politics level. `colonies` is the limit, besides the capital.
# A system also has the bonuses of the lower systems of its tendency.
ranks:
  0: {colonies: 0}
  1: {colonies: 1}
  2: {colonies: 2, bonus: 2, text: '{bonus:+} of its mineral at each income'}
  3: {colonies: 3, bonus: 2, text: '{bonus:+} [power] Military power'}
  4: {colonies: 4, bonus: 1, text: '{bonus:+} [affinity] Affinity'}
  5: {colonies: 4, bonus: 1, text: 'Each spare [energy] gives {bonus} of its mineral'}

systems:
  anarchy:      {name: Anarchy,         rank: 0}
  federation:   {name: Federation,      rank: 2, tendency: steel}
  colonialism:  {name: Colonialism,     rank: 4, tendency: steel}
  technocracy:  {name: Technocracy,     rank: 5, tendency: steel}
  democracy:    {name: Democracy,       rank: 2, tendency: gold}
  democrature:  {name: Democrature,     rank: 5, tendency: gold}
  dictatorship: {name: Dictatorship,    rank: 1, tendency: uranium}
  empire:       {name: Galactic Empire, rank: 3, tendency: uranium}
  communism:    {name: Communism,       rank: 5, tendency: uranium}
