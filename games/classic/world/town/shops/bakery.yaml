area: town

kinds:
  baker:
    is: townsperson
    traits: [trader, first-purchase]
    name: Mrs Crumb
    keywords: [baker, crumb, mrs]
    presence: Mrs Crumb the baker leans on her windowsill, among the buns.
    description: >
      She is the only person in Inchmeal whose work goes up, and is a little smug about it.
    behaviors:
      shop: { stock: [bun, pasty, cordial, black-tea], buys: [food, potion] }
    events:
      - { on: asked, call: tell, with: { text: "It's all on the `list`, and it's all today's." } }

  bun:
    is: food
    name: a currant bun
    keywords: [bun, bread]
    description: The currants have all settled to the bottom. It is a local speciality.
    attributes: { value: 2 }
    behaviors:
      consumable: { restores: { health: 1d4+2 }, text: You get to the currants in the end. }

  pasty:
    is: food
    name: a jackwright's pasty
    keywords: [pasty, pie]
    description: It is wedge-shaped, and in an emergency will hold up a dresser.
    attributes: { value: 6 }
    behaviors:
      consumable:
        restores: { health: 2d4+4, stamina: 2d4 }
        text: It goes down like a foundation.

  cordial:
    is: potion
    name: a bottle of rhubarb cordial
    keywords: [cordial, bottle, rhubarb, potion]
    material: glass
    description: The label says "For Wounds, Bites and Low Spirits".
    attributes: { value: 16 }
    behaviors:
      consumable:
        restores: { health: 3d6+10 }
        cures: true
        text: "Everything in you draws tight, the holes included."

  black-tea:
    is: potion
    name: a flask of black tea
    keywords: [tea, flask]
    material: clay
    description: >
      It has been stewing since the oven was lit. Mages and clerics swear by it, and then at it.
    attributes: { value: 10 }
    behaviors:
      consumable: { restores: { mana: 2d6+8 }, text: Your thoughts stand up straight. }
