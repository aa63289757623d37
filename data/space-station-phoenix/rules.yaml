expedition: {check: dice, title: Expedition die, dice: values.die, rolls: tables.faces.*.roll}
an-ally-from-the-dice: {each: values.ally.*, assert: key in tables.faces}

track-runs-past-the-end: {check: track, ends: values.kit.track, reaches: values.end.points + 1}
sector-levels: {check: one-to-one, values: tables.sectors.*.level, of: 'range(1, len(tables.sectors) + 1)'}
higher-sectors-score-more: {check: series, order: rises, values: tables.sectors.*.points}
higher-ships-save-more: {check: series, order: rises, values: tables.ships.construct.savings.*}
majority: {assert: values.majority.first > values.majority.second}
harvest: {assert: values.harvest.least <= values.harvest.most}

trades-have-icons: {each: tables.trades.*.pay.*, assert: has_icon(key)}
no-endless-swap: {assert: tables.trades.swap.pay.resource > tables.trades.swap.gain.resource}
