area: village
start: bakery

kinds:
  bun: { is: food, attributes: { value: 2 } }
  baker:
    is: npc
    behaviors: { shop: { stock: [bun] } }
    events:
      - { on: arriving, call: say, with: { text: Hot buns! } }
      - { on: asked, call: say, with: { text: Two gold each. } }
  vermin: { is: npc, name: a rat, behaviors: { combatant: {} } }
  crock: { is: fixture, behaviors: { container: {}, lockable: { closed: true } } }
  lever: { is: fixture, events: [{ on: used, call: harm, with: { damage: 1000 } }] }

rooms:
  bakery: { name: Bakery, exits: { east: mill }, contents: [baker, vermin, crock] }
  mill: { name: Mill, contents: [lever] }
