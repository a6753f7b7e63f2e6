# The boss. He never starts the fight, so a party can get its breath in front of him.
area: downstairs

quests:
  tenant:
    title: The Sitting Tenant
    order: 9
    summary: Josias Crake has ignored eleven notices to quit, and the town is sinking on top of him.
    hint: "For level 6, or a group. See Garnish in the snug: from the square, east, south, east."
    if: { actor: { flag: goose/done } }
    early: true
    steps:
      - name: evicted
        text: Evict the Sitting Tenant, three storeys Downstairs. Be level 6, or take friends.
        kill: sitting-tenant
        # This is no `rewards`, so that whoever has the step's flag already is not paid again.
        after:
          - call: show
            with:
              text: >
                With a long creak, the whole of Inchmeal rises by a quarter of an inch. Far
                overhead, somebody kicks a bell.
          - { call: reward, with: { experience: 300 } }

kinds:
  sitting-tenant:
    is: creature
    traits: [humanoid]
    name: the Sitting Tenant
    keywords: [tenant, crake, josias, man]
    presence: The Sitting Tenant is in his armchair, where he has been for three hundred years.
    description: >
      Josias Crake is a small man in slippers, and looks as if he weighs about as much as a
      cathedral. He has stayed put so hard that everything else has had to come down to him.
    behaviors:
      combatant: { level: 7, health: 120, experience: 200, verb: cane }
      loot:
        gold: 10d6
        items: [blackthorn, { kind: nightcap, chance: 50 }]
    events:
      - on: arriving
        if: { actor: { is: player } }
        call: tell
        with: { text: "Whatever it is, no. And shut that door." }
      - on: asked
        call: tell
        with:
          text:
            - I was here first.
            - I have a lease.
            - Sinking? I haven't noticed anything.
      - on: leaving
        call: block
        with:
          direction: east
          text: 'A walking stick comes down across the scullery door. "Private."'
      - { on: attacked, call: say, with: { text: "Twelfth notice, is it? Very well." } }
      - on: periodic
        every: 9s
        call: autospell
        with:
          damage: 2d4
          text: >
            The Sitting Tenant settles deeper in his chair, and part of the ceiling comes down to
            join him.
      - on: periodic
        every: 21s
        call: autospell
        with:
          cast: weakness
          text: "The Sitting Tenant reads out clause fourteen, with all its subsections."
      - on: dying
        call: show
        with:
          to: room
          text: 'A dry voice says, "I am only stepping out. Don''t touch anything."'

  blackthorn:
    is: weapon
    name: the Tenant's blackthorn
    keywords: [blackthorn, stick]
    material: wood
    description: The ferrule is worn flat from three centuries of banging on the ceiling.
    attributes: { value: 180 }
    behaviors:
      weapon: { damage: 1d10, verb: cane, accuracy: 1 }

  nightcap:
    is: armor
    name: an immovable nightcap
    material: cloth
    description: With this on, you feel that other people could go round.
    attributes: { value: 120 }
    behaviors:
      wearable: { slot: head }
      armor: { bonus: 1 }
      bonus: { stats: { constitution: 2 } }
