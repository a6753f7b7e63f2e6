# Lairs: one for each sort of country, near, farther and far. tiers.yaml gives their numbers.
area: wilds

landmarks:
  sett:
    series: lairs
    biomes: [meadow, grassland, heath, desert, savanna]
    within: 45
    name: "The Great Sett of {place}"
    description: >-
      A bank has been dug into so many times that it is chiefly doors. Old bedding lies out to air, among
      {the remains of a beehive|several single boots} and a spade with a bite out of it.
    nearby: ["Fresh earth has been flung from a bank to the {direction}."]
  tithe-barn:
    series: lairs
    biomes: [meadow, grassland, heath, forest, hills, marsh]
    within: 45
    name: "The {Tithe Barn|Old Granary} at {place}"
    description: >-
      A tenth of everything was brought here for two hundred years, and nobody was told when the
      collector died. The sacks {stir, although there is no draught|have been let out as flats}, and
      the staddle stones that were meant to keep rats off have had steps cut in them.
    nearby: ["A barn roof sags to the {direction}."]
  goose-camp:
    series: lairs
    biomes: [meadow, grassland, heath, marsh, swamp, beach, coast]
    within: 45
    name: "{Gander's Rest|The Goose Lines} of {place}"
    description: >-
      Geese that have made the town too hot for them come here. There is a pond, a lookout, and a
      washing line hung with {trophies, most of them trousers|the hats of several constables}.
    nearby: ["There is hissing to the {direction}, in relays."]
  poachers-hide:
    series: lairs
    biomes: [forest, pinewood, jungle]
    within: 45
    name: "The Poachers' Hide at {place}"
    description: >-
      Branches have been woven into a hut that looks exactly like a heap of branches with a stovepipe.
      Snares hang in order of size, and the {last|largest} would do for you.
    nearby: ["Wire glints among the trunks to the {direction}."]
  crab-midden:
    series: lairs
    biomes: [marsh, swamp, beach, coast]
    within: 45
    name: "The Clacking Midden of {place}"
    description: >-
      Empty shells are heaped higher than your head, round a pool the colour of tea. They have been
      {sorted by size|opened very neatly}. Bubbles rise in pairs.
    nearby: ["A white heap of shells lies to the {direction}."]
  ram-ledge:
    series: lairs
    biomes: [hills, mountains, snow, tundra]
    within: 45
    name: "Butting Ledge, {place}"
    description: >-
      An overhang shelters a floor of trodden droppings. Every rock is dented at the same height, and so
      is {a shepherd's lunch tin|a notice that says BEWARE OF THE}.
    nearby: ["Wool hangs on the rocks to the {direction}."]
  robbers-fold:
    series: lairs
    biomes: [meadow, grassland, heath, desert, savanna]
    beyond: 45
    within: 125
    name: "The Robbers' Fold at {place}"
    description: >-
      A sheepfold has been roofed with the doors of carriages, crests downward. A rota is nailed to the
      gatepost, for {lookout, cooking and menaces|ambushes and washing up}.
    nearby: ["Stripped carriages stand round a wall to the {direction}."]
  spider-hall:
    series: lairs
    is: dark-lair
    biomes: [forest, pinewood, jungle]
    beyond: 45
    within: 125
    name: "The Grey Hangings of {place}"
    description: >-
      The trees have been sheeted over, like furniture in a shut house. Parcels hang from the boughs,
      {turning slowly|one of them in spurs}. Every step that you take is reported somewhere overhead.
    nearby: ["The trees to the {direction} are grey with web."]
  hag-pool:
    series: lairs
    biomes: [marsh, swamp, beach, coast]
    beyond: 45
    within: 125
    name: "Jenny's Pool, {place}"
    description: >-
      The weed on this pool is so smooth and green that it asks to be walked on. {Hats|Fishing rods} are
      arranged round the edge, each with a small bunch of flowers. Something is combing its hair
      underneath.
    nearby: ["A pool to the {direction} is much too green."]
  wolf-cave:
    series: lairs
    is: dark-lair
    biomes: [hills, mountains, snow, tundra]
    beyond: 45
    within: 125
    name: "The Howling Cave of {place}"
    description: >-
      The mouth of the cave is polished at the height of a shoulder, though not a man's. Bones lie down
      the slope, {the oldest at the bottom|with here and there a buckle}. The air that comes out is warm.
    nearby: ["Bones are strewn below a cave to the {direction}."]
  kings-howe:
    series: lairs
    is: dark-lair
    biomes: [meadow, grassland, heath, desert, savanna]
    beyond: 125
    name: "The Hall Under {place} Howe"
    description: >-
      The side of a hill stands open on a long table, where a feast has been going on for two thousand
      years without anyone passing anything. Every head has turned. There is {one empty place|a card with
      your name on it, misspelt}.
    nearby: ["A doorway of three great stones opens in a mound to the {direction}."]
  thorn-court:
    series: lairs
    is: dark-lair
    biomes: [forest, pinewood, jungle]
    beyond: 125
    name: "The Thorn Court of {place}"
    description: >-
      The trees stand in two rows, and have evidently just stopped talking. Axes are grown into their
      trunks at every height, {some with the hand still on|like medals}. The way that you came in is
      narrower than it was.
    nearby: ["The trees to the {direction} stand closer than trees do."]
  worm-well:
    series: lairs
    biomes: [marsh, swamp, beach, coast]
    beyond: 125
    name: "The Worm's Well at {place}"
    description: >-
      Somebody once threw a small, odd eel down this well. The groove that it has worn goes {three|seven}
      times round the nearest rise, and a trough stands ready for the milk of nine cows. The trough is
      empty.
    nearby: ["A smooth, wet groove as deep as a lane leads to the {direction}."]
  drake-forge:
    series: lairs
    biomes: [hills, mountains, snow, tundra]
    beyond: 125
    name: "The Drake's Chimney, {place}"
    description: >-
      The rock has run like candle wax round a hole the size of a barn. No snow or moss will lie here. On
      the wall are the shadows of {four|six} people with a plan.
    nearby: ["The rocks to the {direction} are glazed, and smoking."]

frontierSites:
  sett:
    landmark: sett
    sort: lair
    sign: Broad, clawed tracks all lead one way
    chief: old-brock
    pack: young-badger
    reward: >-
      What the badgers dug through, they threw out at the back. Some of it was buried on purpose.
  tithe-barn:
    landmark: tithe-barn
    sort: lair
    sign: A thin line of spilt barley leads off
    chief: tithe-rat
    pack: barn-rat
    reward: >-
      The rats kept everything that they could not eat, and kept it rather better than the church did.
  goose-camp:
    landmark: goose-camp
    sort: lair
    sign: Webbed footprints go by in column of threes
    chief: outlaw-gander
    pack: fugitive-goose
    reward: >-
      The nest is lined with warrants. Under the warrants is the reason for them.
  poachers-hide:
    landmark: poachers-hide
    sort: lair
    sign: Somebody is frying something that is not theirs
    chief: poacher
    pack: lurcher
    reward: >-
      The savings are in a ferret box, which is fortunately between ferrets.
  crab-midden:
    landmark: crab-midden
    sort: lair
    sign: There is a noise like a great many scissors
    chief: grandmother-crab
    pack: mud-crab
    reward: >-
      Whatever would not open has been put to one side.
  ram-ledge:
    landmark: ram-ledge
    sort: lair
    sign: Two hard things meet with a crack
    chief: feral-ram
    pack: surly-ewe
    reward: >-
      At the foot of the ledge lies what people dropped on their way over it.
  robbers-fold:
    landmark: robbers-fold
    sort: lair
    sign: Wheel ruts swerve, and stop
    chief: robber-captain
    pack: cutpurse
    reward: >-
      The shares have been counted out ready. You take one that will not be claimed.
  spider-hall:
    landmark: spider-hall
    sort: lair
    warning: It is dark in there, so take a light.
    sign: Long threads drift by, and no bird sings
    chief: dowager-spider
    pack: wood-spider
    reward: >-
      You cut down a parcel that clinks.
  hag-pool:
    landmark: hag-pool
    sort: lair
    sign: Somebody is singing, with their mouth full of water
    chief: pool-hag
    pack: lamprey
    reward: >-
      The pool drains with a long sigh, and leaves its takings on the mud.
  wolf-cave:
    landmark: wolf-cave
    sort: lair
    warning: It is dark in there, so take a light.
    sign: A howl goes up, and is corrected by a deeper one
    chief: dire-wolf
    pack: cave-wolf
    reward: >-
      At the back of the cave is everything that they could not digest.
  kings-howe:
    landmark: kings-howe
    sort: lair
    warning: It is dark in there, so take a light.
    sign: A horn is blown, a long way under your feet
    chief: howe-king
    pack: housecarl
    reward: >-
      The king was famous for giving gifts. You help him to keep it up.
  thorn-court:
    landmark: thorn-court
    sort: lair
    warning: It is dark in there, so take a light.
    sign: Timber groans, though there is no wind
    chief: old-man-oak
    pack: blackthorn-bailiff
    reward: >-
      The roots unclench from nine centuries of woodcutters' wages.
  worm-well:
    landmark: worm-well
    sort: lair
    sign: The puddles shiver, all together
    chief: loathly-worm
    pack: wormling
    reward: >-
      A great many knights came here, and each brought his best things.
  drake-forge:
    landmark: drake-forge
    sort: lair
    sign: Warm ash settles on your sleeve
    chief: fire-drake
    pack: drakeling
    reward: >-
      Most of the hoard has melted into one piece. You make do with the edges.

kinds:
  dark-lair: { is: room, abstract: true, traits: [dark], properties: [indoors] }

  # Their tier gives these their level.
  old-brock:
    is: animal
    traits: [quadruped]
    name: an old brock
    description: He is grey, wide and low, like a doorstep with a grievance.
    behaviors:
      combatant: { verb: bite }
  young-badger:
    is: animal
    traits: [quadruped]
    name: a young badger
    description: It has been told about people like you.
    behaviors:
      combatant: { verb: nip }
  tithe-rat:
    is: animal
    traits: [quadruped]
    name: a tithe rat
    description: It is the size of a spaniel, and looks you over as if working out a tenth.
    behaviors:
      combatant: { verb: bite }
  barn-rat:
    is: animal
    traits: [quadruped]
    name: a barn rat
    description: It has never missed a meal, and is not going to begin with you.
    behaviors:
      combatant: { verb: nip }
  outlaw-gander:
    is: bird
    name: an outlaw gander
    attributes: { weight: 8 }
    description: He has one eye, and keeps it on you.
    behaviors:
      combatant: { verb: buffet }
  fugitive-goose:
    is: bird
    name: a fugitive goose
    attributes: { weight: 6 }
    description: It answers to the description.
    behaviors:
      combatant: { verb: peck }
  poacher:
    is: human
    name: a poacher
    description: His coat has eleven pockets, and two of them are moving.
    behaviors:
      npc: {}
      combatant: { verb: cosh }
      loot: { items: [{ kind: hare-pelt, chance: 40 }] }
  lurcher:
    is: dog
    name: a lurcher
    description: It has been trained never to bark, and has put the effort elsewhere.
    behaviors:
      combatant: { verb: snap }
  grandmother-crab:
    is: animal
    name: a grandmother crab
    description: She wears a coal scuttle, and is growing out of it.
    behaviors:
      combatant: { verb: pinch }
  mud-crab:
    is: animal
    name: a mud crab
    description: It approaches sideways, as if it had come about something else.
    behaviors:
      combatant: { verb: nip }
      loot: { items: [{ kind: whelk-shell, chance: 40 }] }
  feral-ram:
    is: animal
    traits: [quadruped]
    name: a feral ram
    description: He has missed nine shearings, and can see just enough to aim.
    behaviors:
      combatant: { verb: butt }
  surly-ewe:
    is: animal
    traits: [quadruped]
    name: a surly ewe
    description: She chews at you.
    behaviors:
      combatant: { verb: kick }
  robber-captain:
    is: human
    name: a robber captain
    description: She wears three hats, each taken from someone who outranked the last.
    behaviors:
      npc: {}
      combatant: { verb: slash }
  cutpurse:
    is: human
    name: a cutpurse
    description: He is looking at your belt, professionally.
    behaviors:
      npc: {}
      combatant: { verb: stab }
      loot: { items: [{ kind: cudgel, chance: 40 }] }
  dowager-spider:
    is: animal
    name: a dowager spider
    description: She has had eleven husbands, and speaks well of the flavour.
    behaviors:
      combatant: { verb: bite }
  wood-spider:
    is: animal
    name: a wood spider
    description: It is the size of a footstool, and has twice the legs.
    behaviors:
      combatant: { verb: bite }
  pool-hag:
    is: human
    name: a green-toothed hag
    description: Her arms are a good deal longer than the part that you can see.
    behaviors:
      npc: {}
      combatant: { verb: claw }
  lamprey:
    is: animal
    name: a walking lamprey
    description: It is a mouth, with just enough behind it to get about.
    behaviors:
      combatant: { verb: rasp }
  dire-wolf:
    is: wolf
    name: a dire wolf
    description: The others are wolves. This is what they are an imitation of.
    behaviors:
      combatant: { verb: savage }
      loot: { items: [{ kind: wolf-pelt, chance: 40 }] }
  cave-wolf:
    is: wolf
    name: a cave wolf
    description: It is working its way round behind you.
    behaviors:
      combatant: { verb: bite }
      loot: { items: [{ kind: wolf-pelt, chance: 40 }] }
  howe-king:
    is: human
    name: the king under the hill
    description: His crown has slipped down over the years, and is now a collar.
    behaviors:
      npc: {}
      combatant: { verb: hew }
      loot: { items: [{ kind: bronze-torc, chance: 40 }] }
  housecarl:
    is: human
    name: a dead housecarl
    description: He swore to serve until death, and nobody has told him.
    behaviors:
      npc: {}
      combatant: { verb: hack }
  old-man-oak:
    is: npc
    name: the Old Man of the Wood
    description: He remembers every chair.
    behaviors:
      combatant: { verb: crush }
      loot: { items: [{ kind: amber, chance: 40 }] }
  blackthorn-bailiff:
    is: npc
    name: a blackthorn bailiff
    description: It has come to take possession.
    behaviors:
      combatant: { verb: lash }
  loathly-worm:
    is: animal
    name: the Loathly Worm
    description: This is the front. The rest will be along presently.
    behaviors:
      combatant: { verb: crush }
      loot: { items: [{ kind: pearl, chance: 40 }] }
  wormling:
    is: animal
    name: a severed coil
    description: A knight cut it off, and it has done well on its own.
    behaviors:
      combatant: { verb: lash }
  fire-drake:
    is: animal
    name: a fire drake
    description: It knows what it owns to the last spoon, and has already added you.
    behaviors:
      combatant: { verb: scorch }
      loot: { items: [{ kind: garnet, chance: 40 }] }
  drakeling:
    is: animal
    name: a drakeling
    description: It is practising.
    behaviors:
      combatant: { verb: singe }
