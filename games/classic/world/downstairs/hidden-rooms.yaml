# What `search` finds. The clue to each way in is in the description of the room outside.
area: downstairs

kinds:
  glow-worms:
    is: town/salvage
    name: a jar of glow-worms
    keywords: [jar, worms, glow-worms]
    material: glass
    description: >
      Seized in lieu of candles. They have kept going for a century, on what it is best not to
      ask, and will light any room that you take them into.
    properties: [glowing]
    attributes: { value: 30, weight: 0.5 }

  catapult:
    is: weapon
    name: a confiscated catapult
    material: wood
    description: The label says "A. Tack, until the end of term". Term has not formally ended.
    attributes: { value: 18, weight: 0.2 }
    behaviors:
      weapon: { damage: 1d4, verb: sting, accuracy: 2 }

  felt-slippers:
    is: armor
    name: a pair of bailiff's slippers
    keywords: [slippers, pair]
    material: cloth
    description: Felt-soled, for being already in the hall when you come to the door.
    attributes: { value: 50 }
    behaviors:
      wearable: { slot: feet }
      armor: { bonus: 0 }
      bonus: { stats: { sneaking: 3 } }

rooms:
  confiscations:
    name: The Confiscations Cupboard
    at: [-1, 2, -1]
    traits: [dark]
    properties: [peaceful]
    description: >
      Everything that ever made a lesson bearable is here, on shelves, labelled. Most of it has
      perished. The schoolroom is south.
    contents:
      - catapult
      - kind: fixture
        name: a tuck box
        material: wood
        presence: A tuck box stands under the bottom shelf, with a very small padlock.
        description: The padlock would not stop anyone over twelve.
        events:
          - {
              on: examined,
              call: show,
              with: { text: "With lockpicks from the ironmonger, you could `pick box`." },
            }
        behaviors:
          container: {}
          lockable: { locked: true }
          hearthwild.pickable: { difficulty: 8 }
        contents:
          - { kind: town/bun, count: 2 }
          - { kind: gold, behaviors: { money: { amount: 14 } } }
      - kind: scenery
        name: the shelves
        keywords: [shelf, shelves, labels]
        material: wood
        description: Conkers, by year. A frog, by now.

  pound:
    name: The Pound
    at: [-2, -1, -2]
    behaviors:
      hearthwild.dark: { depth: 2 }
    description: >
      All that the bailiffs ever took is stacked to the roof, waiting for a sale. It is mostly
      chairs, since they went for what people were using. The office is east.
    contents:
      - kind: fixture
        name: a strongbox
        keywords: [strongbox, box]
        material: iron
        presence: A strongbox is chained to the only chair that has all its legs.
        description: The key was seized for debt, and put inside. It would take lockpicks, and a steady hand.
        behaviors:
          container: {}
          lockable: { locked: true }
          hearthwild.pickable: { difficulty: 17 }
        contents:
          - felt-slippers
          - glow-worms
          - { kind: gold, behaviors: { money: { amount: 45 } } }
      - kind: candlestick
        behaviors:
          hearthwild.hidden: { difficulty: 14, clue: [chair, chairs] }
      - kind: scenery
        name: the chairs
        keywords: [chair, chairs]
        material: wood
        description: Some are still warm. There is room to lose something among them.
