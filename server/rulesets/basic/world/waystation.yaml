area: waystation
name: The Waystation
start: hearth
reset: { every: 10m }

kinds:
  brass-key:
    is: item
    name: a brass key
    description: A loop of blue wool is tied through its bow.
    material: bronze
  satchel:
    is: item
    name: a canvas satchel
    keywords: [satchel, bag]
    material: cloth
    behaviors:
      container: { capacity: 10 }
  cloak:
    is: item
    name: a wool cloak
    material: cloth
    attributes: { colour: green }
    behaviors:
      wearable: { slot: body }
      armor: { bonus: 1 }
  candle:
    is: item
    name: a stub of candle
    material: wax
  cudgel:
    is: weapon
    name: a blackthorn cudgel
    material: wood
    attributes: { value: 8 }
    behaviors:
      weapon: { damage: 1d8+1, verb: thump }
  loaf:
    is: food
    name: a barley loaf
    keywords: [loaf, bread]
    attributes: { value: 2 }
    behaviors:
      consumable: { restores: { health: 2d4 } }
  cellar-rat:
    is: rat
    name: a cellar rat
    behaviors:
      combatant: { level: 1, verb: bite }
      loot: { gold: 1d4 }
  lean-wolf:
    is: wolf
    name: a lean wolf
    flags: [aggressive]
    behaviors:
      combatant: { level: 2, verb: bite }
      loot: { gold: 2d6 }
  keeper:
    is: human
    name: the keeper
    description: She has floury sleeves, and the look of someone who has heard every excuse for arriving late.
    behaviors:
      npc: {}
      shop: { stock: [cudgel, loaf] }
    events:
      - on: heard
        call: reply
        with:
          keywords: [hello, help, key, cellar]
          text: The cellar key hangs in the stable, {actor}. Go `east`, and `get key`. My `list` has bread, and a stick for the rats.

rooms:
  hearth:
    name: By the Hearth
    description: >
      A peat fire mutters in a hearth wide enough to sleep in. The road lies to the south and the
      stable to the east, and a hatch is let into the floor.
    exits:
      south: road
      east: stable
      down:
        to: cellar
        door: { name: a cellar hatch, locked: true, key: brass-key }
    contents:
      - keeper
      - satchel
      - { kind: candle, count: 2 }
  road:
    name: The Old Road
    description: Grass grows down the middle of the road. Behind you, one window of the waystation is lit.
    exits:
      south: thicket
  thicket:
    name: Blackthorn Thicket
    description: The road gives out among the thorns. Tufts of grey fur hang from the lowest.
    behaviors:
      spawner: { kind: lean-wolf, delay: 2m }
  stable:
    name: Stable
    description: Three stalls stand empty, and smell of last year's hay.
    contents:
      - brass-key
      - kind: cat
        name: a stable cat
        behaviors:
          wandering: { chancePercent: 3 }
  cellar:
    name: Cellar
    description: Water beads on the walls, and the barrels have all been tapped.
    properties: [damp]
    behaviors:
      spawner: { kind: cellar-rat, max: 2 }
    contents: [cloak]
