area: wilds

landmarks:
  shrine:
    name: "The Wayside Shrine of {place}"
    description: >-
      A stone niche under a slate roof holds a figure whose face has been {kissed|rained} away.
      Travellers have left {ribbons|candle ends|worn-out shoes} before it, and nobody draws a blade here.
    nearby: ["A small slate roof stands beside the way to the {direction}."]
    biomes: [road]
    weight: 2
    is: sanctuary
    contents: [feverwort]
  toll-house:
    name: "The Ruined Toll House at {place}"
    description: >-
      The bar is still down, though the road has long gone round it. Inside, under what remains of the
      roof, a board gives the charges for sheep, pedlars and corpses.
    nearby: ["A roofless house stands by the road to the {direction}."]
    biomes: [road]
    beyond: 25
    contents: [footpad, toll-box]
  stone-ring:
    name: "The {Seven|Nine|Twelve} {Sisters|Dancers|Watchers} of {place}"
    description: >-
      Tall stones stand in a ring, leaning together as if one of them had just said something. The grass
      between them is short and very green, and the wind goes round the outside.
    nearby: ["Standing stones break the skyline to the {direction}."]
    biomes: [meadow, grassland, heath, hills, tundra]
    is: sanctuary
    contents: [luck-stone]
  hollow-oak:
    name: "The Hollow Oak of {place}"
    description: >-
      Ten people could not join hands around this tree, but they could all sit down inside it. Someone
      once lived here: there is a shelf, a smoke hole and a row of pegs.
    nearby: ["One vast crown stands above all other trees to the {direction}."]
    biomes: [forest, meadow]
    contents: [hermit-staff, mushroom]
  trapper-hut:
    name: A Trapper's Hut
    description: >-
      The turf roof has sagged to the height of your chin. The tally on the doorpost stops in the middle
      of a winter, and the door was barred from the inside.
    nearby: ["A stovepipe pokes out of a mound to the {direction}."]
    biomes: [pinewood, tundra, snow]
    contents: [fur-hood, wolf-pelt]
  barrow:
    name: "The Barrow of {place}"
    description: >-
      A long mound lies here with its stone door pushed out from within. Cold air comes from the gap, in
      slow breaths.
    nearby: ["A long mound, too regular to be a hill, lies to the {direction}."]
    biomes: [heath, grassland, hills, marsh, forest]
    beyond: 70
    contents: [barrow-blade, fen-wight]
  wreck:
    name: "The Wreck of the {Patience|Merry Widow|Second Chance|Cormorant}"
    description: >-
      A merchant ship lies on her side with her ribs open to the weather. The figurehead still looks
      eagerly out to sea.
    nearby: ["A broken mast slants against the sky to the {direction}."]
    biomes: [beach, coast]
    contents: [sea-chest, shore-crab]
  sunken-temple:
    name: "The Sunken Temple of {place}"
    description: >-
      Roots have taken the building apart and are holding every stone just where it was. A carved face
      as high as a house looks out of the green, with its mouth for a door.
    nearby: ["Something with corners shows through the leaves to the {direction}."]
    biomes: [jungle, swamp]
    beyond: 50
    contents: [jade-frog, jade-frog, panther]
  oasis:
    name: "The Well of {place}"
    description: >-
      Five palms stand round a pool that you could jump across. Everything that lives within a day's walk
      drinks here, and by old agreement none of it bites.
    nearby: ["Palms stand to the {direction}, and stay there when you blink."]
    biomes: [desert, savanna]
    is: sanctuary
    contents: [sky-glass]
  eyrie:
    name: "The Eyrie of {place}"
    description: >-
      Whole trees have been woven into a nest on this shelf of rock. It is lined with fleeces, cloaks and
      the bright parts of several knights.
    nearby: ["Bones litter the rocks below a ledge to the {direction}."]
    biomes: [mountains, snow]
    beyond: 100
    contents: [knight-helm, garnet, wyvern]
  watchtower:
    name: "{place} Tower"
    description: >-
      Half of a round tower stands here, cut open like a cheese. Its stair climbs past three fireplaces
      and ends in the sky.
    nearby: ["The stump of a tower stands to the {direction}."]
    biomes: [hills, mountains, grassland]
    beyond: 40
    contents: [toll-box, brigand]

kinds:
  sanctuary: { is: room, abstract: true, properties: [peaceful, respawn] }
  toll-box:
    is: fixture
    name: an iron-bound box
    description: It is bolted down, but somebody has already dealt with the lock.
    behaviors: { container: {} }
    contents: [{ kind: gold, behaviors: { money: { amount: 40 } } }]
  sea-chest:
    is: fixture
    name: a sea chest
    description: Barnacles have sealed everything but the lid.
    behaviors: { container: {} }
    contents: [pearl, { kind: gold, behaviors: { money: { amount: 60 } } }]
  luck-stone:
    is: town/salvage
    name: a holed stone on a thong
    description: Things look a little more hopeful through the hole.
    attributes: { value: 40 }
    behaviors:
      wearable: { slot: neck }
      bonus: { stats: { accuracy: 1 } }
  hermit-staff:
    is: weapon
    name: a hermit's staff
    description: It is oak, black with handling, and has put out one green leaf.
    material: wood
    attributes: { value: 55 }
    behaviors:
      weapon: { damage: 1d6, verb: strike }
      bonus: { stats: { wisdom: 1 } }
  fur-hood:
    is: armor
    name: a wolverine hood
    description: Frost will not settle on it.
    material: leather
    attributes: { value: 50 }
    behaviors:
      wearable: { slot: head }
      armor: { bonus: 1 }
      bonus: { stats: { constitution: 1 } }
  barrow-blade:
    is: weapon
    name: a barrow blade
    description: The leaf-shaped bronze is green with age, except along the edge.
    material: bronze
    attributes: { value: 170 }
    behaviors:
      weapon: { damage: 1d10, verb: slash, accuracy: 1 }
  knight-helm:
    is: armor
    name: a crested helm
    description: There is one neat hole in the top.
    material: steel
    attributes: { value: 160 }
    behaviors:
      wearable: { slot: head }
      armor: { bonus: 2 }
      bonus: { stats: { health: 8 } }
