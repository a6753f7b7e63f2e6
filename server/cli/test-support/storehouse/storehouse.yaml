area: storehouse
name: The Storehouse
start: floor

kinds:
  crate: { is: fixture, name: a pine crate, behaviors: { container: { capacity: 20 } } }
  hamper: { is: fixture, name: a wicker hamper, behaviors: { container: { capacity: 20 } } }
  trunk: { is: fixture, name: a leather trunk, behaviors: { container: { capacity: 20 } } }
  awl: { is: item, name: a bent awl }
  bell: { is: item, name: a cracked bell }
  flute: { is: item, name: a reed flute }
  ladle: { is: item, name: a horn ladle }
  mallet: { is: item, name: a heavy mallet }
  quill: { is: item, name: a goose quill }
  marble: { is: item, name: a glass marble }

rooms:
  floor:
    name: Storehouse Floor
    description: Shelves climb into the dark on every side.
    exits:
      east: porch
    contents:
      - crate
      - hamper
      - trunk
      - awl
      - bell
      - flute
      - ladle
      - mallet
      - quill
      - { kind: marble, count: 4 }
  porch:
    name: Loading Porch
    description: Rain drips from the eaves.
