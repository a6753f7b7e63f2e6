area: town

kinds:
  outfitter:
    is: townsperson
    traits: [trader, first-purchase]
    name: Miss Hemming
    keywords: [outfitter, hemming, daughter]
    presence: Miss Hemming the outfitter has already guessed your size.
    description: >
      She is the Daughter. She talks through a mouthful of pins, and has only ever lost two.
    behaviors:
      shop:
        stock: [knapsack, oilskin, waders, gauntlets, cellar-coat, slate-jack]
        buys: [armor, knapsack, carriers-scarf, pelt, haberdashery]
    events:
      - { on: arriving, if: { actor: { is: player } }, call: answer }
      - on: asked
        call: tell
        with: { text: "You're not going out in that? Have a look at the `list`. And I buy pelts." }

  # What the outfitter buys from hunters.
  pelt:
    is: item
    abstract: true
    properties: [raw-material]

  # And from those who gather, twist and weave.
  haberdashery:
    is: item
    abstract: true

  knapsack:
    is: item
    name: a canvas knapsack
    keywords: [knapsack, sack, bag]
    material: cloth
    description: Whatever you want will be at the bottom, as with the town.
    attributes: { value: 4 }
    behaviors:
      container: { capacity: 20 }

  oilskin:
    is: armor
    name: an oilskin
    material: cloth
    description: It keeps out drips and the smaller teeth.
    attributes: { value: 15, colour: yellow }
    behaviors:
      armor: { bonus: 1 }

  cellar-coat:
    is: armor
    name: a cellarman's coat
    material: leather
    description: It is boiled leather to the knee, and can be left standing in the hall.
    attributes: { value: 45 }
    behaviors:
      armor: { bonus: 2 }

  slate-jack:
    is: armor
    name: a slated jerkin
    material: stone
    description: Roofing slates, lapped and sewn on to canvas. Blows run off it, and so does rain.
    attributes: { value: 110 }
    behaviors:
      armor: { bonus: 3 }

  waders:
    is: armor
    name: a pair of waders
    keywords: [waders, boots]
    material: leather
    description: They come up to the hip. Ask again in ten years.
    attributes: { value: 20 }
    behaviors:
      wearable: { slot: feet }
      armor: { bonus: 1 }

  gauntlets:
    is: armor
    name: a pair of goose gloves
    keywords: [gloves]
    material: leather
    description: They are not made of goose. They are made because of goose.
    attributes: { value: 25 }
    behaviors:
      wearable: { slot: hands }
      armor: { bonus: 1 }
