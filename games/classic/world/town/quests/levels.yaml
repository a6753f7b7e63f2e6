# Taking the Levels: read three gauges, in any order, and report back.
area: town

quests:
  levels:
    title: Taking the Levels
    order: 1
    summary: Inchmeal is believed to sink two inches a year, but somebody has to check.
    giver: surveyor
    hint: "Apply at the Survey Office: from the square, north, north, west."
    early: true
    opening:
      - call: tell
        with:
          text: >
            You have feet! The levels are due and I can't get round. There are three brass gauges in
            town. Find each, `read gauge`, then come back and `talk to surveyor`.
    steps:
      - name: readings
        text: Find each of the three gauges, and `read gauge`.
        all:
          - name: belfry
            text: The belfry. From the square, three north, then west.
            on: examined
            of: belfry-gauge
            after: [{ call: show, with: { text: You commit the belfry reading to memory. } }]
          - name: pond
            text: The pond. From the square, three south, then two west, past the geese.
            on: examined
            of: pond-gauge
            after: [{ call: show, with: { text: "You note the pond reading, less the snail." } }]
          - name: burial
            text: The burial ground. From the square, three south, then two east.
            on: examined
            of: burial-gauge
            after:
              - { call: show, with: { text: "You take the burial ground reading, respectfully." } }
      - name: reported
        text: That makes all three. The Survey Office is two north of the square, then west.
        talk: surveyor
    rewards:
      - call: tell
        with:
          text: >
            Two inches, two inches and two inches? Well, well. That goes on the chart. Here is your
            fee, {actor}.
      - { call: reward, with: { experience: 70, gold: 20 } }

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
      # These run when talking neither begins the quest nor ends it.
      - on: asked
        if: { actor: { flag: levels/done } }
        call: tell
        with: { text: Two inches. It's always two inches. But imagine if we hadn't checked. }
        stop: true
      - { on: asked, call: tell, with: { text: "All three, please, or it isn't science." } }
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
        if: { actor: { flag: levels/readings, noFlag: [levels/begun, levels/done] } }
        call: show
        with:
          text: "That makes all three. The Survey Office is two north of the square, then west."

  belfry-gauge:
    is: gauge
    description: >
      A pointer on a long rod, anchored in something deep that holds still. It reads two inches.

  pond-gauge:
    is: gauge
    description: Under the duckweed and a small snail, it reads two inches.

  burial-gauge:
    is: gauge
    description: It has a black border, and reads two inches.
