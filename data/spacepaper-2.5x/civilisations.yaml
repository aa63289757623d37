# stock, ships  What it starts with, on one of its capitals.
# caps          The most of each mineral that it draws from one planet by population. Mines go beyond.
# income        Gained at each income phase of those ages.

humans:
  name: Humans
  story: Restless settlers who can feel at home almost anywhere. Their first colony ship is already on the launch pad.
  capitals: [terre, terra-1]
  stock: {steel: 2, gold: 8, uranium: 0}
  ships: {colony-ship: 1}
  caps: {steel: 4, gold: 2, uranium: 2}
  speciality: affinity
  favours: colonialism
  income: {ages: [decline], gain: {steel: 5}}

vulcans:
  name: Vulcans
  story: Short, dark and hot-blooded, they grew up among lava and uranium. What argument cannot win them, force will.
  capitals: [elysium]
  stock: {steel: 5, gold: 20, uranium: 0}
  caps: {steel: 2, gold: 3, uranium: 3}
  speciality: shields
  favours: dictatorship
  advantage_factor: 2

brachies:
  name: Brachiès
  story: Peaceful ocean dwellers, and the best minds in the galaxy. They are deft in water, and clumsy on land.
  capitals: [urans, uzai]
  stock: {steel: 5, gold: 15, uranium: 5}
  ships: {cruiser: 1}
  caps: {steel: 2, gold: 3, uranium: 2}
  speciality: speed
  favours: technocracy
  income: {ages: [expansion, twilight], gain: {science: 2}}

ethers:
  name: Ethers
  story: Tall, blue-skinned wanderers from a gas giant. They dig for metal without rest, and always want to see further.
  capitals: [magnus]
  stock: {steel: 5, gold: 10, uranium: 5}
  ships: {fighter: 2}
  caps: {steel: 4, gold: 2, uranium: 1}
  speciality: range
  favours: federation
  income: {ages: [expansion], gain: {steel: 3}}

mechas:
  name: Mechas
  story: Machines of many models, each made for its task and all run by a single mind. They like dead worlds, and war.
  capitals: [autosyx, elyion-3]
  stock: {steel: 10, gold: 20, uranium: 0}
  ships: {fighter: 1}
  caps: {steel: 3, gold: 2, uranium: 4}
  speciality: power
  favours: empire
  income: {ages: [prelude], gain: {uranium: 2}}

kelvins:
  name: Kelvins
  story: A secretive people from the ice, who seldom fight and seldom talk. They bend every law towards more gold.
  capitals: [iris, ellya]
  stock: {steel: 5, gold: 25, uranium: 0}
  ships: {fighter: 1}
  caps: {steel: 2, gold: 4, uranium: 1}
  speciality: politics
  favours: democrature
  income: {ages: [dawn], gain: {gold: 2}}
