area: keep
name: The Keep
start: hall

kinds:
  crown: { is: item, name: a golden crown }
  ruby: { is: item, name: a dark ruby }
  pearl: { is: item, name: a grey pearl }
  cup: { is: item, name: a pewter cup }
  iron-key: { is: item, name: an iron key }
  pouch: { is: item, name: a velvet pouch, behaviors: { container: { capacity: 4 } } }
  box:
    is: fixture
    name: a cedar box
    behaviors: { container: { capacity: 4 } }
    contents: [{ kind: pearl, count: 2 }]
  strongbox:
    is: fixture
    name: a banded strongbox
    behaviors:
      container: { capacity: 6 }
      lockable: { key: iron-key }
  moth: { is: npc, name: a pale moth }
  cocoon:
    is: fixture
    name: a silk cocoon
    behaviors: { spawner: { kind: moth, delay: 1d } }

rooms:
  hall:
    name: Great Hall
    description: Banners hang from the beams.
    exits: { east: vault, west: pantry, up: attic, south: meadow/field }
    contents: [crown, ruby, pearl, cup, box]
  vault:
    name: Vault
    description: The walls are a yard thick.
    contents: [strongbox, iron-key]
  pantry:
    name: Pantry
    description: The shelves are bare.
    contents: [pouch, cocoon]
  attic:
    name: Attic
    description: Dust lies on the boards.
    contents: [{ kind: item, name: a broken stool }]
