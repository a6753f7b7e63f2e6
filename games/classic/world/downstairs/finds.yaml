# What was left behind in the move. The ironmonger buys salvage, and the outfitter armor.
area: downstairs

kinds:
  thimble:
    is: town/salvage
    name: a silver thimble
    material: silver
    description: It has been through a silverfish, and come out brighter.
    attributes: { value: 6 }

  tankard:
    is: town/salvage
    name: a dented tankard
    material: copper
    description: The pint mark is engraved on a slant, to suit the tables.
    attributes: { value: 8 }

  hand-bell:
    is: town/salvage
    name: a school bell
    material: bronze
    description: The clapper has been tied up with a hair ribbon, and nobody ever owned up.
    attributes: { value: 10 }

  door-knocker:
    is: town/salvage
    name: a door knocker
    material: bronze
    description: A lion, with the patient look of one who has had a ring in his mouth for some time.
    attributes: { value: 14 }

  candlestick:
    is: town/salvage
    name: a silver candlestick
    material: silver
    description: It has been seized for debt four times, and has a label from each.
    attributes: { value: 30 }

  dancing-coat:
    is: armor
    name: a plum dancing coat
    material: cloth
    description: It is a century out of fashion, and still knows all the steps.
    attributes: { value: 80, colour: purple }
    behaviors:
      armor: { bonus: 2 }
      bonus: { stats: { dexterity: 1, charisma: 1 } }

  wishing-ring:
    is: town/salvage
    name: a wished-on ring
    material: gold
    description: >
      Whoever threw it down the well wanted something very much, and some of that has stuck.
    attributes: { value: 90, shape: circle }
    behaviors:
      wearable: { slot: finger }
      bonus: { stats: { intelligence: 1, wisdom: 1, health: 3 } }
