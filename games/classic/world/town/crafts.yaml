# The forge, and what can be made. The raw stuff is in frontier/gathering.yaml.
area: town

traits:
  # A head on a shaft, which is the truer for being of yew or ironwood.
  hafted:
    parts: { shaft: {}, head: {} }
    after:
      - when: { parts: { shaft: { property: springy } } }
        set: { behaviors: { weapon: { accuracy: 1 } } }

kinds:
  forge:
    is: fixture
    name: the parish forge
    keywords: [forge, workbench, bench]
    presence: The parish forge glows in a corner, beside a workbench that anyone may use.
    material: stone
    description: A notice says BRING YOUR OWN, and a smaller one says AND TAKE IT AWAY AGAIN.
    events:
      - on: examined
        call: show
        with:
          text: >
            What you `forage` outside the gates can be made into something here, by one of your
            `recipes`. For the finer points, `ask tack about forge`.
    parts:
      furnace:
        description: It will melt iron, and has been known to do toast.
        properties: [hot, smelting]
      anvil:
        material: iron
        description: It is the reason that this corner of town is ahead of the rest.
        properties: [anvil]
      shears:
        material: steel
        description: They are on a chain, and so was the last pair.
        properties: [sharp]

  campfire:
    is: fixture
    name: a campfire
    keywords: [fire, campfire]
    description: The smoke has already worked out where you are sitting.
    properties: [hot, glowing]
    flags: [decay=10]
    events:
      - { on: periodic, every: 30s, call: decay, with: { text: The campfire sinks to ash. } }

  cord:
    is: haberdashery
    name: a length of cord
    material: straw
    description: It is exactly as long as a piece of string.
    properties: [raw-material]
    attributes: { value: 2 }

  ingot:
    is: salvage
    name: an ingot
    material: iron
    description: It could be anything, and for now is a doorstop.
    properties: [raw-material]
    attributes: { value: 4 }

  green-salve:
    is: potion
    name: a green salve
    description: It goes on wherever it hurts, and then on everything you touch. `use salve`.
    attributes: { value: 4 }
    behaviors:
      consumable:
        { verb: use, restores: { health: 2d4+2 }, text: "It stings, so it must be working." }

  fever-salve:
    is: potion
    name: a feverwort salve
    description: No complaint has ever been willing to stay for a second dose.
    attributes: { value: 16 }
    behaviors:
      consumable:
        verb: use
        restores: { health: 3d6+8 }
        cures: true
        text: Whatever you had leaves without its hat.

  fruit-leather:
    is: food
    name: a strip of fruit leather
    description: It will keep for a year, some of it between your teeth.
    attributes: { value: 5 }
    behaviors:
      consumable: { restores: { health: 2d4, stamina: 2d4 }, text: The chewing passes the time. }

  hedge-stew:
    is: food
    name: a hedge stew
    description: It has a little of everything, and some of the hedge.
    attributes: { value: 7 }
    behaviors:
      consumable:
        restores: { health: 2d6+6, stamina: 1d6 }
        text: You feel equal to another mile.

  bread-pudding:
    is: food
    name: a slab of bread pudding
    description: It is two buns that have given up their independence.
    attributes: { value: 4 }
    behaviors:
      consumable: { restores: { health: 2d4+6 }, text: You settle by about an inch. }

  nettle-tea:
    is: potion
    name: a brew of nettle tea
    keywords: [tea, brew, nettle]
    description: It is the colour of a pond, and does you good out of spite.
    attributes: { value: 2 }
    behaviors:
      consumable: { restores: { mana: 1d6+3 }, text: Your thoughts prickle. }

  basket:
    is: haberdashery
    name: a basket
    material: straw
    description: It is round, on average.
    attributes: { value: 3 }
    behaviors:
      container: { capacity: 12 }

  game-bag:
    is: haberdashery
    name: a game bag
    material: leather
    description: It has a pocket inside the pocket, for when you meet the gamekeeper.
    attributes: { value: 4 }
    behaviors:
      container: { capacity: 40 }

  fur-jerkin:
    is: armor
    name: a fur jerkin
    material: leather
    description: Several animals have been brought to agree on it.
    attributes: { value: 8 }
    behaviors:
      armor: { bonus: 2 }

  bearskin:
    is: armor
    name: a bearskin coat
    material: leather
    description: It turned most things when the bear had it, you excepted.
    attributes: { value: 30 }
    behaviors:
      armor: { bonus: 4 }

  hide-shield:
    is: armor
    name: a hide shield
    description: The name is also the instructions.
    attributes: { value: 6 }
    parts: { frame: {}, face: {} }
    behaviors:
      wearable: { slot: shield }
      armor: { bonus: 1 }

  knife:
    is: weapon
    name: a knife
    description: It is the tool that you need for making a better one.
    attributes: { value: 2 }
    parts: { handle: {}, blade: { properties: [sharp] } }
    behaviors:
      weapon: { damage: 1d4, verb: cut }
    after:
      - when: { parts: { blade: { property: ferrous } } }
        set: { behaviors: { weapon: { damage: 1d4+1 } } }
      - when: { parts: { blade: { property: keen } } }
        set: { behaviors: { weapon: { damage: 1d4+2 } } }

  spear:
    is: weapon
    traits: [hafted]
    name: a spear
    description: It keeps the conversation at six feet.
    attributes: { value: 6 }
    behaviors:
      weapon: { damage: 1d6, verb: stab }
    after:
      - when: { parts: { head: { property: ferrous } } }
        set: { behaviors: { weapon: { damage: 1d8 } } }
      - when: { parts: { head: { property: keen } } }
        set: { behaviors: { weapon: { damage: 1d10 } } }

  hatchet:
    is: weapon
    traits: [hafted]
    name: a hatchet
    description: With this, far woods will give up their better timber. Do not bury it.
    attributes: { value: 4 }
    parts: { head: { properties: [sharp, chopping] } }
    behaviors:
      weapon: { damage: 1d4+1, verb: chop }
    after:
      - when: { parts: { head: { property: ferrous } } }
        set: { behaviors: { weapon: { damage: 1d6+1 } } }
      - when: { parts: { head: { property: keen } } }
        set: { behaviors: { weapon: { damage: 1d8+1 } } }

  pick:
    is: weapon
    traits: [hafted]
    name: a pick
    description: Carry it when you forage in the hills, and they will part with their ore.
    attributes: { value: 4 }
    parts: { head: { properties: [digging] } }
    behaviors:
      weapon: { damage: 1d4, verb: hack }

  sword:
    is: weapon
    name: a sword
    description: It is the only weapon in Inchmeal that was never anything else.
    attributes: { value: 30 }
    parts: { grip: {}, blade: { properties: [sharp] } }
    behaviors:
      weapon: { damage: 1d8+1, verb: slash }
    after:
      - when: { parts: { blade: { property: starry } } }
        set: { behaviors: { weapon: { damage: 2d6+1, accuracy: 1 } } }

recipes:
  cord:
    makes: cord
    ingredients:
      fibre: { property: fibrous, count: 2, called: nettles or other fibre }
    hint: Nettles grow by every road. Step out of a gate, and `forage`.
    text: You roll the fibres on your knee until they stop arguing.

  green-salve:
    makes: green-salve
    ingredients:
      leaves: { property: soothing, count: 2, called: a dock leaf or other soothing herb }
    hint: Dock grows by the road, moss on moors and in bogs, and aloe where nothing else will.

  knife:
    makes: knife
    name: a {blade} knife
    ingredients:
      blade:
        kind: salvage
        material: [wilds/flint, bone, iron, wilds/obsidian, wilds/sky-iron]
        called: flint or other hard stuff
        part: blade
      handle: { kind: wilds/stick, part: handle }
    sums: [weight, value]
    hint: Flint and sticks lie by the road. Bone will do for the blade, and iron or obsidian is better.

  torch:
    makes: torch
    ingredients:
      stem: { kind: wilds/stick }
      head: { property: fibrous, called: nettles or other fibre }

  basket:
    makes: basket
    ingredients:
      fibre: { property: fibrous, count: 4, called: nettles or other fibre }

  spear:
    makes: spear
    name: a {head}-headed spear
    ingredients:
      head:
        kind: salvage
        material: [wilds/flint, bone, iron, wilds/obsidian, wilds/sky-iron]
        called: flint or other hard stuff
        part: head
      shaft: { kind: wilds/pole, part: shaft }
      binding: { kind: cord }
    tools: [{ property: sharp, called: something sharp }]
    sums: [weight, value]
    hint: >
      Poles lie in the woods, or can be cut by the road with anything sharp. An iron head hits
      harder than flint or bone, and obsidian harder still. A yew shaft is truer than ash.

  hatchet:
    makes: hatchet
    name: a {head} hatchet
    ingredients:
      head:
        kind: salvage
        material: [wilds/flint, bone, iron, wilds/obsidian, wilds/sky-iron]
        called: flint or other hard stuff
        part: head
      shaft: { kind: wilds/stick, part: shaft }
      binding: { kind: cord }
    sums: [weight, value]
    hint: It cuts yew and ironwood, far from town.

  pick:
    makes: pick
    name: a {head} pick
    ingredients:
      head:
        kind: salvage
        material: [wilds/flint, bone, iron, wilds/obsidian, wilds/sky-iron]
        called: flint or other hard stuff
        part: head
      shaft: { kind: wilds/pole, part: shaft }
      binding: { kind: cord }
    tools: [{ property: sharp, called: something sharp }]
    sums: [weight, value]
    hint: It digs ore out of hills and mountains, and better things the further you go.

  campfire:
    makes: campfire
    ingredients:
      wood: { kind: wilds/stick, count: 3 }
    tools: [{ material: wilds/flint, called: a flint }]
    if: { generated: true }
    hint: It can be laid only outside the walls, and is good for five minutes' cooking.

  nettle-tea:
    makes: nettle-tea
    ingredients:
      leaves: { kind: wilds/nettles, count: 2 }
    tools: [{ property: hot, called: a campfire or the forge }]

  fruit-leather:
    makes: fruit-leather
    ingredients:
      fruit:
        kind: [wilds/blackberries, wilds/bilberries, wilds/crab-apple, wilds/wild-fig]
        count: 2
        called: wild fruit
    tools: [{ property: hot, called: a campfire or the forge }]

  hedge-stew:
    makes: hedge-stew
    ingredients:
      filling:
        kind: [wilds/vegetable, wilds/mushroom, wilds/watercress]
        count: 3
        called: a root or other pot-filler
    tools: [{ property: hot, called: a campfire or the forge }]
    hint: Pignuts, mushrooms, watercress, samphire and mussels all go in.

  bread-pudding:
    makes: bread-pudding
    ingredients:
      buns: { kind: bun, count: 2 }
    tools: [{ property: hot, called: a campfire or the forge }]
    hint: Mrs Crumb sells the buns, and would rather not know. The forge is at Tack's.

  fever-salve:
    makes: fever-salve
    ingredients:
      herb: { kind: wilds/feverwort }
      base: { property: waxy, called: something waxy }
    tools: [{ property: hot, called: a campfire or the forge }]
    hint: Feverwort grows in meadows and bogs, a fair walk out. Wax and resin are in the woods.

  game-bag:
    makes: game-bag
    ingredients:
      hides: { kind: pelt, count: 2 }
      thread: { kind: cord }
    tools: [{ property: sharp, called: something sharp }]
    sums: [value]
    hint: Hares and foxes have pelts, for the present.

  fur-jerkin:
    makes: fur-jerkin
    ingredients:
      hides: { kind: pelt, count: 4 }
      thread: { kind: cord, count: 2 }
    tools: [{ property: sharp, called: something sharp }]
    sums: [value]

  hide-shield:
    makes: hide-shield
    ingredients:
      frame: { kind: wilds/pole, count: 2, part: frame }
      face: { kind: pelt, part: face }
      thread: { kind: cord }
    tools: [{ property: sharp, called: something sharp }]
    sums: [weight, value]

  bearskin:
    makes: bearskin
    ingredients:
      hides: { kind: wilds/bear-pelt, count: 3 }
      thread: { kind: cord, count: 2 }
    tools: [{ property: sharp, called: something sharp }]
    sums: [value]

  ingot:
    makes: ingot
    name: a {ore} ingot
    madeOf: ore
    mends: true
    ingredients:
      ore: { kind: ore, count: 2, called: a lump of ore }
    tools: [{ property: smelting, called: the forge at Tack's }]
    sums: [weight, value]
    hint: >
      Iron lies in bogs, and in hills for those with a pick. Very far out, there are fallen stars.

  sword:
    makes: sword
    name: a {blade} sword
    ingredients:
      blade: { kind: ingot, count: 2, part: blade }
      grip: { kind: pelt, part: grip }
    tools: [{ property: anvil, called: the anvil at Tack's }]
    sums: [weight, value]
    if: { actor: { flag: smithing } }
    text: You hit it while it's orange. Mr Tack does not wince more than twice.
