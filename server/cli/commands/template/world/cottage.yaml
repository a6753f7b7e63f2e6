# yaml-language-server: $schema=../world.schema.json
area: cottage
name: The Cottage
start: kitchen

kinds:
  lantern:
    is: item
    name: a tin lantern
    behaviors:
      lantern: { burnTicks: 30 }

rooms:
  kitchen:
    name: Kitchen
    description: A kettle ticks as it cools. The back door stands open to the north.
    exits:
      north: garden
    contents: [lantern]
  garden:
    name: Garden
    description: Bean poles lean together in rows, and the path runs out at a hedge.
