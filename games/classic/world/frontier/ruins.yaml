# Ruins. The land chooses which stands where, and tiers.yaml says how much it hurts and pays.
area: wilds

landmarks:
  windmill:
    series: ruins
    biomes: [meadow, grassland, heath, hills]
    name: "{The Stopped Mill|The Old Mill|Miller's End} at {place}"
    description: >-
      The mill has {one sail left, and points with it|lost its cap, and stands bareheaded}. Inside, the
      stones have been still so long that {an elder grows through the eye of the upper one|a wren has
      raised several families in the hopper}. A ladder goes up to the bin floor, most of the way.
    nearby: ["A dead windmill stands to the {direction}."]
  coaching-inn:
    series: ruins
    biomes: [meadow, grassland, heath, forest, savanna]
    name: "What Is Left of the {Three Tuns|Jolly Drover|Traveller's Rest|Green Man|Plough}"
    description: >-
      This inn was built where the road was expected, and the road went elsewhere. {The tables are still
      laid|The sign has been repainted twice, in hope}, and the visitors' book lies open at its first
      page. {Nettles have taken the best bedroom|Swallows come and go by the tradesmen's entrance}.
    nearby: ["An inn sign hangs to the {direction}, a long way from any custom."]
  folly:
    series: ruins
    biomes: [meadow, grassland, heath, forest, hills, pinewood]
    name: "{Lord|Lady|Alderman|Canon} {place}'s Folly"
    description: >-
      This was put up as a ruin, to improve a view, and has since fallen down. It takes a good eye to tell
      the {broken arches|tumbled columns} that were paid for from those that came free. {A niche is
      labelled HERMIT|A plaque thanks the architect, with reservations}.
    nearby: ["Some suspiciously picturesque arches stand to the {direction}."]
  chapel:
    series: ruins
    biomes: [forest, pinewood, heath, marsh, tundra]
    name: "The Roofless Chapel of {place}"
    description: >-
      Four walls stand round a congregation of {foxgloves|birch saplings|bracken}, all facing the same
      way. The bell lies where it landed, {on the pulpit|in the front pew}, and the board still gives the
      numbers of the last three hymns.
    nearby: ["An empty bellcote stands to the {direction}."]
  burners-camp:
    series: ruins
    biomes: [forest, pinewood, jungle, swamp]
    name: "The Cold Kilns of {place}"
    description: >-
      {Three|Five|Seven} domes of turf stand in a black clearing. The charcoal burners banked them up for
      the night, {hung their coats on a branch|put their supper on}, and have not been back. One of the
      domes is still very slightly warm.
    nearby: ["Black mounds stand in a clearing to the {direction}."]
  salt-works:
    series: ruins
    biomes: [marsh, swamp, beach, coast]
    name: "The {Drowned|Silted|Forsaken} Salt Pans of {place}"
    description: >-
      Low walls divide the mud into squares, like a game that the water is winning. The counting house
      stands on {stilts, of which it has three|a slant}, and everything in it is furred with white, down
      to the pen in the inkwell.
    nearby: ["A hut leans on stilts to the {direction}."]
  beacon:
    series: ruins
    biomes: [beach, coast, marsh, hills, mountains, snow, tundra]
    name: "The Dark Beacon of {place}"
    description: >-
      A stone stump carries an iron basket, laid ready with {driftwood|furze} that has gone as grey as
      wool. It was to be lit when the enemy came. The keeper's log runs to {forty|sixty} volumes, and
      every entry is the word No.
    nearby: ["An iron basket stands on a stump of stone to the {direction}."]
  mine-head:
    series: ruins
    biomes: [hills, mountains, snow, tundra, desert]
    name: "{Wheal Hope|Wheal Patience|Last Chance|Good Intent} Mine, {place}"
    description: >-
      An engine house stands over a shaft, among heaps of everything that was not wanted. A row of {candle
      stubs|numbered tallies} shows who is still below. A stone dropped in {is a long time making up its
      mind|comes back, after a while}.
    nearby: ["A lone chimney stands among spoil heaps to the {direction}."]
  caravanserai:
    series: ruins
    biomes: [desert, savanna]
    name: "The Buried Caravanserai of {place}"
    description: >-
      Sand has taken every room in the place, and is queueing for the stairs. The tops of {twelve|twenty}
      arches run round what was the yard. In the middle a well rope goes straight down into the dune, {and
      is taut|neatly coiled at the end}.
    nearby: ["A row of arches sinks into the ground to the {direction}."]
  observatory:
    series: ruins
    biomes: [jungle, swamp, desert, savanna, mountains, snow]
    beyond: 40
    name: "The Star Stair of {place}"
    description: >-
      A staircase as wide as a street climbs to nothing, at an angle that must once have meant a great
      deal. Brass rings taller than you lie {in the roots|in the drift} at its foot. The calendar carved
      on the risers ran out {last spring|some time ago}, with a small flourish.
    nearby: ["A great stair climbs into the air to the {direction}."]
  earlier-town:
    series: ruins
    biomes: [meadow, grassland, heath, forest, pinewood, hills, tundra, marsh]
    beyond: 60
    name: "The Chimneys of {place}"
    description: >-
      Chimney pots stand in the turf in rows, with the width of a street between them. This town sank too,
      and nobody thought of adding a storey. A weathercock turns at the height of your knee, and {one pot
      is smoking|somebody has put out a milk jug}.
    nearby: ["Chimney pots stick out of the ground to the {direction}."]

frontierSites:
  windmill:
    landmark: windmill
    sort: ruin
    sign: Something tall creaks in the wind
    pack: scarecrow
    hazard: The bin floor lets go of its joists.
    reward: >-
      Every miller keeps a second set of weights, and behind those, what he made by them.
  coaching-inn:
    landmark: coaching-inn
    sort: ruin
    sign: A signboard squeaks on one hook
    pack: late-potboy
    hazard: The cellar steps are one fewer than they look.
    reward: >-
      The cash box is under the counter. The float has never been touched.
  folly:
    landmark: folly
    sort: ruin
    sign: A broken arch shows against the sky
    pack: garden-statue
    hazard: A column that was only meant to look unsafe turns out to be sincere.
    reward: >-
      The hermit was paid quarterly, and had nowhere to spend it.
  chapel:
    landmark: chapel
    sort: ruin
    sign: The wind finds one low note in a bell
    pack: gargoyle
    hazard: A ledger stone tips up under you, like the lid of a bin.
    reward: >-
      Behind the altar is the fund for the roof.
  burners-camp:
    landmark: burners-camp
    sort: ruin
    sign: There is a smell of very old smoke
    pack: cinder-man
    hazard: The crust of a kiln gives way, and it is not cold all through.
    reward: >-
      They kept the week's takings in the kettle, where no thief would think of it.
  salt-works:
    landmark: salt-works
    sort: ruin
    sign: Something white glitters low down
    pack: salted-clerk
    hazard: A sluice gate drops, for the first time in a century.
    reward: >-
      You break the crust on the desk, and the drawer comes out in one piece.
  beacon:
    landmark: beacon
    sort: ruin
    sign: An iron cresset leans on the skyline
    pack: last-sentry
    hazard: The basket comes off its bracket as you pass beneath.
    reward: >-
      The keeper's pay was sent up every year, and is stacked in order of date.
  mine-head:
    landmark: mine-head
    sort: ruin
    sign: A slow knocking comes up through the ground
    pack: knocker
    hazard: A pit prop chooses this moment to retire.
    reward: >-
      The captain of the mine kept the best samples for showing to investors.
  caravanserai:
    landmark: caravanserai
    sort: ruin
    sign: A camel bell clanks, with no camel
    pack: dust-porter
    hazard: The floor turns out to be a ceiling.
    reward: >-
      One guest left a deposit, and you are the first to come asking.
  observatory:
    landmark: observatory
    sort: ruin
    sign: Old brass flashes, high up
    pack: brass-astronomer
    hazard: A brass ring completes its orbit, through the place where you are.
    reward: >-
      Under the top step is an offering to a comet that was late.
  earlier-town:
    landmark: earlier-town
    sort: ruin
    sign: A weathercock glints, much too low
    pack: ratepayer
    hazard: The slates go from under you, and you arrive in an attic.
    reward: >-
      They carried their valuables upstairs as they sank, so it is all in the loft.

# Their tier gives them their level.
kinds:
  scarecrow:
    is: human
    name: a walking scarecrow
    description: It ran out of crows some time ago, and has broadened its remit.
    behaviors:
      npc: {}
      combatant: { verb: flail }
  late-potboy:
    is: human
    name: a late potboy
    description: He has waited ninety years to throw somebody out.
    behaviors:
      npc: {}
      combatant: { verb: clout }
  garden-statue:
    is: npc
    name: a garden statue
    description: It represents Patience, and has come to the end of it.
    behaviors:
      combatant: { verb: bludgeon }
  gargoyle:
    is: npc
    name: a fallen gargoyle
    description: It has looked down on people all its life, and dislikes the new angle.
    behaviors:
      combatant: { verb: gouge }
  cinder-man:
    is: npc
    name: a cinder man
    description: It is the shape of someone who only leaned in for a moment.
    behaviors:
      combatant: { verb: scorch }
  salted-clerk:
    is: human
    name: a salted clerk
    description: He is perfectly preserved, and so are his opinions.
    behaviors:
      npc: {}
      combatant: { verb: rasp }
  last-sentry:
    is: human
    name: the last sentry
    description: Nobody has come to relieve him, and you will have to be the enemy.
    behaviors:
      npc: {}
      combatant: { verb: spear }
  knocker:
    is: npc
    name: a knocker
    description: It is knee-high, grey, and mostly forearm.
    behaviors:
      combatant: { verb: hammer }
  dust-porter:
    is: npc
    name: a porter made of dust
    description: It would like to take your bags, and then the rest of you.
    behaviors:
      combatant: { verb: scour }
  brass-astronomer:
    is: npc
    name: a brass astronomer
    description: It predicted your arrival, and has had a long time to resent it.
    behaviors:
      combatant: { verb: strike }
  ratepayer:
    is: human
    name: a buried ratepayer
    description: It has been meaning to complain to somebody.
    behaviors:
      npc: {}
      combatant: { verb: throttle }
