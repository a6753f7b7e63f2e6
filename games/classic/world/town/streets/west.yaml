# The west quarter: the Watch, and the way down that it guards.
area: town

rooms:
  watch-corner:
    is: street
    name: Watch Corner
    at: [-2, 0]
    description: >
      A blue lamp that once hung over the watch house door now stands beside it like a bollard. The
      watch house is north, and a railed passage leads south to the Stairhead. The street runs east
      toward the square and west toward the gate.
    exits: { north: watch-house, south: stairhead, west: the-ramp }
    contents:
      - constable
      - kind: scenery
        name: the blue lamp
        material: glass
        description: Dogs think very highly of it.

  watch-house:
    is: place
    name: Watch House
    at: [-2, 1]
    description: >
      There is a desk, a kettle, and a board for wanted posters with one poster on it. The lock-up
      is north. One door leads east to the drill yard, and another south to the street.
    exits:
      north:
        to: lock-up
        door:
          name: a barred door
          material: iron
          closed: true
          description: It is mostly there to hang towels on.
    contents:
      - captain-stroud
      - kind: scenery
        name: the wanted poster
        keywords: [poster, posters, board]
        material: paper
        description: It is a goose, full face and profile. The artist has caught the eyes.
      - kind: scenery
        name: the desk
        keywords: [desk, kettle]
        material: wood
        description: The kettle stands on the case files, which keeps them flat and warm.

  lock-up:
    is: place
    name: The Lock-up
    at: [-2, 2]
    description: >
      The town's one cell has a bunk, a bucket and a good deal of writing on the wall. Long
      sentences are not given, as the prisoner would have to be dug out. The door is south.
    contents:
      - kind: scenery
        name: the writing
        keywords: [writing, wall]
        description: >
          "Went down the coal chute for a bet. It does not go up. Stairs are WEST then NORTH." Below
          that, in another hand: "Now you tell me."
      - kind: scenery
        name: the bunk
        keywords: [bunk, bucket]
        material: wood
        description: It has a patchwork quilt. The constable sleeps here when he is on nights.

  stairhead:
    is: street
    name: The Stairhead
    at: [-2, -1]
    description: >
      All the old streets are still there, under the new ones, and the town calls them Downstairs.
      This is the only way in: an oak hatch in the pavement, with a notice on it and a doormat. The
      passage leads back north.
    exits:
      down:
        to: downstairs/stair-foot
        door:
          name: an oak hatch
          keywords: [hatch, door, trapdoor]
          material: wood
          description: It was a skylight until the glass became a worry.
          locked: true
          key: hatch-key
          events:
            - { on: used, if: { item: hatch-key }, call: unlock, with: { open: true } }
    events:
      - on: arriving
        if: { direction: south, actor: { carries: hatch-key, noFlag: downstairs/seen } }
        call: show
        with:
          text: "Your key looks as if it would fit: `unlock hatch`, `open hatch`, and then `down`."
    contents:
      - kind: scenery
        name: a notice
        material: wood
        description: >
          DOWNSTAIRS. KEYS FROM THE CAPTAIN OF THE WATCH. THE FIRST STOREY IS UNPLEASANT, THE SECOND
          IS DANGEROUS, AND THE THIRD IS OCCUPIED.
      - kind: scenery
        name: a doormat
        keywords: [doormat, mat]
        material: straw
        description: It says WELCOME, facing the hatch. There is no key under it; everybody checks.

  the-ramp:
    is: street
    name: The Ramp
    at: [-3, 0]
    description: >
      The country outside does not sink, so every year it is a little further up. The ramp that
      climbs west to the gate has been lengthened so often that it is striped like bacon. The town
      lies below you, to the east.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: fog }
            text: The fog has filled it to the brim, like milk.
          - if: { when: night, unless: fog }
            text: Its lamps are lit, and no two of them are level.
    exits: { west: west-gate }
    contents:
      - kind: scenery
        name: the ramp
        keywords: [ramp, stripes]
        description: Brick, gravel, brick, oyster shells, and one bad year of turnips.
      - kind: scenery
        name: the town
        description: >
          From here it looks like something left in a saucer, with a thread of smoke in the middle.
