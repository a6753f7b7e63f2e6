# How hard a ruin or lair is, and what it pays, by its distance from town.
area: wilds

frontierTiers:
  gentle-ruin:
    sort: ruin
    level: 1
    contents: [hidden-stocking]
    experience: 20
    gold: 2d4+2
    items: [apostle-spoon, apostle-spoon, feverwort, town/pasty, walking-boots]
  unsafe-ruin:
    sort: ruin
    beyond: 22
    level: 2
    pack: { level: 2, count: 1 }
    hazard: 1d6
    contents: [hidden-stocking]
    experience: 35
    gold: 3d6+4
    items: [snuffbox, town/cordial, town/black-tea, drovers-belt]
  guarded-ruin:
    sort: ruin
    beyond: 45
    level: 4
    pack: { level: 5, count: 1 }
    hazard: 2d6
    contents: [deed-box]
    experience: 70
    gold: 5d6+10
    items: [amber, pearl, town/cordial, signet-ring]
  haunted-ruin:
    sort: ruin
    beyond: 80
    level: 7
    pack: { level: 6, count: 2 }
    hazard: 3d6
    contents: [hidden-crock]
    experience: 120
    gold: 8d6+20
    items: [garnet, bronze-torc, scholars-spectacles]
  lost-ruin:
    sort: ruin
    beyond: 125
    level: 9
    pack: { level: 7, count: 2 }
    hazard: 4d6
    contents: [hidden-crock, strongbox]
    experience: 180
    gold: 12d6+40
    items: [jade-frog, reliquary, pilgrims-greaves]

  small-lair:
    sort: lair
    level: 2
    chief: { level: 2, health: 24, experience: 25, gold: 1d4 }
    pack: { level: 1, count: 1 }
    experience: 40
    gold: 3d6+5
    items: [billhook, drovers-belt]
  bold-lair:
    sort: lair
    beyond: 28
    level: 4
    chief: { level: 4, health: 38, experience: 45, gold: 2d4 }
    pack: { level: 2, count: 2 }
    experience: 80
    gold: 5d6+10
    items: [hanger, signet-ring]
  grim-lair:
    sort: lair
    beyond: 45
    level: 6
    chief: { level: 6, health: 56, experience: 70, gold: 5d4 }
    pack: { level: 3, count: 2 }
    contents: [deed-box]
    experience: 140
    gold: 8d6+20
    items: [boar-spear, brigandine]
  dire-lair:
    sort: lair
    beyond: 80
    level: 8
    chief: { level: 8, health: 76, experience: 110, gold: 7d4 }
    pack: { level: 5, count: 2 }
    contents: [strongbox]
    experience: 220
    gold: 12d6+40
    items: [barrow-blade, knight-helm, pilgrims-greaves]
  fabled-lair:
    sort: lair
    beyond: 125
    level: 10
    group: true
    chief: { level: 15, health: 300, experience: 450, gold: 20d4 }
    pack: { level: 9, count: 3 }
    refill: 30m
    contents: [strongbox]
    experience: 400
    gold: 20d6+100
    items: [kings-sword, scale-coat, ring-of-the-march]
