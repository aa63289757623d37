# Who checked each piece, the values that they saw, and their remarks.
# 'printkit review' adds to this file, and keeps comments.
format: 1
pieces:
  victories/mining:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.mining:
          icon: steel
          name: Mining
          points: 8
          text: for each point of steel that you produce
          measure: production
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/economic:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.economic:
          icon: gold
          name: Economic
          points: 8
          text: for each point of gold that you produce
          measure: production
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/nuclear:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.nuclear:
          icon: uranium
          name: Nuclear
          points: 8
          text: for each point of uranium that you produce
          measure: production
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/scientific:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.scientific:
          icon: science
          name: Scientific
          points: 8
          text: for each point of science that you produce
          measure: production
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/cultural:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.cultural:
          icon: culture
          name: Cultural
          points: 4
          text: for each point of culture in your reserve
          measure: reserve
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/military:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.military:
          icon: cruiser
          name: Military
          points: 15
          text: for each cruiser that you own
          measure: ''
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/technological:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.technological:
          icon: technology
          name: Technological
          points: 5
          text: for each of your technology levels, whatever the age does to it
          measure: ''
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/colonial:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.colonial:
          icon: colony
          name: Colonial
          points: 25
          text: for each colony that you hold, your capital too
          measure: ''
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/demographic:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.demographic:
          icon: population
          name: Demographic
          points: 10
          text: for each point of population in your colonies
          measure: ''
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  victories/crushing:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.crushing:
          icon: large-planet
          name: Crushing
          points: 30
          text: for each large planet that you hold
          measure: ''
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  tactics/normal:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.normal:
          name: Normal
          attack: true
          defence: true
          text: ''
          bonus: 2
          initiative: 0
          rows: [s1, s2, s3, s4]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s3: {slots: 3, name: S3, attack: 0.5, defence: 0.5}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
  tactics/assault:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.assault:
          name: Assault
          attack: true
          defence: false
          text: ''
          bonus: 3
          initiative: -1
          rows: [s1]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/surprise-attack:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.surprise-attack:
          name: Surprise Attack
          attack: true
          defence: false
          text: ''
          bonus: 1.5
          initiative: 1
          rows: [s1, s2]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/guerrilla:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.guerrilla:
          name: Guerrilla
          attack: true
          defence: false
          text: ''
          bonus: 2
          initiative: -1
          rows: [s3]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3, attack: 0.5, defence: 0.5}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/focused-fire:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.focused-fire:
          name: Focused Fire
          attack: true
          defence: true
          text: Pick one enemy slot, in any row. All your shots go to it.
          bonus: 1
          initiative: -1
          rows: [s1, s2]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/kamikaze:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.kamikaze:
          name: Kamikaze
          attack: true
          defence: true
          text: Your ships in this fight are lost when it ends.
          bonus: 3
          initiative: 2
          rows: [s1]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/tortoise:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.tortoise:
          name: Tortoise
          attack: false
          defence: true
          text: ''
          bonus: 2
          initiative: 1
          rows: [s3, s4]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3, attack: 0.5, defence: 0.5}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
  tactics/barricade:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.barricade:
          name: Barricade
          attack: false
          defence: true
          text: ''
          bonus: 3
          initiative: -1
          rows: [s4]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
  tactics/escort:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.escort:
          name: Escort
          attack: false
          defence: true
          text: '{escorted.row.name} holds a single ship, whose bonus is {escorted.bonus:x}.'
          escorted.row: s3
          escorted.bonus: 3
          bonus: 1
          initiative: 0
          rows: [s1, s2, s3]
        tables.formation.s3: {name: S3, slots: 3, attack: 0.5, defence: 0.5}
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s4: {slots: 2, name: S4}
  tactics/retreat:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.retreat:
          name: Retreat
          attack: false
          defence: true
          text: The attacker fires at most {rounds} {rounds|shot|shots}. Then your ships withdraw.
          rounds: 1
          bonus: 0.5
          initiative: -2
          rows: [s4]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1}
        tables.formation.s2: {slots: 2, name: S2}
        tables.formation.s3: {slots: 3, name: S3}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
  tiles/free-fighter:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.free-fighter:
          grade: normal
          timing: now
          headline: '{amount:+} [fighter]'
          amount: 1
          text: Gain {amount} {amount|fighter|fighters}
        tables.timings.now: {name: At once}
  tiles/federation:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.federation:
          grade: normal
          timing: any-time
          headline: '→ [federation]'
          text: Adopt {system.name} without having to pass
          system: federation
        tables.timings.any-time: {name: Any time}
        tables.politics.federation: {name: Federation}
  tiles/shipwright:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.shipwright:
          grade: normal
          timing: permanent
          headline: '{points} [vp] / [ship]'
          points: 2
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.timings.permanent: {name: Permanent}
        tables.ships.fighter: {limit: 10}
        tables.ships.cruiser: {limit: 8}
        tables.ships.colony-ship: {limit: 3}
  tiles/settler:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.settler:
          grade: normal
          timing: permanent
          headline: '{points} [vp] / [colony]'
          points: 4
          text: Score this for each colony you found
        tables.timings.permanent: {name: Permanent}
  tiles/manoeuvre:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.manoeuvre:
          grade: normal
          timing: any-time
          headline: '[bonus] {bonus:x} [initiative] {initiative}'
          bonus: 3
          initiative: 0
          text: As tactics are revealed, give yours these figures
        tables.timings.any-time: {name: Any time}
  tiles/influence:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.influence:
          grade: normal
          timing: now
          headline: '{amount:+} [advantage]'
          amount: 2
          text: Gain {amount} advantage
        tables.timings.now: {name: At once}
  tiles/jump:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.jump:
          grade: normal
          timing: now
          headline: '[range] {amount}'
          amount: 8
          text: Move a ship or stack up to {amount} {amount|segment|segments}
        tables.timings.now: {name: At once}
  tiles/deposit:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.deposit:
          grade: normal
          timing: now
          headline: '{amount:+} [any]'
          amount: 7
          text: Gain {amount} {amount|mineral|minerals} of your choice
        tables.timings.now: {name: At once}
  tiles/discovery:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.discovery:
          grade: normal
          timing: now
          headline: '{amount:+} [science]'
          amount: 5
          text: Gain {amount} science
        tables.timings.now: {name: At once}
  tiles/scholar:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.scholar:
          grade: normal
          timing: permanent
          headline: '{points} [vp] / [technology]'
          points: 2
          text: Score this for each level you gain
        tables.timings.permanent: {name: Permanent}
  tiles/free-colony-ship:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.free-colony-ship:
          grade: major
          timing: now
          headline: '{amount:+} [colony-ship]'
          amount: 1
          text: Gain {amount} colony {amount|ship|ships}
        tables.timings.now: {name: At once}
  tiles/revolution:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.revolution:
          grade: major
          timing: any-time
          headline: '→ [politics]'
          text: Change system without having to pass
        tables.timings.any-time: {name: Any time}
  tiles/great-shipwright:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-shipwright:
          grade: major
          timing: permanent
          headline: '{points} [vp] / [ship]'
          points: 6
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.timings.permanent: {name: Permanent}
        tables.ships.fighter: {limit: 10}
        tables.ships.cruiser: {limit: 8}
        tables.ships.colony-ship: {limit: 3}
  tiles/great-settler:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-settler:
          grade: major
          timing: permanent
          headline: '{points} [vp] / [colony]'
          points: 12
          text: Score this for each colony you found
        tables.timings.permanent: {name: Permanent}
  tiles/great-manoeuvre:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-manoeuvre:
          grade: major
          timing: any-time
          headline: '[bonus] {bonus:x} [initiative] {initiative:+}'
          bonus: 3
          initiative: 2
          text: As tactics are revealed, give yours these figures
        tables.timings.any-time: {name: Any time}
  tiles/great-influence:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-influence:
          grade: major
          timing: now
          headline: '{amount:+} [advantage]'
          amount: 8
          text: Gain {amount} advantage
        tables.timings.now: {name: At once}
  tiles/free-habitat:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.free-habitat:
          grade: major
          timing: now
          headline: '{amount:+} [habitat]'
          amount: 1
          text: Build {amount} {amount|habitat|habitats} for free
        tables.timings.now: {name: At once}
  tiles/great-deposit:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-deposit:
          grade: major
          timing: now
          headline: '{amount:+} [any]'
          amount: 20
          text: Gain {amount} {amount|mineral|minerals} of your choice
        tables.timings.now: {name: At once}
  tiles/breakthrough:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.breakthrough:
          grade: major
          timing: now
          headline: '{amount:+} [technology]'
          amount: 1
          text: Gain {amount} technology {amount|level|levels}
        tables.timings.now: {name: At once}
  tiles/great-scholar:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.great-scholar:
          grade: major
          timing: permanent
          headline: '{points} [vp] / [technology]'
          points: 6
          text: Score this for each level you gain
        tables.timings.permanent: {name: Permanent}
  colonies/mecatron:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.mecatron:
          planet: mecatron
          energy: [3, 2, 1, 0]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 4
          bonus.steel: 0
          bonus.gold: 0
          bonus.uranium: 2
        tables.planets.mecatron: {size: large, type: barren, name: Mecatron, x: 515}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.barren: {native: mechas, name: Barren}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/eka-a:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.eka-a:
          planet: eka-a
          energy: [4, 2]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 2
          bonus.steel: 0
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.eka-a: {size: medium, type: barren, name: Eka-A, x: 129}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.barren: {native: mechas, name: Barren}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/eka-b:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.eka-b:
          planet: eka-b
          energy: [4, 2]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 2
          bonus.steel: 0
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.eka-b: {size: medium, type: barren, name: Eka-B, x: 233}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.barren: {native: mechas, name: Barren}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/autosyx:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.autosyx:
          planet: autosyx
          energy: [5]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 2
          bonus.steel: 0
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.autosyx: {size: small, type: barren, name: Autosyx, x: 381}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.barren: {native: mechas, name: Barren}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/gaia:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.gaia:
          planet: gaia
          energy: [3, 2, 1, 0]
          bars.steel: 3
          bars.gold: 2
          bars.uranium: 2
          bonus.steel: 2
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.gaia: {size: large, type: terrestrial, name: Gaia, x: 314}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.terrestrial: {native: humans, name: Terrestrial}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/terre:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.terre:
          planet: terre
          energy: [3, 2]
          bars.steel: 2
          bars.gold: 2
          bars.uranium: 1
          bonus.steel: 1
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.terre: {size: medium, type: terrestrial, name: Terre, x: 443}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.terrestrial: {native: humans, name: Terrestrial}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/terra-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.terra-1:
          planet: terra-1
          energy: [3, 2]
          bars.steel: 2
          bars.gold: 2
          bars.uranium: 1
          bonus.steel: 1
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.terra-1: {size: medium, type: terrestrial, name: Terra1, x: 33}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.terrestrial: {native: humans, name: Terrestrial}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/sigma:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.sigma:
          planet: sigma
          energy: [3]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 1
          bonus.gold: 0
          bonus.uranium: 0
        tables.planets.sigma: {size: small, type: terrestrial, name: Sigma, x: 446}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.terrestrial: {native: humans, name: Terrestrial}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/fresca:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.fresca:
          planet: fresca
          energy: [3, 2, 1, 0]
          bars.steel: 1
          bars.gold: 4
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 2
          bonus.uranium: 1
        tables.planets.fresca: {size: large, type: frozen, name: Fresca, x: 204}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.frozen: {native: kelvins, name: Frozen}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/ellya:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.ellya:
          planet: ellya
          energy: [3, 2]
          bars.steel: 1
          bars.gold: 3
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.ellya: {size: medium, type: frozen, name: Ellya, x: 409}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.frozen: {native: kelvins, name: Frozen}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/iris:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.iris:
          planet: iris
          energy: [3, 2]
          bars.steel: 1
          bars.gold: 3
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.iris: {size: medium, type: frozen, name: Iris, x: 63}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.frozen: {native: kelvins, name: Frozen}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/mollis:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.mollis:
          planet: mollis
          energy: [2]
          bars.steel: 0
          bars.gold: 2
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 0
        tables.planets.mollis: {size: small, type: frozen, name: Mollis, x: 264}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.frozen: {native: kelvins, name: Frozen}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/magnus:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.magnus:
          planet: magnus
          energy: [3, 2, 1, 0]
          bars.steel: 4
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 2
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.magnus: {size: large, type: gas, name: Magnus, x: 428}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.gas: {native: ethers, name: Gas}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/lowa-a:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.lowa-a:
          planet: lowa-a
          energy: [3, 2]
          bars.steel: 3
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 2
          bonus.gold: 0
          bonus.uranium: 0
        tables.planets.lowa-a: {size: medium, type: gas, name: Lowa-A, x: 294}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.gas: {native: ethers, name: Gas}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/lowa-b:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.lowa-b:
          planet: lowa-b
          energy: [3, 2]
          bars.steel: 3
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 2
          bonus.gold: 0
          bonus.uranium: 0
        tables.planets.lowa-b: {size: medium, type: gas, name: Lowa-B, x: 530}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.gas: {native: ethers, name: Gas}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/erytma:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.erytma:
          planet: erytma
          energy: [3]
          bars.steel: 1
          bars.gold: 0
          bars.uranium: 1
          bonus.steel: 1
          bonus.gold: 0
          bonus.uranium: 0
        tables.planets.erytma: {size: small, type: gas, name: Erytma, x: 601}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.gas: {native: ethers, name: Gas}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/elysium:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.elysium:
          planet: elysium
          energy: [3, 2, 1, 0]
          bars.steel: 2
          bars.gold: 1
          bars.uranium: 3
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 2
        tables.planets.elysium: {size: large, type: lava, name: Elysium, x: 143}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.lava: {native: vulcans, name: Volcanic}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/elyion-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.elyion-1:
          planet: elyion-1
          energy: [3, 2]
          bars.steel: 2
          bars.gold: 0
          bars.uranium: 2
          bonus.steel: 1
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.elyion-1: {size: medium, type: lava, name: Elyion I, x: 308}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.lava: {native: vulcans, name: Volcanic}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/elyion-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.elyion-2:
          planet: elyion-2
          energy: [3, 2]
          bars.steel: 2
          bars.gold: 0
          bars.uranium: 2
          bonus.steel: 1
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.elyion-2: {size: medium, type: lava, name: Elyion II, x: 618}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.lava: {native: vulcans, name: Volcanic}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/elyion-3:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.elyion-3:
          planet: elyion-3
          energy: [5]
          bars.steel: 1
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 0
          bonus.uranium: 1
        tables.planets.elyion-3: {size: small, type: lava, name: Elyion III, x: 196}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.lava: {native: vulcans, name: Volcanic}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/abyss:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.abyss:
          planet: abyss
          energy: [3, 2, 1, 0]
          bars.steel: 1
          bars.gold: 3
          bars.uranium: 2
          bonus.steel: 0
          bonus.gold: 2
          bonus.uranium: 1
        tables.planets.abyss: {size: large, type: ocean, name: Abyss, x: 361}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.ocean: {native: brachies, name: Ocean}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/urans:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.urans:
          planet: urans
          energy: [3, 2]
          bars.steel: 1
          bars.gold: 2
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.urans: {size: medium, type: ocean, name: Urans, x: 128}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.ocean: {native: brachies, name: Ocean}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/uzai:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.uzai:
          planet: uzai
          energy: [3, 2]
          bars.steel: 1
          bars.gold: 2
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 1
        tables.planets.uzai: {size: medium, type: ocean, name: Uzaï, x: 492}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.ocean: {native: brachies, name: Ocean}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  colonies/steros:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.steros:
          planet: steros
          energy: [3]
          bars.steel: 0
          bars.gold: 1
          bars.uranium: 1
          bonus.steel: 0
          bonus.gold: 1
          bonus.uranium: 0
        tables.planets.steros: {size: small, type: ocean, name: Steros, x: 537}
        tables.sizes.small: {population: 1, name: Small}
        tables.buildings.mine: {slots: [2, 4]}
        tables.types.ocean: {native: brachies, name: Ocean}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        values: {bonus_affinity: 1}
  infrastructure:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.colonies.mecatron: {energy: [3, 2, 1, 0]}
        tables.buildings.power-plant:
          slots: [2, 3, 4]
          output: 1
          from_age: dawn
          line: ''
          name: Power plant
          effect: '{output:+} [energy] energy'
          tiles: ''
        tables.colonies.eka-a: {energy: [4, 2]}
        tables.colonies.eka-b: {energy: [4, 2]}
        tables.colonies.autosyx: {energy: [5]}
        tables.colonies.gaia: {energy: [3, 2, 1, 0]}
        tables.colonies.terre: {energy: [3, 2]}
        tables.colonies.terra-1: {energy: [3, 2]}
        tables.colonies.sigma: {energy: [3]}
        tables.colonies.fresca: {energy: [3, 2, 1, 0]}
        tables.colonies.ellya: {energy: [3, 2]}
        tables.colonies.iris: {energy: [3, 2]}
        tables.colonies.mollis: {energy: [2]}
        tables.colonies.magnus: {energy: [3, 2, 1, 0]}
        tables.colonies.lowa-a: {energy: [3, 2]}
        tables.colonies.lowa-b: {energy: [3, 2]}
        tables.colonies.erytma: {energy: [3]}
        tables.colonies.elysium: {energy: [3, 2, 1, 0]}
        tables.colonies.elyion-1: {energy: [3, 2]}
        tables.colonies.elyion-2: {energy: [3, 2]}
        tables.colonies.elyion-3: {energy: [5]}
        tables.colonies.abyss: {energy: [3, 2, 1, 0]}
        tables.colonies.urans: {energy: [3, 2]}
        tables.colonies.uzai: {energy: [3, 2]}
        tables.colonies.steros: {energy: [3]}
        tables.ships.fighter: {energy: 1}
        tables.ships.cruiser: {energy: 2}
        tables.ships.colony-ship: {energy: 5}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.sizes.large: {population: 4, name: Large}
        tables.buildings.habitat:
          slots: [0, 1, 2, 3]
          from_age: dawn
          line: ''
          name: Habitat
          effect: '{output:+} [population] population'
          output: 1
          tiles: ''
        tables.buildings.laboratory:
          slots: [1, 2, 4, 4]
          from_age: dawn
          line: true
          name: Laboratory
          effect: '{output:+} [science] science'
          output: 1
          tiles: ''
        tables.buildings.mine:
          slots: [2, 4]
          from_age: expansion
          line: true
          name: Mine
          effect: '{output:+} [any] of one mineral'
          output: 1
          tiles: ''
        tables.buildings.entertainment:
          slots: [1, 3, 4]
          from_age: expansion
          line: true
          name: Entertainment
          effect: '{output:+} [culture] culture'
          output: 1
          tiles: [normal, normal, major]
        tables.ages.dawn: {number: 1}
        tables.ages.expansion: {number: 3}
  colony-aid:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.aids.colony-yield:
          text: A colony produces the minerals below your [population] pawn, up to your caps.
        tables.aids.colony-mines:
          text: Each powered [mine] mine adds {values.mine_output} to its pawn’s row, even past a cap.[^bars]
        tables.buildings.mine: {output: 1}
        tables.aids.slots: {text: 'Put a pawn on the leftmost empty slot of the building’s row.[^slot-order]'}
        tables.aids.line:
          text: A line produces only while a pawn is on its socket, which uses {values.line_energy} [energy].[^line-energy]
        values: {line_energy: 1}
        tables.aids.tile-slot: {text: 'Building here earns a normal tile, or a major one if the slot is shaded.'}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  ages:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ages.dawn:
          grants: ''
          number: 1
          period: 1
          turns: 5
          name: Dawn
          points: 5
          per: habitat
          scoring: Score this for each habitat you build.
          modifies.power.set: 0
          income.science.set: ''
          income.science.add: 1
          award: science
          prices.habitat.any: 10
          prices.laboratory.any: 2
          prices.laboratory.uranium: 2
          prices.power-plant.steel: 4
          prices.power-plant.uranium: 8
        tables.ages.prelude:
          modifies: ''
          number: 2
          period: 1
          turns: 5
          name: Prelude
          points: 5
          per: laboratory
          scoring: Score this for each laboratory you build.
          income.science.set: ''
          income.science.add: 1
          grants.technology: 1
          award: science
          prices.habitat.any: 15
          prices.laboratory.any: 5
          prices.laboratory.uranium: 5
          prices.power-plant.steel: 4
          prices.power-plant.uranium: 8
        tables.ages.expansion:
          income: ''
          grants: ''
          number: 3
          period: 1
          turns: 10
          name: Expansion
          points: 5
          per: colony
          scoring: Score this for each colony you found.
          modifies.speed.set: ''
          modifies.speed.add: ''
          modifies.speed.factor: 2
          modifies.range.set: ''
          modifies.range.add: ''
          modifies.range.factor: 2
          award: culture
          prices.habitat.any: 20
          prices.laboratory.any: 8
          prices.laboratory.uranium: 8
          prices.power-plant.steel: 4
          prices.power-plant.uranium: 8
          prices.mine.steel: 8
          prices.mine.gold: 2
          prices.entertainment.gold: 8
        tables.ages.apogee:
          grants: ''
          number: 4
          period: 2
          turns: 15
          name: Apogee
          points: 5
          per: entertainment
          scoring: Score this for each entertainment you build.
          modifies.affinity.set: ''
          modifies.affinity.add: -1
          income.culture.set: ''
          income.culture.add: ''
          income.culture.factor: 2
          income.science.set: ''
          income.science.add: ''
          income.science.factor: 2
          award: culture
          prices.habitat.any: 25
          prices.laboratory.any: 10
          prices.laboratory.uranium: 10
          prices.power-plant.steel: 5
          prices.power-plant.uranium: 10
          prices.mine.steel: 12
          prices.mine.gold: 3
          prices.entertainment.gold: 10
        tables.ages.decline:
          income: ''
          grants: ''
          number: 5
          period: 2
          turns: 5
          name: Decline
          points: 5
          per: mine
          scoring: Score this for each mine you build.
          modifies.speed.set: ''
          modifies.speed.add: ''
          modifies.speed.factor: 0.5
          modifies.affinity.set: ''
          modifies.affinity.add: -2
          modifies.politics.set: ''
          modifies.politics.add: -2
          award: culture
          prices.habitat.any: 40
          prices.laboratory.any: 12
          prices.laboratory.uranium: 12
          prices.power-plant.steel: 5
          prices.power-plant.uranium: 15
          prices.mine.steel: 21
          prices.mine.gold: 7
          prices.entertainment.gold: 20
        tables.ages.twilight:
          income: ''
          grants: ''
          number: 6
          period: 2
          turns: 5
          name: Twilight
          points: 15
          per: habitat
          scoring: Score this for each habitat you build.
          modifies.speed.set: ''
          modifies.speed.add: ''
          modifies.speed.factor: 0.25
          modifies.affinity.set: 0
          modifies.politics.set: ''
          modifies.politics.add: -3
          award: ''
          prices.habitat.any: 50
          prices.laboratory.any: 5
          prices.laboratory.uranium: 5
          prices.power-plant.steel: 4
          prices.power-plant.uranium: 8
          prices.mine.steel: 16
          prices.mine.gold: 4
          prices.entertainment.gold: 30
        tables.specialities.power: {name: Military power}
        tables.goods.science: {name: Science, kind: strategic}
        values: {age_award: 1, end_points: 20, end_range_factor: 2, secret_divisor: 2}
        tables.goods.technology: {name: Technology, kind: other}
        tables.specialities.speed: {name: Speed}
        tables.specialities.range: {name: Range}
        tables.goods.culture: {name: Culture, kind: strategic}
        tables.specialities.affinity: {name: Affinity}
        tables.specialities.politics: {name: Politics}
        tables.buildings.habitat: {name: Habitat, effect: '{output:+} [population] population', output: 1}
        tables.buildings.laboratory: {name: Laboratory, effect: '{output:+} [science] science', output: 1}
        tables.buildings.power-plant: {name: Power plant, effect: '{output:+} [energy] energy', output: 1}
        tables.buildings.mine: {name: Mine, effect: '{output:+} [any] of one mineral', output: 1}
        tables.buildings.entertainment: {name: Entertainment, effect: '{output:+} [culture] culture', output: 1}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.any: {kind: other, name: Any mineral}
        tables.goods.advantage: {kind: other}
        tables.aids.end-of-ages:
          text: 'Whoever has the most entertainment buildings, powered or not, within [range] Range {values.end_range_factor:x} of their capital scores {values.end_points} [vp].[^end-of-ages] Abandoned colonies do not count. Tied players all score.'
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
  technology:
    - by: a language model
      date: 2026-12-31
      saw:
        values: {technology_price: 10, bonus_affinity: 1}
        tables.specialities.power:
          levels.5.gain: ''
          domain: armament
          name: Military power
          meaning: A ship’s power is this × its factor.
          levels.4.unlimited: ''
          levels.4.value: ''
          levels.4.gain.gold: 5
          levels.4.ships: ''
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.ships.cruiser: 2
        tables.specialities.speed:
          levels.0.gain: ''
          levels.0.ships: ''
          levels.1.gain: ''
          levels.1.ships: ''
          levels.3.gain: ''
          levels.3.ships: ''
          domain: propulsion
          name: Speed
          meaning: A ship’s move is this × its factor.
          levels.0.unlimited: ''
          levels.0.value: 1
          levels.1.unlimited: ''
          levels.1.value: 2
          levels.2.unlimited: ''
          levels.2.value: 3
          levels.2.gain.science: 2
          levels.2.ships: ''
          levels.3.unlimited: ''
          levels.3.value: 4
          levels.4.unlimited: ''
          levels.4.value: 5
          levels.4.gain.science: 5
          levels.4.ships: ''
          levels.5.unlimited: ''
          levels.5.value: 7
          levels.5.gain.technology: 1
          levels.5.ships: ''
        tables.specialities.range:
          levels.0.gain: ''
          levels.0.ships: ''
          levels.1.gain: ''
          levels.1.ships: ''
          levels.2.gain: ''
          levels.2.ships: ''
          levels.3.gain: ''
          levels.3.ships: ''
          levels.4.gain: ''
          levels.4.ships: ''
          levels.5.gain: ''
          levels.5.ships: ''
          domain: propulsion
          name: Range
          meaning: Ships may go this far from your colonies.
          levels.0.unlimited: ''
          levels.0.value: 5
          levels.1.unlimited: ''
          levels.1.value: 8
          levels.2.unlimited: ''
          levels.2.value: 10
          levels.3.unlimited: ''
          levels.3.value: 12
          levels.4.unlimited: ''
          levels.4.value: 15
          levels.5.unlimited: true
        tables.specialities.affinity:
          levels.5.gain: ''
          domain: adaptation
          name: Affinity
          meaning: It earns the bonus of each new colony.
          levels.2.unlimited: ''
          levels.2.value: ''
          levels.2.gain.science: 5
          levels.2.ships: ''
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.ships.colony-ship: 1
        tables.specialities.shields:
          domain: armament
          name: Shields
          meaning: Each slot adds this to its defence.
          levels.2.unlimited: ''
          levels.2.value: ''
          levels.2.gain.steel: 5
          levels.2.ships: ''
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.gain.steel: 20
          levels.5.ships: ''
        tables.specialities.politics:
          domain: adaptation
          name: Politics
          meaning: It opens the systems up to this level.
          levels.5.unlimited: ''
          levels.5.value: ''
          levels.5.gain.gold: 15
          levels.5.ships: ''
        tables.domains.armament: {name: Armament}
        tables.ships.fighter: {power: 0.5, speed: 2}
        tables.ships.cruiser: {power: 1, name: Cruiser, speed: 1}
        tables.ships.colony-ship: {power: 0.25, speed: 0.5, name: Colony ship}
        tables.goods.gold: {name: Gold}
        tables.goods.steel: {name: Steel}
        tables.domains.propulsion: {name: Propulsion}
        tables.goods.science: {name: Science}
        tables.goods.technology: {name: Technology}
        tables.domains.adaptation: {name: Adaptation}
        tables.ages.prelude: {modifies: ''}
        tables.ages.apogee: {modifies.affinity.set: '', modifies.affinity.add: -1, number: 4}
        tables.ages.decline: {modifies.affinity.set: '', modifies.affinity.add: -2, number: 5}
        tables.ages.twilight: {modifies.affinity.set: 0, number: 6}
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.politics.federation: {rank: 2, name: Federation}
        tables.politics.colonialism: {rank: 4, name: Colonialism}
        tables.politics.technocracy: {rank: 5, name: Technocracy}
        tables.politics.democracy: {rank: 2, name: Democracy}
        tables.politics.democrature: {rank: 5, name: Democrature}
        tables.politics.dictatorship: {rank: 1, name: Dictatorship}
        tables.politics.empire: {rank: 3, name: Galactic Empire}
        tables.politics.communism: {rank: 5, name: Communism}
        tables.levels.0: {advantage: ''}
        tables.levels.1: {advantage: ''}
        tables.levels.2: {advantage: 1}
        tables.levels.3: {advantage: ''}
        tables.levels.4: {advantage: 1}
        tables.levels.5: {advantage: ''}
        tables.aids.ship-figures:
          text: When an age or your system changes a speciality, work out a ship’s power or move from the large figure.
        tables.aids.affinity-column:
          text: The Affinity column leaves out your system’s bonus, so add that to your level first.
  market:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.aids.trade-turn:
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        values:
          trades_a_turn: 1
          market_settles: 1
          trade_limit: 20
          trade_minimum: 5
          trade_take_limit: 40
          market_advantage: 1
        tables.phases.income: {name: Income}
        tables.aids.market-settles:
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.market.down-3: {step: -3, value: 24}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.market.down-2: {step: -2, value: 16}
        tables.market.down-1: {step: -1, value: 12}
        tables.market.par: {step: 0, value: 8}
        tables.market.up-1: {step: 1, value: 4}
        tables.market.up-2: {step: 2, value: 2}
        tables.market.up-3: {step: 3, value: 1}
        tables.aids.trade-give:
          text: '**Give** from {values.trade_minimum} to {values.trade_limit} of one mineral.[^trade-limit]'
        tables.aids.trade-take:
          text: '**Take** that many × its value ÷ the value of the mineral taken, rounded down, but at most {values.trade_take_limit}.[^trade-limit]'
        tables.aids.trade-move:
          text: '**Move** both pawns one step, if there is room: [mdi-arrow-right-bold] for the mineral given, [mdi-arrow-left-bold] for the mineral taken.[^trade-order]'
        tables.aids.trade-rivals:
          text: Each of your rivals gains **{values.market_advantage} [advantage] advantage**.
        tables.senate.subsidy:
          kind: decree
          number: 1
          cost: 2
          name: Subsidy
          text: Gain {amount} {amount|mineral|minerals} of your choice.
          amount: 5
          headline: '{amount:+} [any]'
        tables.senate.market-reset:
          kind: decree
          number: 2
          cost: 4
          name: Market reset
          text: Every market pawn goes back to {tables.market.par.step}.
          headline: '[market] → {tables.market.par.step}'
        tables.senate.festival:
          kind: decree
          number: 3
          cost: 8
          name: Festival
          text: Build an entertainment building for free.
          headline: '+[entertainment]'
        tables.senate.no-decline:
          kind: resolution
          number: 1
          cost: 12
          name: Renewal
          text: 'Age {age.number:roman}, {age.name}, is skipped.'
          age: decline
          headline: '[banned] {age.number:roman}'
        tables.senate.colony-limit:
          kind: resolution
          number: 2
          cost: 15
          name: Colony quota
          text: Nobody may hold more than {amount} {amount|colony|colonies} besides their capital.
          amount: 3
          headline: '≤ {amount} [colony]'
        tables.senate.no-tyranny:
          kind: resolution
          number: 3
          cost: 20
          name: End of tyranny
          text: '{bans.first.name} and {bans.second.name} are banned.'
          bans.first: dictatorship
          bans.second: empire
          headline: '[banned] [dictatorship][empire]'
        tables.ages.decline: {number: 5, name: Decline}
        tables.politics.dictatorship: {name: Dictatorship}
        tables.politics.empire: {name: Galactic Empire}
  minerals:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.aids.reserve:
          text: Your reserve is the figure under your pawn on its track, plus what your pawns in the boxes are worth.
        values: {production_track: 24, reserve_track: 9, reserve_boxes: [10, 50]}
  strategic:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.goods.steel: {kind: mineral}
        tables.goods.gold: {kind: mineral}
        tables.goods.uranium: {kind: mineral}
        tables.goods.science: {kind: strategic, name: Science}
        tables.goods.culture: {kind: strategic, name: Culture}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.aids.reserve:
          text: Your reserve is the figure under your pawn on its track, plus what your pawns in the boxes are worth.
        values: {production_track: 24, reserve_track: 9, reserve_boxes: [10, 50]}
  formation:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s3: {slots: 3, name: S3, attack: 0.5, defence: 0.5}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
        tables.aids.power:
          text: '**Power** is your [Military power in use](#levels-in-use) × the ship’s factor, added up for all the ships in the slot.'
        tables.aids.attack: {text: '**Attack** is power × the row’s attack share × bonus, rounded up.'}
        tables.aids.defence:
          text: '**Defence** is power × the row’s defence share × bonus, plus your Shields, rounded up.'
        tables.aids.firing:
          text: '**Take turns to fire.** Each slot fires once, at a slot in the enemy’s foremost occupied row.'
        tables.aids.hit:
          text: '**A hit** takes the attack off the target’s defence. If none is left, all the ships in that slot are lost.'
        tables.aids.withdrawal:
          text: '**If both sides survive,** the attacker withdraws {values.withdrawal} {values.withdrawal|segment|segments}, unless the defender is unarmed or retreats.[^withdrawal]'
        values: {withdrawal: 1, initiative.attacker: 0, initiative.defender: 1}
        tables.tactics.normal: {escorted: '', bonus: 2, initiative: 0}
        tables.tactics.assault: {escorted: '', bonus: 3, initiative: -1}
        tables.tactics.surprise-attack: {escorted: '', bonus: 1.5, initiative: 1}
        tables.tactics.guerrilla: {escorted: '', bonus: 2, initiative: -1}
        tables.tactics.focused-fire: {escorted: '', bonus: 1, initiative: -1}
        tables.tactics.kamikaze: {escorted: '', bonus: 3, initiative: 2}
        tables.tactics.tortoise: {escorted: '', bonus: 2, initiative: 1}
        tables.tactics.barricade: {escorted: '', bonus: 3, initiative: -1}
        tables.tactics.retreat: {escorted: '', bonus: 0.5, initiative: -2}
        tables.tactics.escort: {bonus: 1, escorted.bonus: 3, initiative: 0}
        tables.tiles.free-fighter: {bonus: '', initiative: ''}
        tables.tiles.federation: {bonus: '', initiative: ''}
        tables.tiles.shipwright: {bonus: '', initiative: ''}
        tables.tiles.settler: {bonus: '', initiative: ''}
        tables.tiles.manoeuvre: {bonus: 3, initiative: 0}
        tables.tiles.influence: {bonus: '', initiative: ''}
        tables.tiles.jump: {bonus: '', initiative: ''}
        tables.tiles.deposit: {bonus: '', initiative: ''}
        tables.tiles.discovery: {bonus: '', initiative: ''}
        tables.tiles.scholar: {bonus: '', initiative: ''}
        tables.tiles.free-colony-ship: {bonus: '', initiative: ''}
        tables.tiles.revolution: {bonus: '', initiative: ''}
        tables.tiles.great-shipwright: {bonus: '', initiative: ''}
        tables.tiles.great-settler: {bonus: '', initiative: ''}
        tables.tiles.great-manoeuvre: {bonus: 3, initiative: 2}
        tables.tiles.great-influence: {bonus: '', initiative: ''}
        tables.tiles.free-habitat: {bonus: '', initiative: ''}
        tables.tiles.great-deposit: {bonus: '', initiative: ''}
        tables.tiles.breakthrough: {bonus: '', initiative: ''}
        tables.tiles.great-scholar: {bonus: '', initiative: ''}
        tables.aids.initiative:
          text: The attacker adds {values.initiative.attacker} to their initiative, and the defender {values.initiative.defender}. The higher total fires first; the defender wins a tie.[^initiative]
        tables.ships.fighter: {limit: 10, name: Fighter, power: 0.5}
        tables.ships.cruiser: {limit: 8, name: Cruiser, power: 1}
        tables.ships.colony-ship: {limit: 3, name: Colony ship, power: 0.25}
  affinities:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.types.terrestrial:
          native: humans
          name: Terrestrial
          affinity.humans: -2
          affinity.ethers: -4
          affinity.kelvins: -4
          affinity.brachies: -3
          affinity.mechas: -5
          affinity.vulcans: -4
        tables.types.gas:
          native: ethers
          name: Gas
          affinity.humans: -4
          affinity.ethers: -2
          affinity.kelvins: -3
          affinity.brachies: -5
          affinity.mechas: -4
          affinity.vulcans: -4
        tables.types.frozen:
          native: kelvins
          name: Frozen
          affinity.humans: -4
          affinity.ethers: -3
          affinity.kelvins: -2
          affinity.brachies: -4
          affinity.mechas: -4
          affinity.vulcans: -5
        tables.types.ocean:
          native: brachies
          name: Ocean
          affinity.humans: -3
          affinity.ethers: -5
          affinity.kelvins: -4
          affinity.brachies: -2
          affinity.mechas: -4
          affinity.vulcans: -4
        tables.types.barren:
          native: mechas
          name: Barren
          affinity.humans: -5
          affinity.ethers: -4
          affinity.kelvins: -4
          affinity.brachies: -4
          affinity.mechas: -2
          affinity.vulcans: -3
        tables.types.lava:
          native: vulcans
          name: Volcanic
          affinity.humans: -4
          affinity.ethers: -4
          affinity.kelvins: -5
          affinity.brachies: -4
          affinity.mechas: -3
          affinity.vulcans: -2
        tables.civilisations.humans: {name: Humans}
        tables.civilisations.ethers: {name: Ethers}
        tables.civilisations.kelvins: {name: Kelvins}
        tables.civilisations.brachies: {name: Brachiès}
        tables.civilisations.mechas: {name: Mechas}
        tables.civilisations.vulcans: {name: Vulcans}
        tables.aids.affinity:
          text: '**When you settle a planet for the first time,** add the table’s figure to your [affinity] [Affinity in use](#levels-in-use). If the sum is positive, the colony gets that many [habitat] [free habitats](#the-senate), up to its limit.'
  score:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ages.dawn:
          period: 1
          number: 1
          name: Dawn
          per: habitat
          points: 5
          scoring: Score this for each habitat you build.
        tables.ages.prelude:
          period: 1
          number: 2
          name: Prelude
          per: laboratory
          points: 5
          scoring: Score this for each laboratory you build.
        tables.ages.expansion:
          period: 1
          number: 3
          name: Expansion
          per: colony
          points: 5
          scoring: Score this for each colony you found.
        tables.ages.apogee:
          period: 2
          number: 4
          name: Apogee
          per: entertainment
          points: 5
          scoring: Score this for each entertainment you build.
        tables.ages.decline:
          period: 2
          number: 5
          name: Decline
          per: mine
          points: 5
          scoring: Score this for each mine you build.
        tables.ages.twilight:
          period: 2
          number: 6
          name: Twilight
          per: habitat
          points: 15
          scoring: Score this for each habitat you build.
        tables.tiles.free-fighter: {points: ''}
        tables.tiles.federation: {points: ''}
        tables.tiles.shipwright:
          points: 2
          grade: normal
          headline: '{points} [vp] / [ship]'
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.tiles.settler:
          points: 4
          grade: normal
          headline: '{points} [vp] / [colony]'
          text: Score this for each colony you found
        tables.tiles.manoeuvre: {points: ''}
        tables.tiles.influence: {points: ''}
        tables.tiles.jump: {points: ''}
        tables.tiles.deposit: {points: ''}
        tables.tiles.discovery: {points: ''}
        tables.tiles.scholar:
          points: 2
          grade: normal
          headline: '{points} [vp] / [technology]'
          text: Score this for each level you gain
        tables.tiles.free-colony-ship: {points: ''}
        tables.tiles.revolution: {points: ''}
        tables.tiles.great-shipwright:
          points: 6
          grade: major
          headline: '{points} [vp] / [ship]'
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.tiles.great-settler:
          points: 12
          grade: major
          headline: '{points} [vp] / [colony]'
          text: Score this for each colony you found
        tables.tiles.great-manoeuvre: {points: ''}
        tables.tiles.great-influence: {points: ''}
        tables.tiles.free-habitat: {points: ''}
        tables.tiles.great-deposit: {points: ''}
        tables.tiles.breakthrough: {points: ''}
        tables.tiles.great-scholar:
          points: 6
          grade: major
          headline: '{points} [vp] / [technology]'
          text: Score this for each level you gain
        tables.ships.fighter: {limit: 10}
        tables.ships.cruiser: {limit: 8}
        tables.ships.colony-ship: {limit: 3}
        tables.aids.resettling:
          text: A planet that you have held before gives you no points for founding, and no colonisation bonus.[^resettling]
        values: {end_points: 20, end_range_factor: 2, secret_divisor: 2}
        tables.aids.end-of-ages:
          text: 'Whoever has the most entertainment buildings, powered or not, within [range] Range {values.end_range_factor:x} of their capital scores {values.end_points} [vp].[^end-of-ages] Abandoned colonies do not count. Tied players all score.'
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
    - by: a language model
      date: 2026-12-31
      remark: The published form was not at hand. This sheet was checked against the published table of ages, tiles and rulebook, and the errata.
  pirate:
    - by: a language model
      date: 2026-12-31
      saw: {}
  markers/stop:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.stop: {arrows: '', factor: '', label: Stop}
  markers/double:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.double: {arrows: '', factor: 2}
  markers/arrows-1:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.arrows-1: {arrows: [1]}
  markers/arrows-1-2:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.arrows-1-2: {arrows: [1, 2]}
  markers/arrows-1-3:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.arrows-1-3: {arrows: [1, 3]}
  markers/arrows-1-4:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.arrows-1-4: {arrows: [1, 4]}
  galaxy:
    - by: a language model
      date: 2026-12-31
      saw:
        values:
          board.width: 639
          board.height: 500
          market_settles: 1
          tile_copies: 1
          tile_sets.major.2: 1
          tile_sets.major.3: 1
          tile_sets.major.4: 2
          tile_sets.normal.2: 2
          tile_sets.normal.3: 3
          tile_sets.normal.4: 4
          segment_cost: 1
        tables.planets.mecatron: {x: 515, name_at: 168, size: large, y: 313, name: Mecatron, type: barren}
        tables.planets.eka-a: {x: 129, y: 480, name_at: 90, size: medium, type: barren, name: Eka-A}
        tables.planets.eka-b: {x: 233, name_at: 0, size: medium, type: barren, y: 180, name: Eka-B}
        tables.planets.autosyx: {x: 381, name_at: 180, size: small, type: barren, y: 392, name: Autosyx}
        tables.planets.gaia: {x: 314, name_at: 235, size: large, y: 335, name: Gaia, type: terrestrial}
        tables.planets.terre: {x: 443, name_at: 180, size: medium, type: terrestrial, y: 175, name: Terre}
        tables.planets.terra-1: {x: 33, y: 401, name_at: 90, size: medium, type: terrestrial, name: Terra1}
        tables.planets.sigma: {x: 446, name_at: 270, size: small, type: terrestrial, y: 297, name: Sigma}
        tables.planets.fresca: {x: 204, name_at: 0, size: large, y: 414, name: Fresca, type: frozen}
        tables.planets.ellya: {x: 409, name_at: 90, size: medium, type: frozen, y: 263, name: Ellya}
        tables.planets.iris: {x: 63, y: 292, name_at: 270, size: medium, type: frozen, name: Iris}
        tables.planets.mollis: {x: 264, name_at: 180, size: small, type: frozen, y: 399, name: Mollis}
        tables.planets.magnus: {x: 428, name_at: 335, size: large, y: 475, name: Magnus, type: gas}
        tables.planets.lowa-a: {x: 294, name_at: 270, size: medium, type: gas, y: 264, name: Lowa-A}
        tables.planets.lowa-b: {x: 530, name_at: 90, size: medium, type: gas, y: 135, name: Lowa-B}
        tables.planets.erytma: {x: 601, name_at: 180, size: small, type: gas, y: 345, name: Erytma}
        tables.planets.elysium: {x: 143, y: 228, name_at: 270, size: large, name: Elysium, type: lava}
        tables.planets.elyion-1: {x: 308, name_at: 180, size: medium, type: lava, y: 450, name: Elyion I}
        tables.planets.elyion-2: {x: 618, name_at: 270, size: medium, type: lava, y: 232, name: Elyion II}
        tables.planets.elyion-3: {x: 196, name_at: 90, size: small, type: lava, y: 287, name: Elyion III}
        tables.planets.abyss: {x: 361, name_at: 0, size: large, y: 169, name: Abyss, type: ocean}
        tables.planets.urans: {x: 128, y: 360, name_at: 260, size: medium, type: ocean, name: Urans}
        tables.planets.uzai: {x: 492, name_at: 0, size: medium, type: ocean, y: 385, name: Uzaï}
        tables.planets.steros: {x: 537, name_at: 270, size: small, type: ocean, y: 232, name: Steros}
        tables.sizes.small: {population: 1, name: Small}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.sizes.large: {population: 4, name: Large}
        tables.civilisations.humans: {capitals: [terre, terra-1], name: Humans, favours: colonialism}
        tables.civilisations.vulcans: {capitals: [elysium], name: Vulcans, favours: dictatorship}
        tables.civilisations.brachies: {capitals: [urans, uzai], name: Brachiès, favours: technocracy}
        tables.civilisations.ethers: {capitals: [magnus], name: Ethers, favours: federation}
        tables.civilisations.mechas: {capitals: [autosyx, elyion-3], name: Mechas, favours: empire}
        tables.civilisations.kelvins: {capitals: [iris, ellya], name: Kelvins, favours: democrature}
        tables.colonies.mecatron: {planet: mecatron, bars.steel: 1, bars.gold: 1, bars.uranium: 4}
        tables.colonies.eka-a: {planet: eka-a, bars.steel: 1, bars.gold: 1, bars.uranium: 2}
        tables.colonies.eka-b: {planet: eka-b, bars.steel: 1, bars.gold: 1, bars.uranium: 2}
        tables.colonies.autosyx: {planet: autosyx, bars.steel: 1, bars.gold: 1, bars.uranium: 2}
        tables.colonies.gaia: {planet: gaia, bars.steel: 3, bars.gold: 2, bars.uranium: 2}
        tables.colonies.terre: {planet: terre, bars.steel: 2, bars.gold: 2, bars.uranium: 1}
        tables.colonies.terra-1: {planet: terra-1, bars.steel: 2, bars.gold: 2, bars.uranium: 1}
        tables.colonies.sigma: {planet: sigma, bars.steel: 1, bars.gold: 1, bars.uranium: 1}
        tables.colonies.fresca: {planet: fresca, bars.steel: 1, bars.gold: 4, bars.uranium: 1}
        tables.colonies.ellya: {planet: ellya, bars.steel: 1, bars.gold: 3, bars.uranium: 1}
        tables.colonies.iris: {planet: iris, bars.steel: 1, bars.gold: 3, bars.uranium: 1}
        tables.colonies.mollis: {planet: mollis, bars.steel: 0, bars.gold: 2, bars.uranium: 1}
        tables.colonies.magnus: {planet: magnus, bars.steel: 4, bars.gold: 1, bars.uranium: 1}
        tables.colonies.lowa-a: {planet: lowa-a, bars.steel: 3, bars.gold: 1, bars.uranium: 1}
        tables.colonies.lowa-b: {planet: lowa-b, bars.steel: 3, bars.gold: 1, bars.uranium: 1}
        tables.colonies.erytma: {planet: erytma, bars.steel: 1, bars.gold: 0, bars.uranium: 1}
        tables.colonies.elysium: {planet: elysium, bars.steel: 2, bars.gold: 1, bars.uranium: 3}
        tables.colonies.elyion-1: {planet: elyion-1, bars.steel: 2, bars.gold: 0, bars.uranium: 2}
        tables.colonies.elyion-2: {planet: elyion-2, bars.steel: 2, bars.gold: 0, bars.uranium: 2}
        tables.colonies.elyion-3: {planet: elyion-3, bars.steel: 1, bars.gold: 1, bars.uranium: 1}
        tables.colonies.abyss: {planet: abyss, bars.steel: 1, bars.gold: 3, bars.uranium: 2}
        tables.colonies.urans: {planet: urans, bars.steel: 1, bars.gold: 2, bars.uranium: 1}
        tables.colonies.uzai: {planet: uzai, bars.steel: 1, bars.gold: 2, bars.uranium: 1}
        tables.colonies.steros: {planet: steros, bars.steel: 0, bars.gold: 1, bars.uranium: 1}
        tables.types.barren: {name: Barren}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.types.terrestrial: {name: Terrestrial}
        tables.types.frozen: {name: Frozen}
        tables.types.gas: {name: Gas}
        tables.types.lava: {name: Volcanic}
        tables.types.ocean: {name: Ocean}
        tables.routes.terra-1_iris: {from: terra-1, anchors.1: [42, 366], anchors.2: [51, 331], to: iris}
        tables.routes.iris_elysium: {from: iris, anchors.1: [101, 262], to: elysium}
        tables.routes.iris_urans: {from: iris, anchors.1: [92, 326], to: urans}
        tables.routes.urans_elyion-3: {from: urans, anchors.1: [150, 334], anchors.2: [171, 311], to: elyion-3}
        tables.routes.urans_eka-a:
          from: urans
          anchors.1: [128, 392]
          anchors.2: [129, 420]
          anchors.3: [129, 448]
          to: eka-a
        tables.routes.eka-a_fresca: {from: eka-a, anchors.1: [163, 450], to: fresca}
        tables.routes.elyion-3_eka-b: {from: elyion-3, anchors.1: [207, 259], anchors.2: [220, 222], to: eka-b}
        tables.routes.elyion-3_mollis:
          from: elyion-3
          anchors.1: [212, 318]
          anchors.2: [228, 345]
          anchors.3: [245, 372]
          to: mollis
        tables.routes.fresca_elyion-1: {from: fresca, anchors.1: [242, 427], anchors.2: [274, 438], to: elyion-1}
        tables.routes.eka-b_lowa-a: {from: eka-b, anchors.1: [255, 206], anchors.2: [275, 233], to: lowa-a}
        tables.routes.lowa-a_gaia: {from: lowa-a, anchors.1: [304, 297], to: gaia}
        tables.routes.elyion-1_magnus: {from: elyion-1, anchors.1: [350, 459], anchors.2: [385, 467], to: magnus}
        tables.routes.gaia_ellya: {from: gaia, anchors.1: [352, 306], anchors.2: [381, 285], to: ellya}
        tables.routes.gaia_mecatron:
          from: gaia
          anchors.1: [358, 341]
          anchors.2: [398, 340]
          anchors.3: [438, 335]
          anchors.4: [475, 325]
          to: mecatron
        tables.routes.gaia_autosyx: {from: gaia, anchors.1: [350, 369], to: autosyx}
        tables.routes.abyss_terre: {from: abyss, anchors.1: [406, 172], to: terre}
        tables.routes.abyss_ellya: {from: abyss, anchors.1: [380, 204], anchors.2: [395, 233], to: ellya}
        tables.routes.autosyx_uzai: {from: autosyx, anchors.1: [415, 392], anchors.2: [450, 390], to: uzai}
        tables.routes.magnus_uzai: {from: magnus, anchors.1: [451, 442], anchors.2: [474, 415], to: uzai}
        tables.routes.sigma_steros: {from: sigma, anchors.1: [479, 279], anchors.2: [509, 260], to: steros}
        tables.routes.terre_lowa-b: {from: terre, anchors.1: [487, 155], to: lowa-b}
        tables.routes.uzai_erytma: {from: uzai, anchors.1: [527, 375], anchors.2: [564, 361], to: erytma}
        tables.routes.mecatron_elyion-2:
          from: mecatron
          anchors.1: [548, 292]
          anchors.2: [572, 276]
          anchors.3: [597, 259]
          to: elyion-2
        tables.routes.mecatron_erytma: {from: mecatron, anchors.1: [561, 331], to: erytma}
        tables.routes.lowa-b_steros: {from: lowa-b, anchors.1: [531, 169], anchors.2: [534, 201], to: steros}
        tables.routes.lowa-b_elyion-2:
          from: lowa-b
          anchors.1: [556, 161]
          anchors.2: [578, 184]
          anchors.3: [598, 207]
          to: elyion-2
        tables.politics.anarchy: {tendency: '', rank: 0, name: Anarchy}
        tables.politics.federation: {tendency: steel, rank: 2, name: Federation}
        tables.politics.colonialism: {tendency: steel, rank: 4, name: Colonialism}
        tables.politics.technocracy: {tendency: steel, rank: 5, name: Technocracy}
        tables.politics.democracy: {tendency: gold, rank: 2, name: Democracy}
        tables.politics.democrature: {tendency: gold, rank: 5, name: Democrature}
        tables.politics.dictatorship: {tendency: uranium, rank: 1, name: Dictatorship}
        tables.politics.empire: {tendency: uranium, rank: 3, name: Galactic Empire}
        tables.politics.communism: {tendency: uranium, rank: 5, name: Communism}
        tables.ranks.0: {text: '', colonies: 0}
        tables.ranks.1: {text: '', colonies: 1}
        tables.ranks.2: {text: 'Gain {bonus} [tendency] at each income.', bonus: 2, colonies: 2}
        tables.ranks.3: {text: 'Add {bonus} to [power] Military power.', bonus: 2, colonies: 3}
        tables.ranks.4: {text: 'Add {bonus} to [affinity] Affinity.', bonus: 1, colonies: 4}
        tables.ranks.5:
          text: At each income, gain {bonus} [tendency] for each spare [energy].
          bonus: 1
          colonies: 4
        tables.aids.system-change:
          text: '**Change** system only as your first action, to one that your [politics] [Politics in use](#levels-in-use) allows.'
          under: ''
        tables.aids.system-up:
          text: '**Going up,** keep your tendency. It counts as passing, unless the new system is your favoured one, which shows your emblem.'
          under: ''
        tables.aids.system-down:
          text: '**Going down,** you may change tendency. It does not count as passing.'
          under: ''
        tables.aids.system-bonus:
          text: '**Each system** lists its whole bonus, with what it keeps from the lower systems of its tendency.[^political-bonuses]'
          under: ''
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics}
        tables.aids.colony-limit: {under: colonise}
        tables.aids.ship-progress: {under: ship}
        tables.aids.trade-turn: {under: trade}
        tables.aids.sale-rounding: {under: sell}
        tables.aids.abandon: {under: sell}
        tables.aids.tile-copies:
          under: permanent
          text: You may hold only {values.tile_copies} {values.tile_copies|copy|copies} of each.[^tile-limits]
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.timings.now: {text: 'Resolve it as you take it, then remove it from the game.', name: At once}
        tables.timings.any-time:
          text: 'Use it once, even after passing: when it says, or else when you choose. Then remove it from the game.'
          name: Any time
        tables.timings.permanent: {text: It works for the rest of the game., name: Permanent}
        tables.tiles.free-fighter:
          grade: normal
          headline: '{amount:+} [fighter]'
          amount: 1
          text: Gain {amount} {amount|fighter|fighters}
        tables.tiles.federation:
          grade: normal
          headline: '→ [federation]'
          text: Adopt {system.name} without having to pass
          system: federation
        tables.tiles.shipwright:
          grade: normal
          headline: '{points} [vp] / [ship]'
          points: 2
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.tiles.settler:
          grade: normal
          headline: '{points} [vp] / [colony]'
          points: 4
          text: Score this for each colony you found
        tables.tiles.manoeuvre:
          grade: normal
          headline: '[bonus] {bonus:x} [initiative] {initiative}'
          bonus: 3
          initiative: 0
          text: As tactics are revealed, give yours these figures
        tables.tiles.influence:
          grade: normal
          headline: '{amount:+} [advantage]'
          amount: 2
          text: Gain {amount} advantage
        tables.tiles.jump:
          grade: normal
          headline: '[range] {amount}'
          amount: 8
          text: Move a ship or stack up to {amount} {amount|segment|segments}
        tables.tiles.deposit:
          grade: normal
          headline: '{amount:+} [any]'
          amount: 7
          text: Gain {amount} {amount|mineral|minerals} of your choice
        tables.tiles.discovery:
          grade: normal
          headline: '{amount:+} [science]'
          amount: 5
          text: Gain {amount} science
        tables.tiles.scholar:
          grade: normal
          headline: '{points} [vp] / [technology]'
          points: 2
          text: Score this for each level you gain
        tables.tiles.free-colony-ship:
          grade: major
          headline: '{amount:+} [colony-ship]'
          amount: 1
          text: Gain {amount} colony {amount|ship|ships}
        tables.tiles.revolution:
          grade: major
          headline: '→ [politics]'
          text: Change system without having to pass
        tables.tiles.great-shipwright:
          grade: major
          headline: '{points} [vp] / [ship]'
          points: 6
          text: Score this for each ship you build, up to {values.scored_ships} ships
        tables.tiles.great-settler:
          grade: major
          headline: '{points} [vp] / [colony]'
          points: 12
          text: Score this for each colony you found
        tables.tiles.great-manoeuvre:
          grade: major
          headline: '[bonus] {bonus:x} [initiative] {initiative:+}'
          bonus: 3
          initiative: 2
          text: As tactics are revealed, give yours these figures
        tables.tiles.great-influence:
          grade: major
          headline: '{amount:+} [advantage]'
          amount: 8
          text: Gain {amount} advantage
        tables.tiles.free-habitat:
          grade: major
          headline: '{amount:+} [habitat]'
          amount: 1
          text: Build {amount} {amount|habitat|habitats} for free
        tables.tiles.great-deposit:
          grade: major
          headline: '{amount:+} [any]'
          amount: 20
          text: Gain {amount} {amount|mineral|minerals} of your choice
        tables.tiles.breakthrough:
          grade: major
          headline: '{amount:+} [technology]'
          amount: 1
          text: Gain {amount} technology {amount|level|levels}
        tables.tiles.great-scholar:
          grade: major
          headline: '{points} [vp] / [technology]'
          points: 6
          text: Score this for each level you gain
        tables.ships.fighter:
          limit: 10
          speed: 2
          power: 0.5
          price.steel: 2
          price.gold: 2
          name: Fighter
          energy: 1
        tables.ships.cruiser:
          limit: 8
          speed: 1
          power: 1
          price.steel: 3
          price.uranium: 2
          name: Cruiser
          energy: 2
        tables.ships.colony-ship:
          limit: 3
          speed: 0.5
          power: 0.25
          price.steel: 10
          price.gold: 2
          name: Colony ship
          energy: 5
    - by: a language model
      date: 2026-12-31
      remark: 'Planets, routes and the number of anchors were compared. The board''s size and the places in mm were not measured: they are redrawn to keep clear of the seams.'
  civilisation@humans:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.humans:
          name: Humans
          capitals: [terre, terra-1]
          stock.steel: 2
          stock.gold: 8
          stock.uranium: 0
          ships.colony-ship: 1
          speciality: affinity
          caps.steel: 4
          caps.gold: 2
          caps.uranium: 2
          advantage_factor: ''
          favours: colonialism
          income.gain.steel: 5
          income.ages: [decline]
        tables.planets.terre: {type: terrestrial, size: medium, name: Terre}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.types.terrestrial: {name: Terrestrial}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.planets.terra-1: {type: terrestrial, size: medium, name: Terra1}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.ships.colony-ship: {name: Colony ship}
        tables.specialities.affinity: {name: Affinity}
        tables.civilisations.vulcans: {caps.steel: 2, caps.gold: 3, caps.uranium: 3}
        tables.civilisations.brachies: {caps.steel: 2, caps.gold: 3, caps.uranium: 2}
        tables.civilisations.ethers: {caps.steel: 4, caps.gold: 2, caps.uranium: 1}
        tables.civilisations.mechas: {caps.steel: 3, caps.gold: 2, caps.uranium: 4}
        tables.civilisations.kelvins: {caps.steel: 2, caps.gold: 4, caps.uranium: 1}
        tables.politics.colonialism: {name: Colonialism}
        tables.ages.decline: {number: 5, name: Decline}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  civilisation@vulcans:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.vulcans:
          name: Vulcans
          capitals: [elysium]
          stock.steel: 5
          stock.gold: 20
          stock.uranium: 0
          ships: ''
          speciality: shields
          caps.steel: 2
          caps.gold: 3
          caps.uranium: 3
          income: ''
          advantage_factor: 2
          favours: dictatorship
        tables.planets.elysium: {type: lava, size: large, name: Elysium}
        tables.sizes.large: {population: 4, name: Large}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.types.lava: {name: Volcanic}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.specialities.shields: {name: Shields}
        tables.civilisations.humans: {caps.steel: 4, caps.gold: 2, caps.uranium: 2}
        tables.civilisations.brachies: {caps.steel: 2, caps.gold: 3, caps.uranium: 2}
        tables.civilisations.ethers: {caps.steel: 4, caps.gold: 2, caps.uranium: 1}
        tables.civilisations.mechas: {caps.steel: 3, caps.gold: 2, caps.uranium: 4}
        tables.civilisations.kelvins: {caps.steel: 2, caps.gold: 4, caps.uranium: 1}
        tables.politics.dictatorship: {name: Dictatorship}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  civilisation@brachies:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.brachies:
          name: Brachiès
          capitals: [urans, uzai]
          stock.steel: 5
          stock.gold: 15
          stock.uranium: 5
          ships.cruiser: 1
          speciality: speed
          caps.steel: 2
          caps.gold: 3
          caps.uranium: 2
          advantage_factor: ''
          favours: technocracy
          income.gain.science: 2
          income.ages: [expansion, twilight]
        tables.planets.urans: {type: ocean, size: medium, name: Urans}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.types.ocean: {name: Ocean}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.planets.uzai: {type: ocean, size: medium, name: Uzaï}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic, name: Science}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.ships.cruiser: {name: Cruiser}
        tables.specialities.speed: {name: Speed}
        tables.civilisations.humans: {caps.steel: 4, caps.gold: 2, caps.uranium: 2}
        tables.civilisations.vulcans: {caps.steel: 2, caps.gold: 3, caps.uranium: 3}
        tables.civilisations.ethers: {caps.steel: 4, caps.gold: 2, caps.uranium: 1}
        tables.civilisations.mechas: {caps.steel: 3, caps.gold: 2, caps.uranium: 4}
        tables.civilisations.kelvins: {caps.steel: 2, caps.gold: 4, caps.uranium: 1}
        tables.politics.technocracy: {name: Technocracy}
        tables.ages.expansion: {number: 3, name: Expansion}
        tables.ages.twilight: {number: 6, name: Twilight}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  civilisation@ethers:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.ethers:
          name: Ethers
          capitals: [magnus]
          stock.steel: 5
          stock.gold: 10
          stock.uranium: 5
          ships.fighter: 2
          speciality: range
          caps.steel: 4
          caps.gold: 2
          caps.uranium: 1
          advantage_factor: ''
          favours: federation
          income.gain.steel: 3
          income.ages: [expansion]
        tables.planets.magnus: {type: gas, size: large, name: Magnus}
        tables.sizes.large: {population: 4, name: Large}
        tables.sizes.small: {population: 1}
        tables.sizes.medium: {population: 2}
        tables.types.gas: {name: Gas}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.ships.fighter: {name: Fighter}
        tables.specialities.range: {name: Range}
        tables.civilisations.humans: {caps.steel: 4, caps.gold: 2, caps.uranium: 2}
        tables.civilisations.vulcans: {caps.steel: 2, caps.gold: 3, caps.uranium: 3}
        tables.civilisations.brachies: {caps.steel: 2, caps.gold: 3, caps.uranium: 2}
        tables.civilisations.mechas: {caps.steel: 3, caps.gold: 2, caps.uranium: 4}
        tables.civilisations.kelvins: {caps.steel: 2, caps.gold: 4, caps.uranium: 1}
        tables.politics.federation: {name: Federation}
        tables.ages.expansion: {number: 3, name: Expansion}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  civilisation@mechas:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.mechas:
          name: Mechas
          capitals: [autosyx, elyion-3]
          stock.steel: 10
          stock.gold: 20
          stock.uranium: 0
          ships.fighter: 1
          speciality: power
          caps.steel: 3
          caps.gold: 2
          caps.uranium: 4
          advantage_factor: ''
          favours: empire
          income.gain.uranium: 2
          income.ages: [prelude]
        tables.planets.autosyx: {type: barren, size: small, name: Autosyx}
        tables.sizes.small: {population: 1, name: Small}
        tables.sizes.medium: {population: 2}
        tables.sizes.large: {population: 4}
        tables.types.barren: {name: Barren}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.planets.elyion-3: {type: lava, size: small, name: Elyion III}
        tables.types.lava: {name: Volcanic}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.ships.fighter: {name: Fighter}
        tables.specialities.power: {name: Military power}
        tables.civilisations.humans: {caps.steel: 4, caps.gold: 2, caps.uranium: 2}
        tables.civilisations.vulcans: {caps.steel: 2, caps.gold: 3, caps.uranium: 3}
        tables.civilisations.brachies: {caps.steel: 2, caps.gold: 3, caps.uranium: 2}
        tables.civilisations.ethers: {caps.steel: 4, caps.gold: 2, caps.uranium: 1}
        tables.civilisations.kelvins: {caps.steel: 2, caps.gold: 4, caps.uranium: 1}
        tables.politics.empire: {name: Galactic Empire}
        tables.ages.prelude: {number: 2, name: Prelude}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  civilisation@kelvins:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.kelvins:
          name: Kelvins
          capitals: [iris, ellya]
          stock.steel: 5
          stock.gold: 25
          stock.uranium: 0
          ships.fighter: 1
          speciality: politics
          caps.steel: 2
          caps.gold: 4
          caps.uranium: 1
          advantage_factor: ''
          favours: democrature
          income.gain.gold: 2
          income.ages: [dawn]
        tables.planets.iris: {type: frozen, size: medium, name: Iris}
        tables.sizes.medium: {population: 2, name: Medium}
        tables.sizes.small: {population: 1}
        tables.sizes.large: {population: 4}
        tables.types.frozen: {name: Frozen}
        values:
          capital_population: 1
          head_start: 1
          advantage_track: 20
          starting_advantage.1: 0
          starting_advantage.2: 2
          starting_advantage.3: 3
          starting_advantage.4: 4
          market_settles: 1
          technology_price: 10
          market_advantage: 1
          trades_a_turn: 1
          resale_divisor: 5
        tables.planets.ellya: {type: frozen, size: medium, name: Ellya}
        tables.goods.steel: {kind: mineral, name: Steel}
        tables.goods.gold: {kind: mineral, name: Gold}
        tables.goods.uranium: {kind: mineral, name: Uranium}
        tables.goods.science: {kind: strategic}
        tables.goods.culture: {kind: strategic}
        tables.goods.any: {kind: other}
        tables.goods.advantage: {kind: other}
        tables.goods.technology: {kind: other}
        tables.ships.fighter: {name: Fighter}
        tables.specialities.politics: {name: Politics}
        tables.civilisations.humans: {caps.steel: 4, caps.gold: 2, caps.uranium: 2}
        tables.civilisations.vulcans: {caps.steel: 2, caps.gold: 3, caps.uranium: 3}
        tables.civilisations.brachies: {caps.steel: 2, caps.gold: 3, caps.uranium: 2}
        tables.civilisations.ethers: {caps.steel: 4, caps.gold: 2, caps.uranium: 1}
        tables.civilisations.mechas: {caps.steel: 3, caps.gold: 2, caps.uranium: 4}
        tables.politics.democrature: {name: Democrature}
        tables.ages.dawn: {number: 1, name: Dawn}
        tables.phases.age:
          name: New age
          text: 'In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).'
        tables.aids.clear-marks:
          under: income
          text: As this phase begins, clear the neutral pawns from your board and sheets.[^reminders]
        tables.aids.market-settles:
          under: income
          text: The first player moves each market pawn {values.market_settles} {values.market_settles|step|steps} towards the ring.[^trade-turn]
        tables.aids.favoured: {under: politics, text: Going up to your favoured system does not.}
        tables.aids.colony-limit:
          under: colonise
          text: You must be below your colony limit, which is {tables.politics.anarchy.rank.colonies} in {tables.politics.anarchy.name}.
        tables.aids.ship-progress:
          under: ship
          text: To go on with a ship, you must spend some energy.[^ship-progress]
        tables.aids.trade-turn:
          under: trade
          text: You may make only {values.trades_a_turn} {values.trades_a_turn|trade|trades} a turn.[^trade-turn]
        tables.aids.sale-rounding: {under: sell, text: Round each up.}
        tables.aids.abandon: {under: sell, text: Or abandon a colony. You always keep your capital.}
        tables.aids.tile-copies: {under: permanent}
        tables.aids.reserve: {under: ''}
        tables.aids.colony-yield: {under: ''}
        tables.aids.colony-mines: {under: ''}
        tables.aids.slots: {under: ''}
        tables.aids.line: {under: ''}
        tables.aids.tile-slot: {under: ''}
        tables.aids.resettling: {under: ''}
        tables.aids.affinity: {under: ''}
        tables.aids.ship-figures: {under: ''}
        tables.aids.affinity-column: {under: ''}
        tables.aids.system-change: {under: ''}
        tables.aids.system-up: {under: ''}
        tables.aids.system-down: {under: ''}
        tables.aids.system-bonus: {under: ''}
        tables.aids.trade-give: {under: ''}
        tables.aids.trade-take: {under: ''}
        tables.aids.trade-move: {under: ''}
        tables.aids.trade-rivals: {under: ''}
        tables.aids.power: {under: ''}
        tables.aids.attack: {under: ''}
        tables.aids.defence: {under: ''}
        tables.aids.initiative: {under: ''}
        tables.aids.firing: {under: ''}
        tables.aids.hit: {under: ''}
        tables.aids.withdrawal: {under: ''}
        tables.aids.public-card: {under: ''}
        tables.aids.secret-card: {under: ''}
        tables.aids.end-of-ages: {under: ''}
        tables.phases.income:
          name: Income
          text: 'Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.'
        tables.phases.actions: {name: Actions, text: 'Take one action each, clockwise, until all have passed.'}
        tables.phases.scoring:
          name: Scoring
          text: 'As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.'
        tables.actions.politics:
          icon: politics
          name: Change system
          text: 'This must be your first action. [Going up](#changing-system) counts as passing.'
        tables.actions.move:
          icon: speed
          name: Move
          text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
        tables.actions.build:
          icon: habitat
          name: Build
          text: 'Pay this age’s price for [one building](#building).'
        tables.actions.ship:
          icon: ship
          name: Build a ship
          text: 'Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.'
        tables.actions.colonise:
          icon: colony
          name: Colonise
          text: 'Use up a colony ship to [settle the free planet](#colonising) that it is on.'
        tables.politics.anarchy: {rank: 0, name: Anarchy}
        tables.ranks.0: {colonies: 0}
        tables.actions.research:
          icon: technology
          name: Research
          text: 'Pay {values.technology_price} [science] for [one level](#research).'
        tables.actions.senate:
          icon: senate
          name: Senate
          text: 'Pay [advantage] for [a decree or a resolution](#the-senate).'
        tables.actions.trade:
          icon: market
          name: Trade
          text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
        tables.actions.sell:
          icon: sell
          name: Sell
          text: 'Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).'
        tables.actions.pass: {icon: pass, name: Pass, text: You take no more actions this turn.}
  ships/fighter:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.fighter: {name: Fighter}
  ships/cruiser:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.cruiser: {name: Cruiser}
  ships/colony-ship:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.colony-ship: {name: Colony ship}
  victory-box:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.victories.mining:
          icon: steel
          name: Mining
          points: 8
          text: for each point of steel that you produce
          measure: production
        tables.aids.public-card: {text: '**Public card:** everyone scores it as its period ends.[^victory-timing]'}
        values: {secret_divisor: 2}
        tables.aids.secret-card:
          text: '**Secret card:** at the end of the game, score its points ÷{values.secret_divisor}, rounded down.[^secret-card]'
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  tactic-box:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tactics.normal:
          name: Normal
          attack: true
          defence: true
          text: ''
          bonus: 2
          initiative: 0
          rows: [s1, s2, s3, s4]
          escorted: ''
        tables.formation.s1: {slots: 1, name: S1, attack: 1, defence: 0}
        tables.formation.s2: {slots: 2, name: S2, attack: 0.75, defence: 0.25}
        tables.formation.s3: {slots: 3, name: S3, attack: 0.5, defence: 0.5}
        tables.formation.s4: {slots: 2, name: S4, attack: 0, defence: 1}
        values: {combat_sets: 2}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  tile-tray:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.free-fighter:
          grade: normal
          timing: now
          headline: '{amount:+} [fighter]'
          amount: 1
          text: Gain {amount} {amount|fighter|fighters}
        tables.timings.now: {name: At once}
        values: {tile_sets.normal.4: 4, tile_sets.major.4: 2}
        tables.tiles.federation: {grade: normal}
        tables.tiles.shipwright: {grade: normal}
        tables.tiles.settler: {grade: normal}
        tables.tiles.manoeuvre: {grade: normal}
        tables.tiles.influence: {grade: normal}
        tables.tiles.jump: {grade: normal}
        tables.tiles.deposit: {grade: normal}
        tables.tiles.discovery: {grade: normal}
        tables.tiles.scholar: {grade: normal}
        tables.tiles.free-colony-ship: {grade: major}
        tables.tiles.revolution: {grade: major}
        tables.tiles.great-shipwright: {grade: major}
        tables.tiles.great-settler: {grade: major}
        tables.tiles.great-manoeuvre: {grade: major}
        tables.tiles.great-influence: {grade: major}
        tables.tiles.free-habitat: {grade: major}
        tables.tiles.great-deposit: {grade: major}
        tables.tiles.breakthrough: {grade: major}
        tables.tiles.great-scholar: {grade: major}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  ship-tray:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.fighter: {name: Fighter, limit: 10}
        tables.ships.cruiser: {limit: 8}
        tables.ships.colony-ship: {limit: 3}
    - by: a language model
      date: 2026-12-31
      remark: This piece has no published counterpart. It was checked against the rulebook and the errata.
  other-values/values:
    - by: a language model
      date: 2026-12-31
      saw:
        values:
          player_pawns: 100
          neutral_pawns: 30
          pawn_size: 8
          typical_game.large: 1
          typical_game.medium: 3
          typical_game.box_pawns: 2
          minutes_a_turn: 1.5
          table.width: 150
          table.depth: 100
          year: 2120
    - by: a language model
      date: 2026-12-31
      remark: Only the year is published. The pawns are explained in the errata; the rest are this edition's estimates.
  other-values/goods:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.goods.advantage: {name: Advantage}
  other-values/senate:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.senate.festival: {building: entertainment}
  other-values/civilisations:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.civilisations.humans:
          story: Restless settlers who can feel at home almost anywhere. Their first colony ship is already on the launch pad.
        tables.civilisations.vulcans:
          story: Short, dark and hot-blooded, they grew up among lava and uranium. What argument cannot win them, force will.
        tables.civilisations.brachies:
          story: Peaceful ocean dwellers, and the best minds in the galaxy. They are deft in water, and clumsy on land.
        tables.civilisations.ethers:
          story: Tall, blue-skinned wanderers from a gas giant. They dig for metal without rest, and always want to see further.
        tables.civilisations.mechas:
          story: Machines of many models, each made for its task and all run by a single mind. They like dead worlds, and war.
        tables.civilisations.kelvins:
          story: A secretive people from the ice, who seldom fight and seldom talk. They bend every law towards more gold.
  other-values/ships:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.ships.fighter: {text: Fast and light.}
        tables.ships.cruiser: {text: Built to fight.}
        tables.ships.colony-ship: {text: Founds a colony.}
  other-values/sizes:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.sizes.small: {per_type: 1}
        tables.sizes.medium: {per_type: 2}
        tables.sizes.large: {per_type: 1}
  other-values/tiles:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.tiles.shipwright: {per: ship}
        tables.tiles.settler: {per: colony}
        tables.tiles.scholar: {per: technology}
        tables.tiles.great-shipwright: {per: ship}
        tables.tiles.great-settler: {per: colony}
        tables.tiles.great-scholar: {per: technology}
  other-values/markers:
    - by: a language model
      date: 2026-12-31
      saw:
        tables.markers.stop: {count: 1}
        tables.markers.double: {count: 1}
        tables.markers.arrows-1: {count: 2}
        tables.markers.arrows-1-2: {count: 2}
        tables.markers.arrows-1-3: {count: 2}
        tables.markers.arrows-1-4: {count: 2}
  game:
    - by: a language model
      date: 2026-12-31
      remark: These sign-offs are model-made readings of the English edition against the sheets and rulebook published in March 2019. The author has not checked them. They guard against a later change, not against a first misreading. Differences that the errata explain are meant.
