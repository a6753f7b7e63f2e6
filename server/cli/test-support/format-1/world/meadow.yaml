area: meadow
name: The Meadow
reset: { every: 10m }

kinds:
  hare:
    is: npc
    name: a brown hare
    behaviors: { combatant: { health: 1, armor: 1, damage: 1 } }

rooms:
  field:
    name: Open Field
    description: Long grass runs down to a ditch.
    contents: [hare, { kind: item, name: a white daisy }]
