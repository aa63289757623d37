# A card scores its `points` for each of what `icon` shows, in `measure` if it has one.
mining:        {name: Mining,        points: 8,  icon: steel,      measure: production, text: for each point of steel that you produce}
economic:      {name: Economic,      points: 8,  icon: gold,       measure: production, text: for each point of gold that you produce}
nuclear:       {name: Nuclear,       points: 8,  icon: uranium,    measure: production, text: for each point of uranium that you produce}
scientific:    {name: Scientific,    points: 8,  icon: science,    measure: production, text: for each point of science that you produce}
cultural:      {name: Cultural,      points: 4,  icon: culture,    measure: reserve,    text: for each point of culture in your reserve}
military:      {name: Military,      points: 15, icon: cruiser,    text: for each cruiser that you own}
technological: {name: Technological, points: 5,  icon: technology, text: 'for each of your technology levels, whatever the age does to it'}
colonial:      {name: Colonial,      points: 25, icon: colony,     text: 'for each colony that you hold, your capital too'}
demographic:   {name: Demographic,   points: 10, icon: population, text: for each point of population in your colonies}
crushing:      {name: Crushing,      points: 30, icon: large-planet, text: for each large planet that you hold}
