cards:
  net: {name: Net, text: One, roll: 2-6, gain: 1, rival: sun, likes: {sun: 1}}
  sun: {name: Sun, text: Two, roll: 7-12, gain: 9, rival: net, likes: {net: 1}}
links:
  - {from: net, to: sun, toll: 2}
