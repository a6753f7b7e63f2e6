# A creature's level gives it its health, armor, damage and experience.
area: downstairs

kinds:
  creature:
    is: npc
    abstract: true
    traits: [town/empty-handed]

  # The first storey

  silverfish:
    is: creature
    name: a silverfish
    description: It is the size of a spaniel. Sixty years of wallpaper paste will do that.
    behaviors:
      combatant: { level: 1, verb: nip }
      loot: { gold: 1d3, items: [{ kind: thimble, chance: 30 }] }

  toad:
    is: creature
    traits: [quadruped]
    name: a doorstep toad
    description: It is square, grey and scrubbed-looking, and lives on whatever wipes its feet.
    behaviors:
      combatant: { level: 2, verb: butt }
      loot: { gold: 2d4, items: [{ kind: door-knocker, chance: 30 }] }

  draught:
    is: creature
    name: a draught
    presence: A draught is going through the stalls, looking for a neck.
    description: >
      It got in under a door and was never let out. You can see it by the dust, and by your own
      goose pimples.
    behaviors:
      combatant: { level: 2, health: 12, armor: 13, verb: chill }
      loot: { gold: 2d4 }

  # These two are fixtures and no NPCs. They fight back all the same.
  dough:
    is: fixture
    name: the risen dough
    presence: The dough heaves slowly in its trough, and seems to be looking for the door.
    description: >
      It has a skin like a drum, and has swallowed the baker's peel, the scales and part of a stool.
    behaviors:
      combatant: { level: 2, health: 24, armor: 7, verb: smother }
      loot: { gold: 2d4, items: [{ kind: town/bun, count: 2 }] }

  dry-rot:
    is: fixture
    name: a mass of dry rot
    keywords: [rot, mass]
    presence: A mass of dry rot has got behind the bar, and is helping itself.
    description: It is orange, frilled, and holding a mug.
    behaviors:
      combatant: { level: 3, verb: lash }
      loot: { gold: 3d4, items: [{ kind: town/cordial, chance: 40 }] }

  # The wet storey

  rising-damp:
    is: creature
    name: the rising damp
    presence: The damp is rising here. It has got as far as having shoulders.
    description: A stain in the shape of a tall man, which has come away from its wall.
    flags: [aggressive]
    behaviors:
      combatant: { level: 3, verb: soak }
      loot: { gold: 3d4 }
    events:
      - on: periodic
        every: 10s
        call: autospell
        with: { cast: chill, text: The damp spreads itself about. }

  eel:
    is: creature
    name: a gutter eel
    description: It grew up in a drainpipe, and is square in section.
    flags: [aggressive]
    behaviors:
      combatant: { level: 3, verb: bite }
      loot: { gold: 3d4, items: [{ kind: door-knocker, chance: 40 }] }

  old-eel:
    is: eel
    name: the well eel
    presence: An eel lies coiled round the bottom of the well, three times.
    description: It has been hit on the head by every wish in town, and has one of its own.
    behaviors:
      combatant: { level: 5 }
      loot: { gold: 5d4, items: [{ kind: wishing-ring, chance: 50 }] }
    events:
      - { on: periodic, every: 8s, call: autospell, with: { cast: poison } }

  wardrobe:
    is: fixture
    name: a warped wardrobe
    material: wood
    presence: A wardrobe is turning slowly in the middle of the floor, waiting to be asked.
    description: It was too big for the stairs, and was left behind. It has not taken that well.
    behaviors:
      combatant: { level: 4, verb: slam }
      loot: { gold: 4d4, items: [{ kind: dancing-coat, chance: 50 }] }

  mangle:
    is: creature
    name: a feral mangle
    presence: A mangle stands in the shadows, turning its own handle.
    description: >
      They are quite safe if they are fed sheets. This one has had none since before you were born.
    flags: [aggressive]
    behaviors:
      combatant: { level: 4, verb: wring }
      loot: { gold: 4d4, items: [{ kind: town/slaters-axe, chance: 25 }] }

  bailiff:
    is: creature
    traits: [humanoid]
    name: a late bailiff
    material: bone
    presence: What is left of a bailiff is going through the ledger, looking for someone to serve.
    description: >
      He has worn down to the bones and the hat. At this point he will take goods from anybody.
    flags: [aggressive]
    behaviors:
      combatant: { level: 4, verb: rap }
      loot: { gold: 4d4, items: [{ kind: candlestick, chance: 40 }] }
    events:
      - on: dying
        call: show
        with: { to: room, text: '"I shall call again," says the skull, on its way down.' }

  # The ground floor

  head-bailiff:
    is: bailiff
    name: the head bailiff
    presence: >
      The head bailiff, or his bones, has been standing on the path so long that he now works here.
    description: >
      He came to take possession, and it went the other way. There is a trowel in his belt.
    behaviors:
      combatant: { level: 5 }
      loot: { gold: 5d4, items: [town/cordial] }
    events:
      - on: leaving
        call: block
        with: { direction: north, text: The head bailiff bars the path. Mr Crake is not at home. }
