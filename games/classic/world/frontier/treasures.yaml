# What ruins and lairs pay. The ironmonger buys salvage and weapons, and the outfitter armor.
area: wilds

kinds:
  apostle-spoon:
    is: town/salvage
    name: an apostle spoon
    description: The apostle has been sucked smooth.
    material: silver
    attributes: { value: 8 }
  snuffbox:
    is: town/salvage
    name: an enamel snuffbox
    description: The shepherdess on the lid looks about to sneeze.
    material: copper
    attributes: { value: 22 }
  reliquary:
    is: town/salvage
    name: a gilt reliquary
    description: It holds the eleventh finger of a saint.
    material: gold
    attributes: { value: 140 }
  walking-boots:
    is: armor
    name: a pair of walking boots
    description: Somebody else has done the hard part of breaking them in.
    material: leather
    attributes: { value: 14 }
    behaviors:
      wearable: { slot: feet }
      armor: { bonus: 1 }
  drovers-belt:
    is: armor
    name: a drover's belt
    description: It has a notch for every county.
    material: leather
    attributes: { value: 24 }
    behaviors:
      wearable: { slot: waist }
      armor: { bonus: 0 }
      bonus: { stats: { health: 4 } }
  signet-ring:
    is: town/salvage
    name: a signet ring
    description: The motto has worn down to the word NOT.
    material: silver
    attributes: { value: 50 }
    behaviors:
      wearable: { slot: finger }
      bonus: { stats: { accuracy: 1 } }
  scholars-spectacles:
    is: town/salvage
    name: a pair of scholar's spectacles
    description: Through them, everything has footnotes.
    material: glass
    attributes: { value: 110 }
    behaviors:
      wearable: { slot: face }
      bonus: { stats: { intelligence: 1, wisdom: 1 } }
  pilgrims-greaves:
    is: armor
    name: a pair of pilgrim's greaves
    description: They are worn brightest at the knee.
    material: bronze
    attributes: { value: 130 }
    behaviors:
      wearable: { slot: legs }
      armor: { bonus: 1 }
      bonus: { stats: { health: 6 } }
  billhook:
    is: weapon
    name: a hedger's billhook
    description: It was made for laying hedges, and will lay most things.
    material: iron
    attributes: { value: 28 }
    behaviors:
      weapon: { damage: 1d6, verb: hack, accuracy: 1 }
  hanger:
    is: weapon
    name: an exciseman's hanger
    description: The blade is marked off in gallons.
    material: steel
    attributes: { value: 75 }
    behaviors:
      weapon: { damage: 1d8, verb: slash, accuracy: 1 }
  boar-spear:
    is: weapon
    name: a boar spear
    description: The crossbar is there because boars do not take a hint.
    material: steel
    attributes: { value: 140 }
    behaviors:
      weapon: { damage: 2d4+1, verb: skewer }
  brigandine:
    is: armor
    name: a velvet brigandine
    description: It is all rivets and plush, like a very safe armchair.
    material: steel
    attributes: { value: 130 }
    behaviors:
      armor: { bonus: 3 }
      bonus: { stats: { health: 5 } }
  kings-sword:
    is: weapon
    name: a sword with a name
    description: The name is in runes, and is probably just the maker's.
    material: steel
    attributes: { value: 400 }
    behaviors:
      weapon: { damage: 2d6+1, verb: cleave, accuracy: 2 }
  scale-coat:
    is: armor
    name: a coat of drake scales
    description: It is always as warm as a seat that someone has just left.
    material: leather
    attributes: { value: 400 }
    behaviors:
      armor: { bonus: 4 }
      bonus: { stats: { health: 12 } }
  ring-of-the-march:
    is: town/salvage
    name: the ring of a marcher lord
    description: It entitles you to everything that you can see, if you can keep it.
    material: gold
    attributes: { value: 400 }
    behaviors:
      wearable: { slot: finger }
      bonus: { stats: { accuracy: 1, damage: 1, mana: 12, stamina: 12 } }

  # Extras for the sharp-eyed and the light-fingered. Each goes to whoever gets it first.
  hidden-stocking:
    is: town/salvage
    name: a knotted stocking
    description: The savings are in the toe.
    material: cloth
    attributes: { value: 1 }
    behaviors: { container: { capacity: 2 }, hearthwild.hidden: { difficulty: 8 } }
    contents: [{ kind: gold, behaviors: { money: { amount: 6 } } }]
  hidden-crock:
    is: town/salvage
    name: a buried crock
    description: It is labelled PICKLED WALNUTS, to discourage enquiry.
    material: clay
    attributes: { value: 2 }
    behaviors: { container: { capacity: 3 }, hearthwild.hidden: { difficulty: 16 } }
    contents: [amber, { kind: gold, behaviors: { money: { amount: 30 } } }]
  deed-box:
    is: fixture
    name: a deed box
    description: It is chained to the spot, and the key is long gone. With lockpicks you could `pick lock`.
    behaviors:
      { container: {}, lockable: { locked: true }, hearthwild.pickable: { difficulty: 12 } }
    contents: [snuffbox, { kind: gold, behaviors: { money: { amount: 20 } } }]
  strongbox:
    is: fixture
    name: a strongbox
    description: The maker's plate offers a prize to anyone who can `pick lock`, and gives no address.
    behaviors:
      { container: {}, lockable: { locked: true }, hearthwild.pickable: { difficulty: 18 } }
    contents: [garnet, { kind: gold, behaviors: { money: { amount: 70 } } }]
