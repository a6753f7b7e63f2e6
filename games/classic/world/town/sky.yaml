# The calendar of the whole world, and the weather over the town. A day takes 36 minutes of play.
area: town

calendars:
  parish:
    dayLength: 36m
    start: { year: 312, month: 1, day: 3, hour: 8 }
    weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    months:
      - { name: Jacking, days: 7, season: spring }
      - { name: Seep, days: 7, season: spring }
      - { name: Gosling, days: 7, season: spring }
      - { name: Firming, days: 7, season: summer }
      - { name: Highdry, days: 7, season: summer }
      - { name: Crack, days: 7, season: summer }
      - { name: Marrow, days: 7, season: autumn }
      - { name: Slip, days: 7, season: autumn }
      - { name: Bailing, days: 7, season: autumn }
      - { name: Stick, days: 7, season: winter }
      - { name: Heave, days: 7, season: winter }
      - { name: Reckoning, days: 7, season: winter }

climates:
  # It has the usual chances, as the meadows outside the gates do, so the weather is the same on both sides.
  saucer:
    sky:
      - if: { when: [clear, day] }
        text:
          - The sky is clear, and a little further off than it was last year.
          - The sun is out, and the shadows are the only things lying straight.
      - if: { when: [clear, night] }
        text: The stars are out, above the street lamps.
      - if: { when: [cloudy, day] }
        text: Cloud sits over the town like a lid.
      - if: { when: [rain, day] }
        text:
          - It is raining. The gutters disagree about where to take it.
          - Rain is falling, and adding to the weight.
    news:
      dawn:
        - Dawn comes over the rim of the town, a little after it has reached everywhere else.
        - The sky pales. All over town, people are shouldering their doors open.
        - Day breaks, and somebody kicks the bell.
      dusk:
        - The sun goes down. Inchmeal knows how it feels.
        - Dusk collects in the low streets, and starts to rise.
        - The light begins to go, and the lamps come on at about knee height.
      night:
        - Night falls. The town creaks, and settles.
        - It is night, and the hearth glows on the undersides of the eaves.
      rain:
        - It begins to rain. There is a general putting out of buckets.
        - Rain sets in, and heads for Puddle End.
      fog: Fog slides down the ramp and fills the streets.
      storm: A storm breaks, and every plumb line in town loses its head.
