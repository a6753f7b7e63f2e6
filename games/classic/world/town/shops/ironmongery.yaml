area: town

kinds:
  ironmonger:
    is: townsperson
    traits: [trader, first-purchase]
    name: Mr Tack
    keywords: [ironmonger, tack]
    presence: Mr Tack the ironmonger is weighing nails, one at a time.
    description: >
      He wears a brown coat, and has never been asked for anything that he hadn't got out the back.
    behaviors:
      shop:
        stock: [putty-knife, poker, slaters-axe, jack-handle, torch, lantern, lamp-oil, lockpicks]
        buys: [weapon, salvage, ore, timber]
    events:
      - { on: arriving, if: { actor: { is: player } }, call: answer }
      - on: asked
        call: tell
        with:
          text: >
            Weapons are on the `list`, and mind you `wield WEAPON` after. I buy anything old from
            Downstairs, and anything odd from outside. Pelts go to Miss Hemming.
      - on: asked
        prepend: true
        if: { says: [forge, anvil, smith, smithing, sword, ore, ingot] }
        call: tell
        with:
          text: >
            Ore comes out of the hills with a pick, or out of a bog with your hands. Two lumps to the
            ingot, and two ingots to the sword. Hit it while it's orange. That's all the trade there
            is, and it took me seven years. Now see `recipes sword`.
        also: [{ call: set_flag, with: { who: actor, flag: smithing } }]
        stop: true

  # What the ironmonger buys besides weapons. Downstairs is full of it, and the frontier has more.
  salvage:
    is: item
    abstract: true

  ore:
    is: item
    abstract: true
    properties: [raw-material]

  timber:
    is: item
    abstract: true
    properties: [raw-material]

  putty-knife:
    is: weapon
    name: a putty knife
    material: steel
    description: It is for refitting windows, which in Inchmeal is steady work.
    attributes: { value: 5, weight: 0.2 }
    parts: { blade: { properties: [sharp] } }
    behaviors:
      weapon: { damage: 1d4, verb: jab }

  poker:
    is: weapon
    name: an iron poker
    material: iron
    description: The traditional thing to be holding when you go to see what that noise was.
    attributes: { value: 20, weight: 1.5 }
    behaviors:
      weapon: { damage: 1d6, verb: whack }

  slaters-axe:
    is: weapon
    name: a slater's axe
    material: steel
    description: It has a blade for trimming, and a spike for making a point.
    attributes: { value: 60, weight: 2 }
    parts: { blade: { properties: [sharp, chopping] }, spike: { properties: [digging] } }
    behaviors:
      weapon: { damage: 1d8, verb: chop }

  jack-handle:
    is: weapon
    name: a jack handle
    material: iron
    description: Four feet of iron, made for changing the mind of a building.
    attributes: { value: 150, weight: 5 }
    behaviors:
      weapon: { damage: 1d10, verb: smash }
