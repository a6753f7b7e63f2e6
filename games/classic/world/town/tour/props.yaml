# What the tour uses. Each prop marks its step as done, and has the guide give the next one.
area: town

traits:
  # Any of the town's shops will do for the lesson in buying.
  first-purchase:
    events:
      - on: bought
        if: { actor: { noFlag: tour/bought } }
        call: set_flag
        with: { who: actor, flag: tour/bought }
        also: [&next-step { call: answer, with: { by: guide, about: progress } }]

kinds:
  # It has no `value`, so no shop will buy it.
  padded-hat:
    is: armor
    name: a padded hat
    presence: A padded hat has rolled to a stop here, and is there for the taking.
    material: cloth
    description: >
      It is quilted, ties under the chin, and has PARISH OF INCHMEAL stitched where it will be seen.
    behaviors:
      wearable: { slot: head }
      armor: { bonus: 1 }
      parishHat: {}
      lostProperty: { text: "The hat bowls away downhill, to be found by the parish." }
    events:
      # A newcomer's hat is replaced at once, since the next newcomer may be right behind.
      - on: taken
        if: { actor: { noFlag: tour/took } }
        call: set_flag
        with: { who: actor, flag: tour/took }
        also:
          - &another-hat
            call: spawn
            with:
              kind: padded-hat
              room: low-arch
              max: 1
              text: Another hat slides off the top of the basket.
      - { on: taken, if: { actor: { noFlag: tour/hat } }, <<: *next-step }
      - on: worn
        if: { actor: { noFlag: tour/hat } }
        call: set_flag
        with: { who: actor, flag: tour/hat }
        also: [*next-step]

  hat-basket:
    is: scenery
    name: a basket
    material: straw
    description: >
      It is heaped with hats, all of one size, which is nobody's. One or another is always falling
      out.
    events:
      - { on: periodic, every: 5s, <<: *another-hat }

  # No NPC: `combatant` is all that a Thing needs to be fought.
  dummy:
    is: fixture
    name: a straw dummy
    material: straw
    presence: A straw dummy stands on a spring, asking for it.
    description: >
      It has a turnip for a head and a sandbag on a string. The spring is stronger than it looks.
    behaviors:
      combatant: { level: 0, health: 5, armor: 5, damage: 1, experience: 0, verb: clout }
    events:
      # `died` runs for everyone who joined in, so a crowd can share one dummy.
      - on: died
        if: { actor: { noFlag: tour/fought } }
        call: set_flag
        with: { who: actor, flag: tour/fought }
        also: [*next-step]

  straw-heap:
    is: scenery
    name: a heap of straw
    keywords: [heap]
    material: straw
    description: A recruit sits in it with a ball of twine, making the next one.
    events:
      - on: periodic
        every: 4s
        call: spawn
        with: { kind: dummy, max: 1, text: A recruit props up a fresh dummy. }
