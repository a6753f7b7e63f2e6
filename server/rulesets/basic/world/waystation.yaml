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
  candle:
    is: item
    name: a stub of candle
    material: wax
  keeper:
    is: human
    name: the keeper
    description: She has floury sleeves, and the look of someone who has heard every excuse for arriving late.
    behaviors:
      npc: {}
    events:
      - on: heard
        call: reply
        with:
          keywords: [hello, help, key, cellar]
          text: The cellar key hangs in the stable, {actor}. Go `east`, and `get key`.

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
    contents: [cloak]
