# Taking the Levels: read three gauges, in any order, and report back.
#
# Progress is kept in flags on the player, so any number can be at it at once:
#   levels/begun, then levels/belfry, levels/pond and levels/burial, then levels/done
area: town

kinds:
  surveyor:
    is: townsperson
    traits: [approachable]
    name: Mr Datum the surveyor
    keywords: [surveyor, datum]
    presence: >
      Mr Datum the surveyor sits with one foot on a stool, wishing that somebody would come in.
    description: He dropped the Standard Inch on his foot. It is made of lead, and comes in a case.
    events:
      # The first binding that fits ends the chain, so these run from the end of the quest to its start.
      - on: asked
        if: { actor: { flag: levels/done } }
        call: tell
        with: { text: Two inches. It's always two inches. But imagine if we hadn't checked. }
        stop: true
      - on: asked
        if: { actor: { flag: [levels/belfry, levels/pond, levels/burial] } }
        call: set_flag
        with: { who: actor, flag: levels/done }
        also:
          - call: tell
            with:
              text: >
                Two inches, two inches and two inches? Well, well. That goes on the chart. Here is
                your fee, {actor}.
          - { call: reward, with: { experience: 70, gold: 20 } }
        stop: true
      - on: asked
        if: { actor: { flag: levels/begun } }
        call: tell
        with: { text: "All three, please, or it isn't science." }
      - on: asked
        if: { actor: { noFlag: levels/begun } }
        call: set_flag
        with: { who: actor, flag: levels/begun }
        also:
          - call: tell
            with:
              text: >
                You have feet! The levels are due and I can't get round. There are three brass
                gauges in town. Find each, `read gauge`, then come back and `talk to surveyor`.
      - on: asked
        if: { actor: { noFlag: levels/belfry } }
        call: show
        with: { text: "Still to read: the belfry. From the square, three north, then west." }
      - on: asked
        if: { actor: { noFlag: levels/pond } }
        call: show
        with:
          text: >
            Still to read: the pond. From the square, three south, then two west, past the geese.
      - on: asked
        if: { actor: { noFlag: levels/burial } }
        call: show
        with:
          text: "Still to read: the burial ground. From the square, three south, then two east."
      - { on: arriving, if: { actor: { is: player, noFlag: levels/done } }, call: answer }

  gauge:
    is: fixture
    abstract: true
    name: a brass gauge
    material: brass
    events:
      - on: examined
        if: { actor: { noFlag: levels/begun } }
        call: show
        with:
          text: "A label says that readings are paid for at the Survey Office, in Plumb Street."
      - on: examined
        if: { actor: { flag: [levels/belfry, levels/pond, levels/burial], noFlag: levels/done } }
        call: show
        with:
          text: "That makes all three. The Survey Office is two north of the square, then west."

  belfry-gauge:
    is: gauge
    description: >
      A pointer on a long rod, anchored in something deep that holds still. It reads two inches.
    events:
      - on: examined
        prepend: true
        if: { actor: { noFlag: levels/belfry } }
        call: set_flag
        with: { who: actor, flag: levels/belfry }
        also: [{ call: show, with: { text: You commit the belfry reading to memory. } }]

  pond-gauge:
    is: gauge
    description: Under the duckweed and a small snail, it reads two inches.
    events:
      - on: examined
        prepend: true
        if: { actor: { noFlag: levels/pond } }
        call: set_flag
        with: { who: actor, flag: levels/pond }
        also: [{ call: show, with: { text: "You note the pond reading, less the snail." } }]

  burial-gauge:
    is: gauge
    description: It has a black border, and reads two inches.
    events:
      - on: examined
        prepend: true
        if: { actor: { noFlag: levels/burial } }
        call: set_flag
        with: { who: actor, flag: levels/burial }
        also: [{ call: show, with: { text: "You take the burial ground reading, respectfully." } }]
