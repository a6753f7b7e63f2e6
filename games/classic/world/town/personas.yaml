# A persona is a trait that bundles bindings and flags. One line gives all of it to a character.
area: town

traits:
  # Keeps to the town, and takes a step every minute or so.
  stroller:
    behaviors:
      wandering: { chancePercent: 2, stayInArea: true }

  # Hands back whatever is offered, so that nobody loses a sword by being friendly.
  empty-handed:
    flags: [accept/never]

  # Has business with the player. Its `asked` chain says where that business stands, and
  # looking at it or saying hello comes to the same as `talk to`.
  approachable:
    events:
      - { on: examined, call: answer }
      - { on: heard, if: { says: [hello, hi, work, job, quest, errand] }, call: answer }

kinds:
  townsperson:
    is: human
    abstract: true
    traits: [empty-handed]
    behaviors:
      npc: {}

  town-animal:
    is: animal
    abstract: true
    traits: [empty-handed]
