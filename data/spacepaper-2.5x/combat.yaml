# The rows of a formation, from the front. `attack` and `defence` are shares of a slot's power.
formation:
  s1: {name: S1, slots: 1, attack: 1,    defence: 0}
  s2: {name: S2, slots: 2, attack: 0.75, defence: 0.25}
  s3: {name: S3, slots: 3, attack: 0.5,  defence: 0.5}
  s4: {name: S4, slots: 2, attack: 0,    defence: 1}

tactics:
  normal:          {name: Normal,          attack: true,  defence: true,  bonus: 2,   initiative: 0,  rows: [s1, s2, s3, s4]}
  assault:         {name: Assault,         attack: true,  defence: false, bonus: 3,   initiative: -1, rows: [s1]}
  surprise-attack: {name: Surprise Attack, attack: true,  defence: false, bonus: 1.5, initiative: 1,  rows: [s1, s2]}
  guerrilla:       {name: Guerrilla,       attack: true,  defence: false, bonus: 2,   initiative: -1, rows: [s3]}
  focused-fire:    {name: Focused Fire,    attack: true,  defence: true,  bonus: 1,   initiative: -1, rows: [s1, s2],
                    text: 'Pick one enemy slot, in any row. All your shots go to it.'}
  kamikaze:        {name: Kamikaze,        attack: true,  defence: true,  bonus: 3,   initiative: 2,  rows: [s1],
                    text: Your ships in this fight are lost when it ends.}
  tortoise:        {name: Tortoise,        attack: false, defence: true,  bonus: 2,   initiative: 1,  rows: [s3, s4]}
  barricade:       {name: Barricade,       attack: false, defence: true,  bonus: 3,   initiative: -1, rows: [s4]}
  escort:          {name: Escort,          attack: false, defence: true,  bonus: 1,   initiative: 0,  rows: [s1, s2, s3],
                    escorted: {row: s3, bonus: 3}, text: '{escorted.row.name} holds a single ship, whose bonus is {escorted.bonus:x}.'}
  retreat:         {name: Retreat,         attack: false, defence: true,  bonus: 0.5, initiative: -2, rows: [s4],
                    rounds: 1, text: 'The attacker fires at most {rounds} {rounds|shot|shots}. Then your ships withdraw.'}
