timings:
  now:       {name: At once,   text: 'Resolve it as you take it, then remove it from the game.'}
  any-time:  {name: Any time,  text: 'Keep it, use it once when you choose, then remove it from the game.'}
  permanent: {name: Permanent, text: Keep it by your civilisation board. It works for the rest of the game.}

# Each grade is in the order of its spaces on the galaxy board.
tiles:
  free-fighter:      {grade: normal, timing: now,       amount: 1,  headline: '{amount:+} [fighter]',     text: 'Gain {amount} {amount|fighter|fighters}'}
  federation:        {grade: normal, timing: any-time,  system: federation, headline: '→ [federation]',   text: 'Adopt {system.name}, and keep your turn'}
  shipwright:        {grade: normal, timing: permanent, points: 2,  headline: '{points} [vp] / [ship]',   text: For each ship you build}
  settler:           {grade: normal, timing: permanent, points: 4,  headline: '{points} [vp] / [colony]', text: For each colony you found}
  manoeuvre:         {grade: normal, timing: any-time,  bonus: 3, initiative: 0,
                      headline: '[bonus] {bonus:x} [initiative] {initiative}', text: Replaces your tactic’s figures}
  influence:         {grade: normal, timing: now,       amount: 2,  headline: '{amount:+} [advantage]',   text: 'Gain {amount} advantage'}
  jump:              {grade: normal, timing: now,       amount: 8,  headline: '[range] {amount}',         text: 'A free move of up to {amount} {amount|segment|segments}'}
  deposit:           {grade: normal, timing: now,       amount: 7,  headline: '{amount:+} [any]',         text: 'Gain {amount} {amount|mineral|minerals} of your choice'}
  discovery:         {grade: normal, timing: now,       amount: 5,  headline: '{amount:+} [science]',     text: 'Gain {amount} science'}
  scholar:           {grade: normal, timing: permanent, points: 2,  headline: '{points} [vp] / [technology]', text: For each level you gain}

  free-colony-ship:  {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [colony-ship]', text: 'Gain {amount} colony {amount|ship|ships}'}
  revolution:        {grade: major,  timing: any-time,              headline: '→ [politics]',             text: 'Change system, and keep your turn'}
  great-shipwright:  {grade: major,  timing: permanent, points: 6,  headline: '{points} [vp] / [ship]',   text: For each ship you build}
  great-settler:     {grade: major,  timing: permanent, points: 12, headline: '{points} [vp] / [colony]', text: For each colony you found}
  great-manoeuvre:   {grade: major,  timing: any-time,  bonus: 3, initiative: 2,
                      headline: '[bonus] {bonus:x} [initiative] {initiative:+}', text: Replaces your tactic’s figures}
  great-influence:   {grade: major,  timing: now,       amount: 8,  headline: '{amount:+} [advantage]',   text: 'Gain {amount} advantage'}
  free-habitat:      {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [habitat]',     text: 'Build {amount} {amount|habitat|habitats} for free'}
  great-deposit:     {grade: major,  timing: now,       amount: 20, headline: '{amount:+} [any]',         text: 'Gain {amount} {amount|mineral|minerals} of your choice'}
  breakthrough:      {grade: major,  timing: now,       amount: 1,  headline: '{amount:+} [technology]',  text: 'Gain {amount} technology {amount|level|levels}'}
  great-scholar:     {grade: major,  timing: permanent, points: 6,  headline: '{points} [vp] / [technology]', text: For each level you gain}
