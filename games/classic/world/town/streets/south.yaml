# The south quarter, which is the low end, and wet.
area: town

rooms:
  sill-street:
    is: street
    name: Sill Street
    at: [0, -1]
    description: >
      Last generation's bedroom windows run along the pavement, and people step over the sills to
      get home. Under a grating you can see the street that this one replaced. The square is north,
      and the pump south.
    exits: { south: pump-corner }
    contents:
      - terrier
      - kind: scenery
        name: a grating
        material: iron
        description: >
          Ten feet down are cobbles, a lamp post and a boot scraper. Something silvery runs across
          them.
      - kind: scenery
        name: the windows
        keywords: [window, windows, sill, sills]
        description: Each has a knocker, to be used gently.

  pump-corner:
    is: street
    name: Pump Corner
    at: [0, -2]
    description: >
      Four ways meet at a pump, beside the well that it replaced. The post office is east, and
      Wringer Lane drips away to the west. Sill Street is north, and the road sags south toward the
      gate.
    exits: { east: post-office, south: puddle-end, west: wringer-lane }
    contents:
      - kind: scenery
        name: the pump
        material: iron
        description: Every year it has two inches less to do.
        events:
          - on: used
            call: show
            with:
              text: You work the handle. The water tastes faintly of other people's wallpaper.
      - kind: scenery
        name: the well
        keywords: [well, bucket, notice]
        material: stone
        description: >
          A counterweighted bucket brings people up from Downstairs, but will not take them down. A
          notice asks you not to scream when they appear.

  post-office:
    is: place
    name: Post Office
    at: [1, -2]
    description: >
      Pigeonholes cover the back wall, and carry on down through the floor. A brass plate on the
      counter says WE DELIVER, with no conditions attached. The pump is west.
    contents:
      - postmistress
      - postal-rates
      - public-board
      - kind: scenery
        name: the pigeonholes
        keywords: [pigeonholes, holes, wall]
        description: The lowest row that can still be reached is served with tongs.
      - kind: scenery
        name: a brass plate
        keywords: [plate, counter]
        material: brass
        description: It was ordered in a confident year.

  wringer-lane:
    is: street
    name: Wringer Lane
    at: [-1, -2]
    description: >
      Sheets hang across the lane from gutter to gutter, and you go through them like a bookmark.
      Steam rolls out of the wash house to the west. The pump is east, and from the south comes
      honking.
    exits: { south: drying-green, west: wash-house }
    contents:
      - kind: scenery
        name: the sheets
        keywords: [sheet, sheets, washing]
        description: Several have a muddy webbed footprint in the exact centre.

  wash-house:
    is: place
    name: Wash House
    at: [-2, -2]
    # What is left lying in a damp room rusts, tarnishes or gets soaked.
    properties: [damp]
    description: >
      Water runs down the walls, and some of it seems to run back up. Three coppers boil in a row,
      and a notice warns against leaving iron on the floor. The lane is east.
    contents:
      - laundress
      - kind: item
        name: a flat iron
        material: iron
        attributes: { weight: 3 }
        description: Somebody did not read the notice.
      - kind: scenery
        name: the coppers
        description: They are labelled WHITES, COLOURS and SOUP.
      - kind: scenery
        name: a notice
        description: >
          ANYTHING PUT DOWN HERE WILL BE RUSTY OR WET WITHIN THE MINUTE. THIS INCLUDES BABIES.

  drying-green:
    is: street
    name: Drying Green
    at: [-1, -3]
    properties: { peaceful: false }
    description: >
      Nothing has been dried here since the geese took it. They nest in a laundry basket, among the
      fallen clothes props. The pond is west, the road east, and the line of retreat north.
    exits: { east: puddle-end, west: pond }
    contents:
      - goose-nest
      - kind: scenery
        name: the clothes props
        keywords: [prop, props]
        description: One has been bitten through.

  pond:
    is: street
    name: Bandstand Pond
    at: [-2, -3]
    properties: [damp]
    description: >
      This was the park, and the island in the middle is the roof of the bandstand. A brass gauge
      stands in the reeds on a post. The green is east.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: winter }
            text: The water has frozen, and the ducks are walking about on it like bailiffs.
          - if: { when: fog }
            text: The fog lies so flat on the water that you could believe in the lawn.
    contents:
      - pond-gauge
      - angler
      - kind: scenery
        name: the bandstand
        keywords: [bandstand, island, roof]
        description: Bubbles come up beside it on Sunday afternoons, in waltz time.
      - kind: scenery
        name: the pond
        keywords: [pond, water, reeds]
        description: A sign just under the surface asks you to keep off the grass.

  puddle-end:
    is: street
    name: Puddle End
    at: [0, -3]
    description: >
      The lowest street in town is crossed on a line of old doors, laid flat. The chapel is east and
      the drying green west. The gate is south, and the pump north.
    behaviors:
      hearthwild.descriptions:
        also:
          - if: { when: rain }
            text: All the rain in Inchmeal is on its way here, and two of the doors are afloat.
    exits: { east: chapel, south: south-gate }
    contents:
      - kind: scenery
        name: the old doors
        keywords: [door, doors, puddle]
        description: Inchmeal is never short of a spare door. It is thought unlucky to knock.

  chapel:
    is: place
    name: Chapel of Ease
    at: [1, -3]
    description: >
      The door is the top half of the rose window, so that everyone comes in stained red and blue.
      The pews have been hauled up three times, and face in roughly the same direction. The burial
      ground is east, and the street west.
    exits: { east: burial-ground }
    contents:
      - curate
      - kind: scenery
        name: the rose window
        keywords: [window, rose, door]
        material: glass
        description: >
          It shows the blessed ascending. From here on they are doing it from the waist up.
      - kind: scenery
        name: the pews
        keywords: [pew, pews]
        description: The hassocks are stuffed with cork, in case.

  burial-ground:
    is: street
    name: Burial Ground
    at: [2, -3]
    description: >
      Nobody digs in Inchmeal; the departed are put down somewhere quiet and given time. The
      headstones stand in order of height. There is a brass gauge on the wall, and the chapel is
      west.
    contents:
      - burial-gauge
      - kind: scenery
        name: the headstones
        keywords: [headstone, headstones, stones, graves]
        description: >
          The newest tell you a good deal. The older ones say HERE LIES, and the oldest HERE.
