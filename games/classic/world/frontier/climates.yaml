# A climate for each terrain. One that gives no chances has the usual, temperate ones.
area: wilds

climates:
  open-country:
    default: true
    terrain: [meadow, grassland, road]
    sky:
      - if: { when: [clear, day], unless: winter }
        text:
          - The sky is clear, and there is a lark in it somewhere.
          - Small clouds go by on business of their own.
    news:
      rain: [Rain walks toward you across the country., It comes on to rain.]

  woodland:
    terrain: forest
    sky:
      - { if: { when: [clear, day] }, text: Sunlight comes down through the branches in pieces. }
      - { if: { when: [clear, night] }, text: A few stars are caught in the branches. }
      - {
          if: { when: rain },
          text: The trees are collecting the rain and passing it on in larger drops.,
        }
    news:
      dawn: [Every bird in the wood starts at once., Grey light sorts the trees from the gaps.]
      rain: You hear the rain on the leaves some time before it reaches you.
      storm: A storm gets into the treetops and starts throwing things down.

  northern:
    terrain: [pinewood, heath]
    chances: { fog: 14, clear: 28, cloudy: 30, rain: 23, storm: 5 }
    summer: { fog: 6, clear: 46, cloudy: 28, rain: 15, storm: 5 }
    winter: { fog: 8, clear: 24, cloudy: 24, snow: 38, storm: 6 }
    sky:
      - { if: { when: [clear, day] }, text: "The sky is a thin, rinsed blue." }
      - { if: { when: [rain, day] }, text: A fine rain is falling with no sign of effort. }

  upland:
    terrain: [hills, cliffs]
    chances: { fog: 10, clear: 36, cloudy: 26, rain: 21, storm: 7 }
    winter: { fog: 10, clear: 26, cloudy: 22, snow: 34, storm: 8 }
    sky:
      - { if: { when: [clear, day] }, text: The wind has the sky swept clean. }
      - { if: { when: rain }, text: The rain is going past sideways. }

  alpine:
    terrain: mountains
    chances: { fog: 14, clear: 32, cloudy: 20, snow: 22, storm: 12 }
    summer: { fog: 10, clear: 44, cloudy: 20, rain: 14, storm: 12 }
    sky:
      - { if: { when: fog }, text: You are inside a cloud. It is less fluffy than it looked. }
      - { if: { when: [clear, night] }, text: The stars are very close and no warmer for it. }
    news:
      dawn: The peaks catch the sun one after another.
      fog: A cloud arrives at your own level.
      storm: Thunder breaks out among the peaks and is handed round.

  frozen:
    terrain: [snow, tundra]
    chances: { fog: 6, clear: 34, cloudy: 22, snow: 28, storm: 10 }
    winter: { fog: 4, clear: 26, cloudy: 16, snow: 36, storm: 18 }
    sky:
      - {
          if: { when: storm },
          text: A blizzard has done away with the difference between ground and sky.,
        }
      - { if: { when: [clear, day] }, text: The sun is attending in a purely formal capacity. }
      - { if: { when: [clear, night] }, text: Green lights hang in the northern sky like washing. }
    news:
      snow: It begins to snow, in case there was not enough.
      storm: The wind picks up the snow and brings it back at speed.

  dry-plain:
    terrain: savanna
    chances: { clear: 76, cloudy: 18, rain: 3, storm: 3 }
    summer: { clear: 48, cloudy: 22, rain: 18, storm: 12 }
    sky:
      - { if: { when: [clear, day] }, text: The sky is enormous and has one vulture in it. }
    news:
      rain: Rain hits the dust, and everything smells of it.

  arid:
    terrain: desert
    chances: { clear: 88, cloudy: 7, storm: 5 }
    sky:
      - { if: { when: storm }, text: The air is full of sand and so are you. }
      - {
          if: { when: [clear, day] },
          text: The sun has the sky to itself and is making the most of it.,
        }
      - {
          if: { when: [clear, night] },
          text: There are far too many stars and it is bitterly cold.,
        }
    news:
      dawn: The sun comes up and gets straight to work.
      night: Night falls, and takes the heat with it.
      storm: A brown wall comes over the horizon, and turns out to be sand.

  tropical:
    terrain: [jungle, swamp]
    chances: { fog: 10, clear: 26, cloudy: 20, rain: 32, storm: 12 }
    sky:
      - { if: { when: rain }, text: Warm rain is coming down in ropes. }
      - { if: { when: [clear, day] }, text: The sun is out and everything steams. }
    news:
      dusk: The light goes quickly, and the insects change shifts.
      rain: The rain starts all at once, like a bath being emptied.

  wetland:
    terrain: [marsh, river, lake]
    chances: { fog: 20, clear: 32, cloudy: 24, rain: 20, storm: 4 }
    winter: { fog: 24, clear: 16, cloudy: 30, snow: 26, storm: 4 }
    sky:
      - { if: { when: fog }, text: Mist stands about on the water. }
      - { if: { when: rain }, text: It is raining on what was already wet. }
    news:
      fog: Mist comes up off the water and closes in.

  maritime:
    terrain: [beach, coast, ocean]
    chances: { fog: 12, clear: 38, cloudy: 24, rain: 17, storm: 9 }
    winter: { fog: 12, clear: 24, cloudy: 26, rain: 22, storm: 16 }
    sky:
      - { if: { when: [clear, day] }, text: The sky is clear except for gulls. }
      - { if: { when: storm }, text: A gale is bringing the sea ashore a bucketful at a time. }
    news:
      fog: A fog comes in off the sea.
      storm: The sea darkens, and a gale arrives.
