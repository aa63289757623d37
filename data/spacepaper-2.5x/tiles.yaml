timings:
  now:       {name: At once,   text: 'Resolve it as you take it, then remove it from the game.'}
  any-time:  {name: Any time,  text: 'Use it once, even after passing: when it says, or else when you choose. Then remove it from the game.'}
  permanent: {name: Permanent, text: It works for the rest of the game.}

# Each grade is in the order of its spaces on the galaxy board. A tile with `points` scores them for each of what `per` shows.
tiles:
  free-fighter:      {grade: normal, timing: now,       amount: 1,  headline: '{amount:+} [fighter]',     text: 'Gain {amount} {amount|fighter|fighters}'}
  federation:        {grade: normal, timing: any-time,  system: federation, headline: '→ [federation]',   text: 'Adopt {system.name} without having to pass'}
  shipwright:        {grade: normal, timing: permanent, points: 2,  per: ship,
                      headline: '{points} [vp] / [ship]', text: 'Score this for each ship you build, up to {values.scored_ships} ships'}
  settler:           {grade: normal, timing: permanent, points: 4,  per: colony,
                      headline: '{points} [vp] / [colony]', text: Score this for each colony you found}
  manoeuvre:         {grade: normal, timing: any-time,  bonus: 3, initiative: 0,
                      headline: '[bonus] {bonus:x} [initiative] {initiative}', text: 'As tactics are revealed, give yours these figures'}
  influence:         {grade: normal, timing: now,       amount: 2,  headline: '{amount:+} [advantage]',   text: 'Gain {amount} advantage'}
  jump:              {grade: normal, timing: now,       amount: 8,  headline: '[range] {amount}',         text: 'Move a ship or stack up to {amount} {amount|segment|segments}'}
  deposit:           {grade: normal, timing: now,       amount: 7,  headline: '{amount:+} [any]',         text: 'Gain {amount} {amount|mineral|minerals} of your choice'}
  discovery:         {grade: normal, timing: now,       amount: 5,  headline: '{amount:+} [science]',     text: 'Gain {amount} science'}
  scholar:           {grade: normal, timing: permanent, points: 2,  per: technology,
                      headline: '{points} [vp] / [technology]', text: Score this for each level you gain}

  free-colony-ship:  {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [colony-ship]', text: 'Gain {amount} colony {amount|ship|ships}'}
  revolution:        {grade: major,  timing: any-time,              headline: '→ [politics]',             text: 'Change system without having to pass'}
  great-shipwright:  {grade: major,  timing: permanent, points: 6,  per: ship,
                      headline: '{points} [vp] / [ship]', text: 'Score this for each ship you build, up to {values.scored_ships} ships'}
  great-settler:     {grade: major,  timing: permanent, points: 12, per: colony,
                      headline: '{points} [vp] / [colony]', text: Score this for each colony you found}
  great-manoeuvre:   {grade: major,  timing: any-time,  bonus: 3, initiative: 2,
                      headline: '[bonus] {bonus:x} [initiative] {initiative:+}', text: 'As tactics are revealed, give yours these figures'}
  great-influence:   {grade: major,  timing: now,       amount: 8,  headline: '{amount:+} [advantage]',   text: 'Gain {amount} advantage'}
  free-habitat:      {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [habitat]',     text: 'Build {amount} {amount|habitat|habitats} for free'}
  great-deposit:     {grade: major,  timing: now,       amount: 20, headline: '{amount:+} [any]',         text: 'Gain {amount} {amount|mineral|minerals} of your choice'}
  breakthrough:      {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [technology]',  text: 'Gain {amount} technology {amount|level|levels}'}
  great-scholar:     {grade: major,  timing: permanent, points: 6,  per: technology,
                      headline: '{points} [vp] / [technology]', text: Score this for each level you gain}
