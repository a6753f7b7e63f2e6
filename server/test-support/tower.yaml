area: tower
name: Signal Tower
start: hall

kinds:
  pebble: { is: item, name: a grey pebble }
  tin-key: { is: item, name: a tin key }
  bag:
    is: item
    name: a string bag
    keywords: [bag, net]
    behaviors:
      container: { capacity: 3 }
  hat:
    is: item
    name: a straw hat
    behaviors:
      wearable: { slot: head }
  chest:
    is: fixture
    name: a sea chest
    behaviors:
      container: {}
      lockable: { closed: true, key: tin-key }

rooms:
  hall:
    name: Hall
    description: Ropes hang from the ceiling.
    exits:
      up: gallery
      east:
        to: store
        door: { name: an oak door, locked: true, key: tin-key }
    contents:
      - bag
      - { kind: pebble, count: 4 }
      - hat
      - tin-key
      - { kind: chest, contents: [{ kind: item, name: a brass whistle }] }
  gallery:
    name: Gallery
    exits:
      north: { to: hall, oneWay: true }
  store:
    name: Store
