# The east quarter: the market, the shops and the inn.
area: town

rooms:
  shim-market:
    is: street
    name: Shim Market
    at: [1, 0]
    description: >
      Half the stalls sell wedges, and the other half stand on them. The ironmonger's is north, and
      the sign of the Spirit Level hangs over a door to the south. Jack Street runs east, and the
      square is west.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: night }
            text: The stalls are sheeted for the night, and the sheets are wedged.
          - if: { when: storm }
            text: Trade is brisk, as every door in town has begun to bang.
    exits: { north: ironmongery, east: jack-street, south: taproom }
    contents:
      - wedge-seller
      - kind: scenery
        name: the stalls
        keywords: [stall, stalls, wedges]
        description: >
          There are wedges for tables, for beds and for cradles, and a boxed pair for weddings.
      - kind: scenery
        name: the inn sign
        keywords: [sign, level, spirit]
        material: glass
        description: >
          It is a real level, six feet long. The bubble has been at the left end for years.

  ironmongery:
    is: place
    name: Tack's Ironmongery
    at: [1, 1]
    description: >
      Nails are at the front, hinges in the middle, and weapons on a rack at the back, under a card
      that says CELLAR WORK. It all smells of oil. The market is south.
    contents:
      - ironmonger
      - forge
      - kind: scenery
        name: the rack
        keywords: [rack, weapons, card]
        material: wood
        description: Everything on it began as a tool and was led astray.
        events:
          - { on: examined, call: show, with: { text: "The prices are on the `list`." } }
      - kind: scenery
        name: the nails and hinges
        keywords: [nails, hinges]
        description: >
          The hinges come in three patterns, for doors that stick at the top, the bottom or both.

  taproom:
    is: place
    name: The Spirit Level
    at: [1, -1]
    description: >
      The taproom floor slopes so that strangers walk like regulars. There is a rail along the low
      edge of every table. The snug is downhill to the east, and the market north.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: night }
            text: The evening's customers have collected along the bottom wall.
          - if: { when: rain }
            text: Rain comes in at the top of the room, and leaves by the snug.
    exits: { east: snug }
    contents:
      - landlord
      - public-board
      - kind: scenery
        name: the tables
        keywords: [table, tables, rail, floor]
        description: >
          A mug put down at the top end reaches the rail in about the time it takes to want another.

  snug:
    is: place
    name: The Snug
    at: [2, -1]
    description: >
      Whatever is dropped in the inn ends up here, and so do the older customers. There is a stove,
      and a settle worn to fit. The taproom is uphill to the west.
    contents:
      - old-bailiff
      - chair
      - kind: scenery
        name: the stove
        material: iron
        description: It was lit from the common hearth, like every fire in town.
      - kind: scenery
        name: the settle
        material: wood
        description: Every joke about its name has been made.

  jack-street:
    is: street
    name: Jack Street
    at: [2, 0]
    description: >
      A whole house stands overhead on screw jacks while a new ground floor is slid in under it. The
      family is at dinner. The outfitter's is north, and the street runs east and west.
    behaviors:
      hearthwild.descriptions:
        instead:
          - if: { when: night }
            text: >
              A whole house stands overhead on screw jacks, with its ladder drawn up for the night.
              Somebody up there is snoring, carefully. The outfitter's is north, and the street runs
              east and west.
    exits: { north: outfitters, east: carters-stand }
    contents:
      - kind: scenery
        name: the lifted house
        keywords: [house, family, dinner]
        description: Only the rich are lifted. Everyone else moves upstairs and cuts a new door.
      - kind: scenery
        name: the screw jacks
        keywords: [jack, jacks]
        description: One is labelled DO NOT, and the rest of the label has come off.

  outfitters:
    is: place
    name: Hemming and Daughter
    at: [2, 1]
    description: >
      Coats hang from the ceiling in rows, all a few degrees off what looks like upright. They are
      cut for people who expect to be dripped on or bitten. A mirror stands by the door, south.
    contents:
      - outfitter
      - kind: scenery
        name: the coats
        keywords: [coats, rows]
        description: The coats are hanging straight. It is the shop that is not.
        events:
          - { on: examined, call: show, with: { text: "The prices are on the `list`." } }
      - kind: scenery
        name: the mirror
        material: glass
        description: You have begun to stand a little to one side, like everybody else.

  carters-stand:
    is: street
    name: Carters' Stand
    at: [3, 0]
    description: >
      Carts come in loaded with rubble and go out empty, for the town's chief import is ground. The
      stable is north and the jackwrights' yard south. The gate is east, and Jack Street west.
    exits: { north: stable, east: east-gate, south: jackyard }
    contents:
      - kind: scenery
        name: the carts
        keywords: [cart, carts, rubble]
        description: Somewhere out there, a hill is getting two inches shorter every year.

  stable:
    is: place
    name: The Hayloft
    at: [3, 1]
    description: >
      The horses moved up into the hayloft a generation ago, and still cannot believe their luck. A
      pulley hangs over the door at about the height of your ear. The carters' stand is south.
    contents:
      - kind: horse
        name: a carthorse
        traits: [empty-handed]
        keywords: [horse, carthorse]
        presence: A carthorse is eating the furniture.
        description: >
          She is called Duchess, and has been asked not to stand in one place for too long.
      - kind: scenery
        name: the pulley
        material: iron
        description: It has been wrapped in a sock.
      - kind: scenery
        name: the hay
        material: straw
        description: There is less of it than there was when you came in.

  jackyard:
    is: street
    name: Jackwrights' Yard
    at: [3, -1]
    description: >
      Iron screws lie on trestles, in every size from cottage to chapel. A tub of goose grease
      stands open beside them, which may explain the attitude of the geese. The way out is north.
    contents:
      - apprentice
      - kind: scenery
        name: the iron screws
        keywords: [screw, screws, trestles]
        description: >
          The longest has been forty years in the cutting, and is meant for the whole town at once.
      - kind: scenery
        name: a tub of grease
        keywords: [tub, grease]
        material: wood
        description: It is good for screws, chests and boots, in that order.
