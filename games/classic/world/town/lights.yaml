# What the ironmonger sells for going Downstairs. He buys them back as salvage.
area: town

kinds:
  torch:
    is: salvage
    name: a torch
    material: wood
    description: A chair leg dipped in tar. It was the short one.
    events:
      - { on: examined, call: show, with: { text: "In the dark, `light torch`." } }
    attributes: { value: 2, weight: 0.5 }
    behaviors:
      hearthwild.lamp: { burnsFor: 15m }

  lantern:
    is: salvage
    name: a cellar lantern
    material: copper
    description: >
      It has a handle on top and another on the side, for when the house shifts.
    events:
      - {
          on: examined,
          call: show,
          with: { text: "To see by it, `light lantern`. With lamp oil, you can `refuel lantern`." },
        }
    attributes: { value: 16, weight: 1 }
    behaviors:
      hearthwild.lamp: { burnsFor: 1h, fuel: lamp-oil }

  lamp-oil:
    is: salvage
    name: a flask of lamp oil
    keywords: [oil, flask]
    material: clay
    description: It fills a lantern once. The label does not say what it was, only that it had had enough.
    attributes: { value: 3, weight: 0.3 }

  lockpicks:
    is: salvage
    name: a set of lockpicks
    keywords: [lockpicks, lockpick, picks, set]
    material: steel
    description: Sold strictly for when your own door has sunk.
    events:
      - { on: examined, call: show, with: { text: "Beside something locked, `pick lock`." } }
    properties: [lockpick]
    attributes: { value: 12, weight: 0.1 }
