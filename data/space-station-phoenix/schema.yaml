values:
  die: text
  observing: &positive {type: integer, min: 1}
  ally: {fields: {food: *positive, water: *positive, metal: *positive}}
  harvest: {fields: {least: *positive, most: *positive}}
  income_at: *positive
  moving: *positive
  end: {fields: {points: *positive, sectors: *positive, aliens: *positive}}
  resident: *positive
  majority: {fields: {first: *positive, second: *positive}}
  leftovers: {fields: {points: *positive, gems: *positive, resources: *positive}}
  kit: {fields: {track: *positive, dice: {type: integer, min: 1, max: 10}}}

tables:
  faces: {name: text, roll: roll}
  species: {name: text, ink: text}
  sectors: {level: *positive, points: *positive}
  ships: {name: text, text: text, levels: optional map of integer, savings: optional map of integer, tracks: optional integer}
  trades: {name: text, pay: &amounts {type: map, of: *positive}, gain: *amounts, text: text}
  income: {name: text, text: text}
  endings: {icon: icon, text: text}
  scoring: {name: text, icon: icon, rate: optional text, level: optional integer}
