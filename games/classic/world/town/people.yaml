# Those who sell nothing and want nothing. Each has a few things to say, and some of them are useful.
area: town

kinds:
  chair:
    is: fixture
    name: a chair with one short leg
    keywords: [chair]
    material: wood
    description: It was made that way. On this floor it stands perfectly.

  lamplighter:
    is: townsperson
    name: the lamplighter
    presence: The lamplighter is going his rounds, with a coal in a pot.
    description: His father needed a ladder for this job. He has a kneeling pad.
    behaviors:
      hearthwild.rounds:
        stops:
          - { hour: 5, room: chimney-row, emote: puts out a lamp with his foot }
          - { hour: 7, room: plumb-street }
          - { hour: 12, room: pump-corner, emote: rinses a lamp glass under the pump }
          - { hour: 18, room: hearth-square, emote: picks a fresh coal out of the hearth }
          - { hour: 19, room: watch-corner, emote: kneels to light the blue lamp }
          - { hour: 20, room: west-gate, say: "Anyone still out there has got this to aim at." }
          - { hour: 22, room: snug, say: "That's the lot. Mind you don't tread on them." }
    events:
      - on: asked
        call: tell
        with:
          text:
            - Every flame in town comes from the one in the square. I just introduce them.
            - I don't do the lamps Downstairs. I'd like to know who does.

  constable:
    is: townsperson
    name: Constable Dibb
    presence: Constable Dibb is proceeding, in no particular direction.
    description: He has a bandage on each ankle, at about the height of a beak.
    behaviors:
      hearthwild.rounds:
        stops:
          - { hour: 6, room: watch-corner }
          - {
              hour: 10,
              room: shim-market,
              say: "Move along, please. Not you, madam, that's the slope.",
            }
          - { hour: 13, room: lintel-street, emote: takes a bun into custody }
          - { hour: 15, room: wringer-lane, emote: listens to the honking and goes no further }
          - { hour: 18, room: stairhead, emote: inspects the hatch from a sensible distance }
          - { hour: 22, room: lock-up, say: "If anyone asks, I'm on nights." }
    events:
      - on: asked
        call: tell
        with:
          text:
            - Always `consider FOE` before you start anything. Then consider lunch.
            - There's no shame in it if you `flee`. It's most of our training.

  wedge-seller:
    is: townsperson
    name: a wedge seller
    presence: A wedge seller is looking hopefully at everyone's furniture.
    description: She wears her stock on a string, graded like a xylophone.
    behaviors:
      hearthwild.rounds:
        stops:
          - { hour: 6, room: shim-market, emote: sets out her stock in order of thickness }
          - { hour: 14, room: carters-stand, emote: chocks a cart and presents the bill }
          - { hour: 16, room: shim-market }
          - { hour: 20, room: taproom, emote: slides a free sample under her own glass }
    events:
      - on: asked
        call: tell
        with:
          text: "No house, no table? Then you're no use to me, my love. Come back when you wobble."
      - on: periodic
        every: 3m
        call: say
        with:
          text: ["Wedges! Thin end free!", "Shims, chocks and wedges! Stop that soup escaping!"]

  apprentice:
    is: townsperson
    traits: [stroller]
    name: a jackwright's apprentice
    keywords: [apprentice, boy]
    presence: A jackwright's apprentice is hurrying somewhere, greased to the elbows.
    description: He was sent for a spare bubble for the spirit level, on Tuesday.
    events:
      - on: asked
        call: tell
        with: { text: "Can't stop. You haven't seen anyone selling bubbles?" }

  terrier:
    is: dog
    traits: [stroller, empty-handed]
    name: a wire-haired terrier
    keywords: [terrier, dog]
    presence: A terrier is listening to the ground.
    description: It buried a bone here once, and has been losing the race ever since.
    events:
      - { on: asked, call: show, with: { text: The terrier agrees with every word. } }

  hen:
    is: bird
    traits: [empty-handed]
    name: a brown hen
    presence: A brown hen is walking along the ridge tiles.
    description: She believes that she flew up here.

  mayor:
    is: townsperson
    name: Mayor Underhay
    presence: Mayor Underhay is signing things, with his head on one side to clear a beam.
    description: He was elected on a promise of an inch and three quarters.
    events:
      - on: asked
        if: { says: [tenant, crake, downstairs, lease] }
        call: tell
        with:
          text: The council's position is that there is nobody down there and that he owes us rent.
        stop: true
      - on: asked
        call: tell
        with: { text: "We don't say sinking. Inchmeal is becoming more deeply established." }

  landlord:
    is: townsperson
    name: the landlord
    presence: The landlord stands at the top end of the bar, letting the drinks deliver themselves.
    description: >
      One of his legs is said to be shorter than the other, and he is said to have been hired for
      it.
    events:
      - on: asked
        call: tell
        with:
          text:
            - The brewer's late, so there's only the seating. You can `rest` as long as you like.
            - >
              Best cellars in the country, we've got. Three of them, one under another. I can't get
              at any.
            - If you mean to go Downstairs, have a word with old Garnish in the snug. He came back.

  old-bailiff:
    is: townsperson
    name: Garnish the bailiff
    keywords: [garnish, bailiff]
    presence: >
      Garnish, the last of the bailiffs, sits with his back to the wall and his feet off the floor.
    description: His hair went white in one afternoon, and he has kept it that way as evidence.
    events:
      - on: asked
        if: { says: [tenant, crake] }
        call: tell
        with:
          text: &crake >
            Josias Crake. When the whole town first moved upstairs, he said he was comfortable.
            Three storeys down he is now, right under the hearth, in the same chair. Take friends,
            and take cordial. He doesn't get up, but he doesn't need to.
        stop: true
      - { on: asked, call: converse, with: { conversation: garnish } }

  laundress:
    is: townsperson
    name: a laundress
    presence: A laundress looms in the steam, holding a paddle.
    description: She has not been dry since she was eleven, and doesn't see the attraction.
    events:
      - on: asked
        call: tell
        with: { text: "Don't put anything down in here that you're fond of." }

  angler:
    is: townsperson
    name: an angler
    presence: An angler sits on the bank, with a park bench on the end of his line.
    description: He has been playing it since the spring.
    events:
      - { on: asked, call: tell, with: { text: Quietly. I think it's tiring. } }

  curate:
    is: townsperson
    name: the curate
    presence: The curate is mopping the aisle.
    description: He preaches often on the house built upon a rock, in a wistful voice.
    events:
      - on: asked
        call: tell
        with:
          text: >
            Should the worst happen, you'll wake by the hearth in the square. I have given up asking
            how. It does the burial ground no good at all.

  gatekeeper:
    is: townsperson
    name: a gatekeeper
    keywords: [gatekeeper, keeper]
    presence: A gatekeeper leans on the gate, keeping it.
    description: The post runs in families, along with the lean.
    events:
      - { on: asked, call: converse, with: { conversation: gatekeeper } }

conversations:
  garnish:
    nodes:
      start:
        text: >
          First storey down, nothing starts a fight unless you do. Second storey, it does, so leave
          that until your third or fourth level. And the third storey, well.
        choices:
          - { say: "What is on the third storey?", to: crake }
          - { say: "What happened to your hair?", to: hair }
          - { say: "He's out. I saw to it.", if: { actor: { flag: tenant/evicted } }, to: out }
          - { say: "I'll leave you to your drink." }
      crake:
        text: *crake
        choices:
          - say: "I'll serve the notice myself."
            if: { actor: { flag: goose/done, noFlag: [tenant/begun, tenant/evicted] } }
            do:
              - { call: tell, with: { text: "That's what I said. Wipe your feet, he notices." } }
              - { call: begin_quest, with: { quest: downstairs/tenant } }
          - { say: "How do I get down there?", if: { actor: { noFlag: goose/done } }, to: key }
        back: start
      key:
        text: "You'll want a key off the captain. From the square, west, west, north."
        back: start
      hair: { text: He read me the lease. All of it. He did the voices., back: start }
      out: { text: "Did he say for how long? No. He wouldn't.", back: start }

  gatekeeper:
    nodes:
      start:
        text: >
          It goes on for ever, as far as anyone's checked, and it gets worse as it goes. But it
          stays where you left it, which is more than we can say. The way you went out will bring
          you home.
        choices:
          - { say: "What is out there?", to: country }
          - { say: "Who are you keeping out?", to: duty }
          - { say: "I'll chance it." }
      country:
        text: >
          Ruins, which have things in them, and lairs, which have things in them that move. The
          farther you go, the more you get of both.
        back: start
      duty:
        text: Nobody, so far. It's been very successful.
        back: start
