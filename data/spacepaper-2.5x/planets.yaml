# `affinity` serves an optional rule only.
types:
  terrestrial: {name: Terrestrial, native: humans,   affinity: {humans: -2, ethers: -4, kelvins: -4, brachies: -3, mechas: -5, vulcans: -4}}
  gas:         {name: Gas,         native: ethers,   affinity: {humans: -4, ethers: -2, kelvins: -3, brachies: -5, mechas: -4, vulcans: -4}}
  frozen:      {name: Frozen,      native: kelvins,  affinity: {humans: -4, ethers: -3, kelvins: -2, brachies: -4, mechas: -4, vulcans: -5}}
  ocean:       {name: Ocean,       native: brachies, affinity: {humans: -3, ethers: -5, kelvins: -4, brachies: -2, mechas: -4, vulcans: -4}}
  barren:      {name: Barren,      native: mechas,   affinity: {humans: -5, ethers: -4, kelvins: -4, brachies: -4, mechas: -2, vulcans: -3}}
  lava:        {name: Volcanic,    native: vulcans,  affinity: {humans: -4, ethers: -4, kelvins: -5, brachies: -4, mechas: -3, vulcans: -2}}

# `population` is the most that it holds, and `per_type` how many the galaxy has of each type.
sizes:
  small:  {name: Small,  population: 1, per_type: 1}
  medium: {name: Medium, population: 2, per_type: 2}
  large:  {name: Large,  population: 4, per_type: 1}
