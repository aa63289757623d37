# One sheet for each planet of galaxy.yaml.
# energy  At each population, from one up.
# bars    Each mineral yields one a turn for each point of population, up to its bar.
# bonus   Gained once, on founding the colony with enough Affinity.

mecatron: {planet: mecatron, energy: [3, 2, 1, 0], bars: {steel: 1, gold: 1, uranium: 4}, bonus: {steel: 0, gold: 0, uranium: 2}}
eka-a:    {planet: eka-a,    energy: [4, 2],       bars: {steel: 1, gold: 1, uranium: 2}, bonus: {steel: 0, gold: 0, uranium: 1}}
eka-b:    {planet: eka-b,    energy: [4, 2],       bars: {steel: 1, gold: 1, uranium: 2}, bonus: {steel: 0, gold: 0, uranium: 1}}
autosyx:  {planet: autosyx,  energy: [5],          bars: {steel: 1, gold: 1, uranium: 2}, bonus: {steel: 0, gold: 0, uranium: 1}}

gaia:     {planet: gaia,     energy: [3, 2, 1, 0], bars: {steel: 3, gold: 2, uranium: 2}, bonus: {steel: 2, gold: 1, uranium: 1}}
terre:    {planet: terre,    energy: [3, 2],       bars: {steel: 2, gold: 2, uranium: 1}, bonus: {steel: 1, gold: 1, uranium: 1}}
terra-1:  {planet: terra-1,  energy: [3, 2],       bars: {steel: 2, gold: 2, uranium: 1}, bonus: {steel: 1, gold: 1, uranium: 1}}
sigma:    {planet: sigma,    energy: [3],          bars: {steel: 1, gold: 1, uranium: 1}, bonus: {steel: 1, gold: 0, uranium: 0}}

fresca:   {planet: fresca,   energy: [3, 2, 1, 0], bars: {steel: 1, gold: 4, uranium: 1}, bonus: {steel: 0, gold: 2, uranium: 1}}
ellya:    {planet: ellya,    energy: [3, 2],       bars: {steel: 1, gold: 3, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 1}}
iris:     {planet: iris,     energy: [3, 2],       bars: {steel: 1, gold: 3, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 1}}
mollis:   {planet: mollis,   energy: [2],          bars: {steel: 0, gold: 2, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 0}}

magnus:   {planet: magnus,   energy: [3, 2, 1, 0], bars: {steel: 4, gold: 1, uranium: 1}, bonus: {steel: 2, gold: 1, uranium: 1}}
lowa-a:   {planet: lowa-a,   energy: [3, 2],       bars: {steel: 3, gold: 1, uranium: 1}, bonus: {steel: 2, gold: 0, uranium: 0}}
lowa-b:   {planet: lowa-b,   energy: [3, 2],       bars: {steel: 3, gold: 1, uranium: 1}, bonus: {steel: 2, gold: 0, uranium: 0}}
erytma:   {planet: erytma,   energy: [3],          bars: {steel: 1, gold: 0, uranium: 1}, bonus: {steel: 1, gold: 0, uranium: 0}}

elysium:  {planet: elysium,  energy: [3, 2, 1, 0], bars: {steel: 2, gold: 1, uranium: 3}, bonus: {steel: 0, gold: 1, uranium: 2}}
elyion-1: {planet: elyion-1, energy: [3, 2],       bars: {steel: 2, gold: 0, uranium: 2}, bonus: {steel: 1, gold: 0, uranium: 1}}
elyion-2: {planet: elyion-2, energy: [3, 2],       bars: {steel: 2, gold: 0, uranium: 2}, bonus: {steel: 1, gold: 0, uranium: 1}}
elyion-3: {planet: elyion-3, energy: [5],          bars: {steel: 1, gold: 1, uranium: 1}, bonus: {steel: 0, gold: 0, uranium: 1}}

abyss:    {planet: abyss,    energy: [3, 2, 1, 0], bars: {steel: 1, gold: 3, uranium: 2}, bonus: {steel: 0, gold: 2, uranium: 1}}
urans:    {planet: urans,    energy: [3, 2],       bars: {steel: 1, gold: 2, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 1}}
uzai:     {planet: uzai,     energy: [3, 2],       bars: {steel: 1, gold: 2, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 1}}
steros:   {planet: steros,   energy: [3],          bars: {steel: 0, gold: 1, uranium: 1}, bonus: {steel: 0, gold: 1, uranium: 0}}
