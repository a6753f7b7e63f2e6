# The square, and the three rooms that make a loop with it. The tour goes round that loop.
area: town

rooms:
  hearth-square:
    name: Hearth Square
    at: [0, 0]
    properties: [peaceful, respawn, outdoors]
    description: >
      The town of Inchmeal sinks two inches a year, and has decided not to make a fuss. In the
      middle of its square the common hearth burns on four iron jacks, beside a noticeboard. A low
      arch leads north and the market lies east; Sill Street runs south, and the smell of bread
      comes from the west.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: night }
            text: The hearth lights the house fronts from below, which does not flatter them.
          - if: { when: rain }
            text: The rain hisses in the fire, and a boy has been sent to hold an umbrella over it.
          - if: { when: snow }
            text: The snow stops in a neat ring, four yards from the fire.
    exits: { north: low-arch, east: shim-market, south: sill-street, west: lintel-street }
    contents:
      - mrs-pell
      - noticeboard
      - kind: scenery
        name: a cluster of speaking tubes
        keywords: [tube, tubes, cluster]
        material: copper
        description: >
          They were the town's drainpipes, when it was taller. One comes up in every street and
          shop.
      - kind: scenery
        name: the common hearth
        keywords: [hearth, fire]
        material: stone
        description: >
          It was lit by the first settlers and has not been out since. Every fire in town is lit from
          it, and anyone carried in from the wild is laid beside it until they complain of the heat.
      - kind: scenery
        name: four iron jacks
        keywords: [jack, jacks]
        description: >
          Each is as thick as an oak. The mayor gives them one turn every spring, and there is cake.

  low-arch:
    is: street
    name: The Low Arch
    at: [0, 1]
    description: >
      This was built as a triumphal arch, tall enough for a rider with a flag. It now clears five
      feet, and the parish keeps a basket of padded hats beside it. Plumb Street is north, if you
      stoop; the drill yard is west and the square south.
    exits: { north: plumb-street, west: drill-yard }
    contents:
      - padded-hat
      - hat-basket
      - kind: scenery
        name: the arch
        keywords: [arch, low, keystone]
        material: stone
        description: The keystone says VICTORY. It has been polished to a shine by foreheads.

  drill-yard:
    is: street
    name: Drill Yard
    at: [-1, 1]
    properties: { peaceful: false }
    description: >
      The Watch practises here on a square of sand, against opponents made from a heap of straw. A
      slate on the wall keeps the score. The watch house is west, the arch east, and Lintel Street
      south.
    exits: { south: lintel-street, west: watch-house }
    contents:
      - dummy
      - straw-heap
      - kind: scenery
        name: a slate
        keywords: [slate, score, wall]
        material: stone
        description: "WATCH 4,112. DUMMIES 3. Somebody has tried to rub out the 3."
      - kind: scenery
        name: the sand
        description: It is raked every morning, and by evening has all crept to the south side.

  lintel-street:
    is: street
    name: Lintel Street
    at: [-1, 0]
    description: >
      The kerb here is made of the tops of old doorways, some with the house numbers still on. The
      baker trades from what used to be her bedroom window, and her bakehouse is south. The square
      is east, the drill yard north, and the street goes on west.
    exits: { south: bakehouse, west: watch-corner }
    contents:
      - baker
      - kind: scenery
        name: the kerb
        keywords: [kerb, doorways, lintels, numbers]
        material: stone
        description: Number twelve has a horseshoe over it, which is now a thing to trip on.
      - kind: scenery
        name: the shop window
        keywords: [window, bread]
        description: Loaves fill the sill. The curtains have rosebuds on them.

  bakehouse:
    is: place
    name: Bakehouse
    at: [-1, -1]
    description: >
      It is very warm, and everything is the colour of flour. The oven has a wedge under one side,
      without which the loaves come out thick at one end. The street is north.
    contents:
      - kind: cat
        name: a floury cat
        traits: [empty-handed]
        presence: A cat, possibly black, is asleep in a proving basket.
        description: It has risen nicely.
      - kind: scenery
        name: the oven
        keywords: [oven, wedge, loaves]
        material: clay
        description: >
          This is the third oven. The second is directly below, where it was left in a hurry with a
          batch of dough still rising.
