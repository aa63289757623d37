# By Politics level. `colonies` is the limit, besides the capital.
# A system also has the bonuses of the lower systems of its tendency.
# [tendency] prints as the mineral of each system that has the bonus.
ranks:
  0: {colonies: 0}
  1: {colonies: 1}
  2: {colonies: 2, bonus: 2, text: 'Gain {bonus} [tendency] at each income.'}
  3: {colonies: 3, bonus: 2, text: 'Add {bonus} to [power] Military power.'}
  4: {colonies: 4, bonus: 1, text: 'Add {bonus} to [affinity] Affinity.'}
  5: {colonies: 4, bonus: 1, text: 'At each income, gain {bonus} [tendency] for each spare [energy].'}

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
