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

  # Keeps a shop. What it stocks and buys is left to each kind.
  trader:
    behaviors:
      shop: {}
    events:
      - { on: heard, call: shopkeeper }
      - { on: item_offered, call: shopkeeper }

  # Takes gifts with a salute, sells off the stores, and calls out now and then.
  captain:
    behaviors:
      shop: { buys: [] }
    events:
      - { on: heard, call: shopkeeper }
      - { on: item_offered, call: thank, flags: [vocal, emote=salute] }
      - { on: item_offered, call: accept }
      - on: periodic
        every: 2m
        call: say
        with:
          text:
            - All's well! Allowing for subsidence!
            - Dibb! Is that kettle on, or are we savages?
            - Surplus stores for sale! Hardly been run away in! Ask for the `list`!

kinds:
  townsperson:
    is: human
    abstract: true
    traits: [empty-handed]
    behaviors:
      npc: {}
