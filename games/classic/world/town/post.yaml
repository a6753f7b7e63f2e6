# What the town does with players' own words and goods. The square's noticeboard is the council's.
area: town

postOffices:
  inchmeal:
    room: post-office
    name: "the Post Office (from the square: south, south, east)"

boards:
  inchmeal: {}

kinds:
  public-board:
    is: message-board
    name: a cork board
    keywords: [board, cork, notes]
    description: >
      Anyone may pin a note here, and a boy copies each one between the Post Office and the Spirit
      Level. The notes hang plumb, which makes the wall look worse.
    behaviors:
      hearthwild.board: { shows: inchmeal }

  postal-rates:
    is: fixture
    name: a table of rates
    keywords: [rates, table]
    description: The prices were on the lower half, which has gone through the floor.
    events:
      - on: examined
        call: show
        with:
          text: >
            LETTERS: free, from anywhere. See `help mail`. PARCELS: free, at this counter, as in
            `mail parcel THINGS to NAME`, and collected here with `mail take`. LIVESTOCK: no.
