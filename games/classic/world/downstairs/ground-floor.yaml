# The first Inchmeal, of which one house is left.
area: downstairs

rooms:
  first-lane:
    name: The Lane
    at: [-1, -1, -3]
    properties: [peaceful]
    description: >
      It is dry down here, and very quiet. This is the original ground, with the original grass on
      it, white as string. A garden gate stands to the east, and the steps go back up.
    exits: { east: front-garden }
    contents:
      - kind: scenery
        name: the garden gate
        material: wood
        description: NO HAWKERS. NO CIRCULARS. NO BAILIFFS. NO.
      - kind: scenery
        name: the grass
        keywords: [grass, ground]
        description: It has been mown.

  front-garden:
    name: Front Garden
    at: [0, -1, -3]
    description: >
      Toadstools line the path in neat rows, tied to canes. The cottage to the north has a light in
      its window and the whole of Inchmeal on its roof. The lane is west.
    exits:
      north:
        to: parlour
        door:
          name: a front door
          material: wood
          closed: true
          description: It has a figure one on it, and eleven nail holes where notices have been.
    contents:
      - head-bailiff
      - kind: scenery
        name: the toadstools
        keywords: [toadstools, canes, path]
        description: Each has a rosette. He is the only entrant, and the judge.
      - kind: scenery
        name: the cottage
        keywords: [cottage, window, roof]
        description: >
          The town may have sunk, but this has not shifted by a hair. You begin to wonder which is
          pulling which.

  parlour:
    name: The Parlour
    at: [0, 0, -3]
    description: >
      The four great jacks end here, one at each corner of a hearthrug. Everything in the room leans
      toward the armchair, and so, you find, do you. The scullery is east, and the front door south.
    exits: { east: scullery }
    contents:
      - sitting-tenant
      - kind: scenery
        name: the armchair
        keywords: [armchair, chair]
        material: leather
        description: >
          It is the lowest point in Inchmeal, and the dent in the cushion is two inches deeper than
          last year.
      - kind: scenery
        name: the hearthrug
        keywords: [hearthrug, rug, jack, jacks]
        material: cloth
        description: Worked on it in wool are the words HERE I STAY.

  scullery:
    name: Scullery
    at: [1, 0, -3]
    description: >
      One cup, one plate and one spoon stand on the rack. A dumb waiter in the corner goes up
      but never down, and comes out in the inn's old taproom. The parlour is west.
    contents:
      - kind: fixture
        name: a rent tin
        material: iron
        presence: A tin marked RENT is screwed to the shelf.
        description: He put it by every week. It was never the money.
        behaviors:
          container: {}
          lockable: { closed: true }
        contents:
          - { kind: gold, behaviors: { money: { amount: 120 } } }
      - kind: scenery
        name: the dumb waiter
        material: wood
        description: It would just hold you, folded.
        events:
          - { on: examined, call: show, with: { text: "To ride it, `use dumb waiter`." } }
          - { on: used, call: teleport, with: { to: inn-cellar } }
      - kind: scenery
        name: the rack
        keywords: [rack, cup, plate, spoon, shelf]
        material: wood
        description: He was not expecting anybody.
