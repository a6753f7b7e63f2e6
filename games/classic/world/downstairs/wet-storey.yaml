# Inchmeal as it was before that. The way from the coal hole to the stair is kept clear of
# anything aggressive, so that the chute is a fright and not a grave.
area: downstairs

rooms:
  arch-stair:
    is: wet-room
    name: The Wet Landing
    at: [0, 1, -2]
    description: >
      The stair comes down into black water, ankle deep, with a tide mark of old wallpaper. Dance
      music is dripping from somewhere east, and a turnpike stands to the west. The street wades
      south, and the stair goes back up.
    exits: { east: assembly-rooms, south: drowned-square, west: toll-house }
    contents:
      - kind: scenery
        name: the water
        keywords: [water, wallpaper, mark]
        description: It has been through every house in town, and picked up something from each.

  drowned-square:
    is: wet-room
    name: The Drowned Square
    at: [0, 0, -2]
    description: >
      The four jacks stand in a lake, steaming gently. An arrow scratched on one points north, to
      the stair. The coal hole is east; the water runs blue from the west, and to the south it is
      moving against the current.
    exits: { east: coal-hole, south: eel-run, west: dye-works }
    contents:
      - { kind: toad, count: 2 }
      - kind: scenery
        name: the jacks
        keywords: [jack, jacks, arrow, lake]
        description: >
          They go on down. Under the arrow is scratched "OUT", and under that, "honestly".

  coal-hole:
    name: Coal Hole
    at: [1, 0, -2]
    description: >
      The chute ends well above your head, over a heap of coal with a number of dents in it. The
      only way out is a low door to the west.
    events:
      - on: arriving
        if: { direction: down }
        call: show
        with:
          text: "You add a dent to the coal. To get home from here: `west`, then north and up."
    contents:
      - { kind: gold, behaviors: { money: { amount: 12 } } }
      - kind: town/torch
        behaviors:
          hearthwild.hidden: { difficulty: 6, clue: [coal, heap] }
      - kind: scenery
        name: the coal
        keywords: [coal, heap, dents, chute]
        description: Everyone who lands here loses their small change, and few stop to look for it.

  assembly-rooms:
    is: wet-room
    name: Assembly Rooms
    traits: [dark]
    at: [1, 1, -2]
    description: >
      The chandelier hangs with its lowest drops in the water. Leaks fall on the keys of a spinet,
      and over the years have worked out most of a minuet. The landing is west.
    contents:
      - wardrobe
      - candlestick
      - kind: scenery
        name: the chandelier
        material: glass
        description: Small blind shrimps are going round in it, in pairs.
      - kind: scenery
        name: the spinet
        keywords: [spinet, keys, leaks]
        material: wood
        description: It always goes wrong in the same place, and starts again.

  toll-house:
    is: wet-room
    name: The Turnpike
    at: [-1, 1, -2]
    description: >
      A white bar is down across a road that ends in clay a yard further on. The table of tolls is
      still legible. You can go back east, or south into the dye works.
    exits: { south: dye-works }
    contents:
      - rising-damp
      - kind: scenery
        name: the table of tolls
        keywords: [table, tolls, bar, turnpike]
        description: Carts twopence, sheep a farthing, boats (added later) a penny.

  dye-works:
    is: wet-room
    name: Dye Works
    at: [-1, 0, -2]
    description: >
      The vats have overflowed into one another and settled on blue. Two ruts in the floor show
      where something heavy paces up and down. The turnpike is north, the square east, and a door
      marked RENTS south.
    exits: { south: rent-office }
    contents:
      - mangle
      - kind: scenery
        name: the vats
        keywords: [vat, vats, ruts]
        description: Beside one lies a hat, perfectly flat and beautifully pressed.

  eel-run:
    is: wet-room
    name: Eel Street
    traits: [dark]
    at: [0, -1, -2]
    description: >
      It was called Eel Street before, by coincidence. The water is up to your thighs, and parts of
      it are muscular. The square is north, and an echo lies to the south.
    exits: { south: cistern }
    contents:
      - eel
      - kind: scenery
        name: the water
        description: It looks back.

  cistern:
    is: wet-room
    name: Bottom of the Well
    at: [0, -2, -2]
    description: >
      Three centuries of wishes have landed here, under a coin-sized spot of daylight. Most were for
      the same thing. The walls are sheer, and the way out is north.
    contents:
      - old-eel
      - { kind: gold, behaviors: { money: { amount: 35 } } }
      - kind: scenery
        name: the daylight
        keywords: [daylight, spot, walls, wishes]
        description: The underside of a bucket crosses it, like an eclipse.

  rent-office:
    is: wet-room
    name: Rent Office
    at: [-1, -1, -2]
    description: >
      Every account in the great ledger is ruled off but one, which goes on for ninety pages. Behind
      the counter, steps lead down, and many boots have used them in that direction. Scrapes on
      the floor, as of dragged furniture, stop short at the west panelling. The dye works is north.
    exits:
      down: first-lane
      west:
        to: pound
        behaviors:
          hearthwild.hidden:
            difficulty: 15
            clue: [panelling, panel, scrapes, west]
            found: One panel gives, with bad grace. There is a room to the `west`.
    contents:
      - bailiff
      - kind: scenery
        name: the panelling
        keywords: [panelling, panel, scrapes]
        material: wood
        description: One panel is worn at about the height of a shoulder.
      - kind: scenery
        name: the great ledger
        keywords: [ledger, account, counter]
        description: >
          J. Crake, Number One. At fourpence a week, with interest, he now owes slightly more than
          the town.
