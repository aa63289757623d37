roll: {check: dice, dice: 2d6, rolls: tables.cards.*.roll, yields: {catch: entry.gain}}
enough: {check: supply, roll: roll, component: cards, times: 2, risk: 0.5}
fair: {each: tables.cards, where: row.gain, let: {most: values.goal / 4}, assert: row.gain <= most, at: row.gain, message: '{id} beats {most}', severity: warning}
known: {check: exists, values: tables.cards.*.rival, of: tables.cards}
used: {check: used, values: tables.cards.*.rival, of: tables.cards}
whole: {check: complete, each: tables.cards, values: row.likes, of: '[row.rival]'}
names: {check: unique, values: [tables.cards.*.name], pin: true}
pairs: {check: one-to-one, values: tables.cards.*.rival, of: tables.cards}
mutual: {check: symmetric, values: tables.cards.*.likes.*, as: row.id}
rising: {check: series, values: tables.cards.*.gain, order: rises}
sum: {check: total, values: tables.cards.*.gain, equals: 10}
deck: {check: count, component: cards, at_least: players, players: all}
track: {check: track, ends: values.track, reaches: values.goal}
map: {check: graph, places: cards, links: links, one_way: false}
way: {check: route, links: links, from: net, to: sun, cost: toll, step: 1, at_most: 3}
apart: {check: starts, links: links, places: cards, apart: 1}
