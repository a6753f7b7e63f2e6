area: market
start: square

kinds:
  ware: { is: item, attributes: { value: 2 } }
  imp:
    is: npc
    contents: [ware]
    behaviors:
      combatant: { health: 1, armor: 0, damage: 0, experience: 0 }
      purse: { gold: 3 }

rooms:
  square:
    contents:
      - kind: npc
        name: a pedlar
        behaviors: { shop: { funds: 40 } }
        contents: [{ kind: ware, count: 20 }]
      - kind: fixture
        name: a guillotine
        events: [{ on: used, call: harm, with: { damage: 999 } }]
      - { kind: imp, count: 60 }
