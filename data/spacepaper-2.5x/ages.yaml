# points    Scored at once, each time a player builds or founds what `per` shows.
# modifies  Changes a speciality as it is used during the age. The pawn stays where it is.
# income    Changes each income phase of the age.
# grants    Everyone gains this as the age begins.
# award     At the end of the age, whoever has the most of this in reserve gains advantage.

dawn:
  name: Dawn
  number: 1
  period: 1
  turns: 5
  points: 5
  per: habitat
  scoring: Score this for each habitat you build.
  modifies: {power: {set: 0}}
  income: {science: {add: 1}}
  award: science
  prices:
    habitat:       {any: 10}
    laboratory:    {any: 2, uranium: 2}
    power-plant:   {steel: 4, uranium: 8}

prelude:
  name: Prelude
  number: 2
  period: 1
  turns: 5
  points: 5
  per: laboratory
  scoring: Score this for each laboratory you build.
  income: {science: {add: 1}}
  grants: {technology: 1}
  award: science
  prices:
    habitat:       {any: 15}
    laboratory:    {any: 5, uranium: 5}
    power-plant:   {steel: 4, uranium: 8}

expansion:
  name: Expansion
  number: 3
  period: 1
  turns: 10
  points: 5
  per: colony
  scoring: Score this for each colony you found.
  modifies: {speed: {factor: 2}, range: {factor: 2}}
  award: culture
  prices:
    habitat:       {any: 20}
    laboratory:    {any: 8, uranium: 8}
    power-plant:   {steel: 4, uranium: 8}
    mine:          {steel: 8, gold: 2}
    entertainment: {gold: 8}

apogee:
  name: Apogee
  number: 4
  period: 2
  turns: 15
  points: 5
  per: entertainment
  scoring: Score this for each entertainment you build.
  modifies: {affinity: {add: -1}}
  income: {culture: {factor: 2}, science: {factor: 2}}
  award: culture
  prices:
    habitat:       {any: 25}
    laboratory:    {any: 10, uranium: 10}
    power-plant:   {steel: 5, uranium: 10}
    mine:          {steel: 12, gold: 3}
    entertainment: {gold: 10}

decline:
  name: Decline
  number: 5
  period: 2
  turns: 5
  points: 5
  per: mine
  scoring: Score this for each mine you build.
  modifies: {speed: {factor: 0.5}, affinity: {add: -2}, politics: {add: -2}}
  award: culture
  prices:
    habitat:       {any: 40}
    laboratory:    {any: 12, uranium: 12}
    power-plant:   {steel: 5, uranium: 15}
    mine:          {steel: 21, gold: 7}
    entertainment: {gold: 20}

twilight:
  name: Twilight
  number: 6
  period: 2
  turns: 5
  points: 15
  per: habitat
  scoring: Score this for each habitat you build.
  modifies: {speed: {factor: 0.25}, affinity: {set: 0}, politics: {add: -3}}
  prices:
    habitat:       {any: 50}
    laboratory:    {any: 5, uranium: 5}
    power-plant:   {steel: 4, uranium: 8}
    mine:          {steel: 16, gold: 4}
    entertainment: {gold: 30}
