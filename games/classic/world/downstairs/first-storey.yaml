# Inchmeal as it was sixty years ago. Each room lies under its namesake.
# Newcomers hunt here, so its creatures come from spawners and need not wait for the reset.
area: downstairs

rooms:
  stair-foot:
    name: Foot of the Stairs
    at: [-2, -1, -1]
    description: >
      The steps come down into a street with floorboards for a sky. Somebody keeps the lamps lit.
      The hatch overhead has a bolt on this side, which anyone can use; a passage leads north, and a
      sour smell comes from the east.
    exits: { north: old-watch-corner, east: old-bakehouse }
    events:
      - on: arriving
        if: { actor: { is: player } }
        call: set_flag
        with: { who: actor, flag: downstairs/seen }
    contents:
      - kind: scenery
        name: the bolt
        material: iron
        description: It was fitted after a complaint.
        events:
          - { on: examined, call: show, with: { text: "If the hatch is shut, `use bolt`." } }
          - { on: used, call: unlock, with: { direction: up, open: true } }
      - kind: scenery
        name: the lamps
        keywords: [lamp, lamps]
        description: They burn low and a little green. The wicks have been trimmed this week.
      - kind: scenery
        name: the floorboards
        keywords: [floorboards, sky, steps]
        description: >
          Dust sifts down whenever someone crosses the street above. It is the only weather.

  old-bakehouse:
    name: The Second Bakehouse
    at: [-1, -1, -1]
    description: >
      A batch of dough was left to rise here, and nobody has been back to tell it to stop. It has
      filled the trough and most of the oven. There is room to edge out north or west.
    exits: { north: old-lintel-street }
    behaviors:
      spawner: { kind: dough, delay: 90s }
    contents:
      - kind: scenery
        name: the trough
        keywords: [trough, oven]
        material: wood
        description: A note pinned to it says "Back in 10 mins".

  old-watch-corner:
    name: Old Watch Corner
    at: [-2, 0, -1]
    description: >
      The old watch house has been filled with rubble to hold up the new one. Its posters have been
      eaten away to lace. The street runs east, and the stairs are south.
    exits: { east: old-lintel-street }
    behaviors:
      spawner: { kind: silverfish, max: 2, delay: 45s }
    contents:
      - kind: scenery
        name: the posters
        keywords: [poster, posters, rubble]
        description: Enough is left of one to make out a long white neck. It runs in the family.

  old-lintel-street:
    name: Old Lintel Street
    at: [-1, 0, -1]
    description: >
      Here are the doors whose tops you have been walking on, each with its step still scrubbed. The
      schoolroom is north and the bakehouse south. The street runs east and west.
    exits: { north: schoolroom, east: old-square }
    behaviors:
      spawner: { kind: toad, delay: 45s }
    contents:
      - kind: scenery
        name: the doors
        keywords: [door, doors, step, steps]
        description: >
          All are locked, with a note for the milkman to say that they have gone upstairs.

  schoolroom:
    name: Schoolroom
    at: [-1, 1, -1]
    description: >
      Twenty small desks have slid together in one corner, like sheep. There is still a sum on the
      blackboard, though something has eaten all the books. The blackboard stands a little way out
      from the north wall, and chalk dust stirs beneath it. The door is south.
    exits:
      north:
        to: confiscations
        behaviors:
          hearthwild.hidden:
            clue: [blackboard, board, wall, north, dust]
            found: The blackboard swings aside. There is a cupboard behind it, to the `north`.
    behaviors:
      spawner: { kind: silverfish, max: 3, delay: 45s }
    contents:
      - hand-bell
      - kind: scenery
        name: the blackboard
        keywords: [blackboard, board, sum]
        material: stone
        description: >
          "If a school is ten feet high and sinks two inches a year, when is the holiday?" A draught
          is coming round the edge.
        events:
          - { on: examined, call: show, with: { text: "You might `search blackboard`." } }
      - kind: scenery
        name: the desks
        keywords: [desk, desks]
        description: One has A.T. LOVES V.L. cut in the lid, and under it, neatly, "We shall see."

  old-square:
    name: Under the Square
    at: [0, 0, -1]
    properties: [peaceful]
    description: >
      The shafts of the four great jacks pass through from ceiling to floor, warm from the hearth
      above. It is dry here, and nothing will come near: a good place to rest. Old streets lead
      north, east, south and west.
    exits: { north: old-arch, east: old-market, south: old-sill-street }
    contents:
      - kind: scenery
        name: the shafts
        keywords: [shaft, shafts, jack, jacks]
        description: >
          With your ear against one you can hear knitting above, and from a long way below, a cough.

  old-arch:
    name: The Legs of the Arch
    at: [0, 1, -1]
    description: >
      From here you can see that it really was a fine arch. A stair inside one leg winds down toward
      the sound of water, past a chalked warning. The square is south.
    exits: { down: arch-stair }
    contents:
      - kind: scenery
        name: a chalked warning
        keywords: [warning, chalk, stair]
        description: >
          THINGS BELOW DO NOT WAIT TO BE INTRODUCED. LEVEL 3 AT LEAST, AND BRING SOMETHING TO DRINK,
          AND A TORCH.
      - kind: scenery
        name: the arch
        keywords: [arch, legs]
        material: stone
        description: The carvings show the town defeating a marsh. It was put up too soon.

  old-market:
    name: Old Market
    at: [1, 0, -1]
    description: >
      The stalls have folded at the knees. Among them gapes a coal chute, which goes down to the wet
      storey and is far too slick to climb back. The inn's old taproom is south, and the square
      west.
    exits:
      south: inn-cellar
      down:
        to: coal-hole
        oneWay: true
        description: "It is steep, black and polished. There would be no coming back this way."
      chute: coal-hole
    behaviors:
      spawner: { kind: draught, delay: 60s }
    contents:
      - kind: scenery
        name: the coal chute
        keywords: [chute]
        material: iron
        description: Two sets of fingermarks go down it, getting closer together.
      - kind: scenery
        name: the stalls
        keywords: [stall, stalls]
        description: They sold wedges, but thinner ones. People were more hopeful then.

  inn-cellar:
    name: The Old Taproom
    at: [1, -1, -1]
    description: >
      This was the inn, and then the inn's cellar, and then the landlord lost the way to it. The
      barrels have grown fur. Doors lead north and west.
    exits: { west: old-sill-street }
    behaviors:
      spawner: { kind: dry-rot, delay: 90s }
    contents:
      - tankard
      - kind: scenery
        name: the barrels
        keywords: [barrel, barrels, fur]
        description: One is purring. It is probably fermentation.

  old-sill-street:
    name: Old Sill Street
    at: [0, -1, -1]
    description: >
      Daylight falls through a grating on to a lamp post and a boot scraper, and now and then a
      terrier's nose blocks it out. The old taproom is east. The street runs north and south.
    exits: { south: old-pump }
    behaviors:
      spawner: { kind: silverfish, delay: 45s }
    contents:
      - kind: scenery
        name: the grating
        keywords: [grating, nose, daylight]
        material: iron
        description: People have very different characters, seen from the soles up.
      - kind: scenery
        name: the boot scraper
        keywords: [scraper, post, lamp]
        material: iron
        description: Somebody still uses it, and always on the way down.

  old-pump:
    name: The Wellside
    at: [0, -2, -1]
    description: >
      The well shaft has been broken open, and a bucket big enough to stand in hangs ready to whisk
      you up to Pump Corner. It does not bring anyone back. A green door with a nine on it stands
      ajar to the east, and the street leads north.
    exits:
      east: number-nine
      up: { to: town/pump-corner, oneWay: true }
      bucket: town/pump-corner
    contents:
      - kind: scenery
        name: the bucket
        keywords: [bucket, well, shaft]
        material: wood
        description: The counterweight is a statue of a former mayor, who is at last of some use.
        events:
          - { on: used, call: show, with: { text: "Step in: type `bucket`, or go `up`." } }
      - kind: scenery
        name: a green door
        keywords: [door, nine]
        material: wood
        description: The letterbox has been kept oiled.

  number-nine:
    name: Number Nine
    at: [1, -2, -1]
    properties: [peaceful]
    description: >
      The front room is spotless. A chair faces the window, the window faces a wall of clay, and the
      clock has been stopped at the time of the second post. The door is west.
    contents:
      - town/miss-loam
      - kind: scenery
        name: the clock
        material: wood
        description: Ten past two.
      - kind: scenery
        name: the window
        keywords: [window, clay, chair]
        material: glass
        description: A worm goes by. Miss Loam notes who it is with.
