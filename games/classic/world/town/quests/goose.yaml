# The Outstanding Warrant: beat a goose, and earn the key to Downstairs.
area: town

quests:
  goose:
    title: The Outstanding Warrant
    order: 2
    summary: The Watch wants a goose, and has a key to Downstairs for whoever can face one.
    giver: captain-stroud
    hint: "Apply at the Watch House: from the square, west, west, north."
    early: true
    opening:
      - call: tell
        with:
          text: >
            You'll be wanting a key to Downstairs. I want a goose: forty counts of assault, and one
            of impersonating a swan. Any goose will do, they're all in it. They hold the drying
            green, three south from the square and then west. Go armed.
    steps:
      - name: served
        text: "Go and `kill goose` on the drying green: from the square, three south, then west."
        kill: goose
        after:
          - call: show
            with:
              text: >
                The warrant is served, and you may `loot` the accused. Captain Stroud will want to
                know: from the square, west, west, north.
      - name: reported
        text: "Report to the Watch House: from the square, west, west, north."
        talk: captain-stroud
    rewards:
      - call: tell
        with:
          text: >
            Resisted arrest, did it? They always do. Anyone who can face that can face Downstairs,
            so here's the bounty and a key. The hatch is two south of here.
      - { call: give, with: { kind: hatch-key } }
      - { call: reward, with: { experience: 70, gold: 20 } }

kinds:
  captain-stroud:
    is: human
    traits: [captain, approachable, first-purchase]
    name: Captain Stroud
    presence: Captain Stroud of the Watch stands glaring at the wanted poster.
    description: >
      She has put down two riots and a flood. There is a small, beak-shaped dent in her breastplate.
    behaviors:
      npc: {}
      shop: { stock: [truncheon, pot-lid] }
    contents:
      - { kind: truncheon, worn: true }
    events:
      # These go ahead of the persona's bindings, by which she would keep what the player needs.
      - &hands-back
        on: item_offered
        prepend: true
        if: { item: hatch-key }
        call: tell
        with: { text: "That was issued to you, and you will oblige me by keeping it." }
        stop: true
      - { <<: *hands-back, if: { item: padded-hat } }
      - <<: *hands-back
        if: { item: letter }
        with: { text: "Not my name, and not my century. `read letter` for the way." }
      - on: asked
        if: { says: key, actor: { flag: goose/done, lacks: hatch-key } }
        call: charge
        with: { gold: 5, text: "A new key costs 5 gold, which you haven't got." }
        also: [{ call: give, with: { kind: hatch-key } }]
        stop: true
      - on: asked
        if: { actor: { flag: goose/done, lacks: hatch-key } }
        call: tell
        with:
          text: "Lost it already? Another is 5 gold. If you have that, `ask captain for key`."
        stop: true
      - on: asked
        if: { actor: { flag: goose/done } }
        call: tell
        with:
          text: >
            The Stairhead is two south of here. Keep to the first storey until you've some weight
            behind you.
        stop: true
      - on: asked
        call: tell
        with:
          text: >
            The drying green: three south from the square, then west. `kill goose`, and report to
            me. No goose, no key.
        stop: true
      - { on: arriving, if: { actor: { is: player, noFlag: goose/done } }, call: answer }

  truncheon:
    is: weapon
    name: a Watch truncheon
    material: wood
    description: It has "MOVE ALONG" carved on it backwards, so as to print.
    attributes: { value: 6, weight: 1 }
    behaviors:
      weapon: { damage: 1d4, verb: thump, accuracy: 1 }

  pot-lid:
    is: armor
    name: a riot lid
    keywords: [lid, shield]
    material: copper
    description: It came off a wash-house copper, and has been given a strap and a serial number.
    attributes: { value: 20, weight: 3, shape: circle }
    behaviors:
      wearable: { slot: shield }
      armor: { bonus: 1 }

  hatch-key:
    is: item
    name: a hatch key
    material: iron
    description: Its label reads, "If found, please look about for the owner."

  goose:
    is: bird
    traits: [empty-handed]
    name: a goose
    keywords: [goose, geese]
    description: It matches the poster. They all match the poster.
    attributes: { weight: 6, colour: white }
    behaviors:
      combatant: { level: 1, health: 10, verb: peck }
      loot: { items: [goose-egg] }
    events:
      - { on: asked, call: emote, with: { text: declines to comment } }
      - on: attacked
        call: emote
        with: { text: "lowers its neck, and seems glad that you asked" }

  goose-egg:
    is: food
    name: a goose egg
    keywords: [egg]
    description: It came out hard-boiled. They are that kind of goose.
    attributes: { value: 4, shape: oval }
    behaviors:
      consumable: { restores: { health: 1d4+3 }, text: That is the evidence dealt with. }

  goose-nest:
    is: scenery
    name: a laundry basket
    keywords: [basket, nest]
    material: straw
    description: >
      It is lined with the mayor's shirts. However many geese come out of it, there seem to be more.
    behaviors:
      spawner: { kind: goose, max: 3, delay: 15s }
