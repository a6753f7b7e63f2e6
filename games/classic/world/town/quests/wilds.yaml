# What leads a player out of the gates. The first five follow on by themselves, so that nobody
# has to walk home in between. The last three can be done again and again.
area: town

quests:
  hedgerow:
    title: Living off the Land
    order: 4
    summary: The parish likes its people to be able to feed themselves, ideally somewhere else.
    giver: gatekeeper
    hint: Talk to a gatekeeper. There is one four steps from the square, whichever way you go.
    opening:
      - call: tell
        with:
          text: >
            Going out? Then you're on the Outdoor Relief. You learn to live on what's in the hedge,
            and the parish pays you out of what it saves.
    steps:
      - { name: out, text: Go out through any gate., if: { generated: true } }
      - name: gathered
        text: "Go and `forage` outside the walls. When one place is picked clean, try the next."
        on: foraged
        count: 4
      - name: made
        text: >
          Make anything from your `recipes`. Two nettles will `craft cord`, and a flint and a stick
          will `craft knife`. If you are short, `forage` on.
        on: crafted
    rewards:
      - { call: show, with: { text: You made that out of a hedge. It hardly shows. } }
      - { call: reward, with: { experience: 40, gold: 5 } }

  lodgings:
    title: No Fixed Abode
    order: 4
    summary: A camp is a place to rest and keep things, and it stays at the height you left it.
    automatic: true
    if: { actor: { flag: hedgerow/done } }
    early: true
    steps:
      - { name: camped, text: "Pick a spot outside the walls, and `camp here`.", on: camped }
    rewards:
      - { call: give, with: { kind: pasty } }
      - { call: reward, with: { experience: 20 } }

  antiquities:
    title: Previous Occupants
    order: 4
    summary: People have tried living out here before, and seldom took everything with them.
    automatic: true
    if: { actor: { flag: lodgings/done } }
    steps:
      - name: delved
        text: "Take a `survey` for the way to a ruin. Walk there, and `delve`."
        on: ruin_delved
    rewards:
      - { call: reward, with: { experience: 40, gold: 10 } }

  neighbours:
    title: The Neighbours
    order: 4
    summary: Something out here has been at the parish sheep, and at the man sent to count them.
    automatic: true
    if: { actor: { flag: antiquities/done } }
    steps:
      - name: cleared
        text: "Take a `survey` for a lair that suits your level, `rest`, and kill all that is in it."
        on: lair_cleared
    rewards:
      - call: show
        with:
          text: >
            Word will get about. The captain pays for this sort of thing, and `recall` takes you back
            to town.
      - { call: reward, with: { experience: 60, gold: 20 } }

  # Nothing waits on this one, since all the places near town may have been found already.
  gazetteer:
    title: A Name for It
    order: 6
    summary: The parish map is mostly the word ETC. Whoever first finds a place may improve on that.
    automatic: true
    if: { actor: { flag: antiquities/done } }
    early: true
    steps:
      - name: named
        text: >
          Be the first to find a landmark, ruin or lair, and `name` it. If others have been before
          you, go farther.
        on: place_named
    rewards:
      - { call: reward, with: { experience: 50, gold: 10 } }

  greens:
    title: Seasonal Fillings
    order: 5
    summary: Mrs Crumb does not ask what it is, and nor do those who buy the pasties.
    giver: baker
    hint: Talk to Mrs Crumb the baker, one step west of the square.
    if: { actor: { flag: hedgerow/done } }
    again: 5m
    opening:
      - call: tell
        with: { text: "Have a look round the hedges for me, and tell me what's in season." }
    steps:
      - { name: gathered, text: "Go and `forage` outside the walls.", on: foraged, count: 8 }
      - name: reported
        text: "Go back and `talk to baker`, one step west of the square."
        talk: baker
    rewards:
      - { call: tell, with: { text: "Nettles again? I'll put Garden Medley. Have a bun." } }
      - { call: give, with: { kind: bun } }
      - { call: reward, with: { experience: 15, gold: 4 } }

  triangulation:
    title: Further Particulars
    order: 5
    summary: Mr Datum is mapping the frontier, from a stool.
    giver: surveyor
    hint: "Talk to Mr Datum at the Survey Office: from the square, north, north, west."
    if: { actor: { flag: [antiquities/done, levels/done] } }
    again: 1m
    opening:
      - call: tell
        with: { text: "I need three more points for the map. Any three. I can join them up." }
    steps:
      - name: found
        text: Visit landmarks, ruins or lairs that are new to you. A `survey` finds them.
        on: discovered
        count: 3
      - name: reported
        text: "Go back and `talk to surveyor`: from the square, north, north, west."
        talk: surveyor
    rewards:
      - { call: tell, with: { text: "A triangle! It's always a triangle. Here is your fee." } }
      - { call: reward, with: { experience: 50, gold: 15 } }

  bounty:
    title: The Standing Bounty
    order: 5
    summary: The Watch pays by the lair, and is glad not to be told the details.
    giver: captain-stroud
    hint: "Talk to Captain Stroud at the Watch House: from the square, west, west, north."
    if: { actor: { flag: [neighbours/done, goose/done] } }
    again: 10m
    opening:
      - call: tell
        with: { text: "Two lairs, emptied. I'd send Dibb, but he'd want carrying." }
    steps:
      - { name: cleared, text: "Clear lairs. A `survey` finds them.", on: lair_cleared, count: 2 }
      - name: reported
        text: "Go back and `talk to captain`: from the square, west, west, north."
        talk: captain-stroud
    rewards:
      - { call: tell, with: { text: "I shall put them down as moved on. Sign here." } }
      - { call: reward, with: { experience: 80, gold: 25 } }
