# The north quarter, where the town is governed and measured.
area: town

rooms:
  plumb-street:
    is: street
    name: Plumb Street
    at: [0, 2]
    description: >
      A plumb line hangs from every gable, so that neighbours can see who is leaning on whom. The
      Survey Office is west and the Moot Hall east. The street climbs north, and ducks south under
      the arch.
    exits: { north: chimney-row, east: moot-hall, west: survey-office }
    contents:
      - lamplighter
      - kind: scenery
        name: the plumb lines
        keywords: [plumb, line, lines, gable, gables]
        description: No two houses agree. There have been lawsuits about which way is down.

  survey-office:
    is: place
    name: Survey Office
    at: [-1, 2]
    description: >
      One chart runs round all four walls, and the line on it goes only one way. The desk is the one
      level surface in Inchmeal; people bring their children to see it. The door is east.
    contents:
      - surveyor
      - kind: scenery
        name: the chart
        keywords: [chart, line, walls]
        material: paper
        description: It covers three centuries. The single upward tick is labelled "fly".
      - kind: scenery
        name: the desk
        keywords: [desk, marble]
        material: wood
        description: A marble sits in the middle of it, not going anywhere. It is a little eerie.

  moot-hall:
    is: place
    name: Moot Hall
    at: [1, 2]
    description: >
      The council meets among the roof beams, which the floor has been raised to meet. Members
      wishing to speak must remain seated. The deed room is east, and the street west.
    exits: { east: deed-room }
    contents:
      - mayor
      - { kind: chair, count: 2 }
      - kind: scenery
        name: the roof beams
        keywords: [beam, beams, roof, angels]
        description: They are carved with angels, who were meant to be seen from much further away.

  deed-room:
    is: place
    name: Deed Room
    at: [2, 2]
    description: >
      Every address in town has four sets of deeds, one for each time it has been built. They are
      filed in that order, oldest at the bottom. A lease hangs in a frame by the way out, west.
    contents:
      - kind: scenery
        name: the deeds
        keywords: [deed, deeds]
        description: The bottom layer has turned to something like peat, but is still binding.
      - kind: scenery
        name: a framed lease
        keywords: [lease, frame]
        material: paper
        description: >
          It lets Number One, Inchmeal, to a Mr Josias Crake "for as long as he shall remain in
          occupation". Eleven notices to quit are pinned beneath, and a list of the bailiffs who
          took them down. None of the bailiffs has been ticked back in.

  chimney-row:
    is: street
    name: Chimney Row
    at: [0, 3]
    description: >
      The cottages here were never built up, and only their chimneys are left, knee high along both
      sides of the road. A tower leans to the west, and there are allotments to the east. The gate
      is north, and Plumb Street south.
    exits: { north: north-gate, east: allotments, west: tower-foot }
    contents:
      - kind: scenery
        name: the chimneys
        keywords: [chimney, chimneys, cottages]
        description: >
          Most have been planted with geraniums. One is warm, and people prefer not to discuss it.

  tower-foot:
    is: place
    name: The Belfry
    at: [-1, 3]
    description: >
      You walk in through the louvres, at what was once ninety feet of stairs from the ground. The
      bell rests on the floor, and is rung with a boot. A brass gauge is bolted to the wall, and the
      road is east.
    contents:
      - belfry-gauge
      - kind: scenery
        name: the bell
        keywords: [bell, boot]
        material: bronze
        description: Her name is Great Agnes. There is a bright patch at the height of a kick.
        events:
          - on: used
            call: show
            with: { text: "{actor} kicks the bell. It says dunk.", to: room }
      - kind: scenery
        name: the louvres
        keywords: [louvres, tower]
        description: >
          The tower is the heaviest thing in town, and has gone down much faster than the rest.

  allotments:
    is: street
    name: Slate Allotments
    at: [1, 3]
    description: >
      Beans and leeks grow on the roof of the old corn exchange, in strips between the ridges. A
      weathercock does duty as a scarecrow. The path goes back west.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: spring }
            text: The seedlings are coming up slightly faster than the ground is going down.
          - if: { when: summer }
            text: The beans are in flower, and the slates are too hot to kneel on.
          - if: { when: autumn }
            text: A marrow has been roped to a chimney, after what happened last year.
          - if: { when: winter }
            text: Only the leeks have stayed for the winter.
    contents:
      - hen
      - kind: scenery
        name: the weathercock
        keywords: [weathercock, scarecrow]
        material: copper
        description: It has come down in the world, but still turns its back on every wind.
      - kind: scenery
        name: the vegetables
        keywords: [vegetables, beans, leeks, roof, ridges]
        description: The leeks do well. Carrots stop when they get to the slates.
