# Where a player stands in each quest. The board shows it, and so does `ask guide about work`.
area: town

traits:
  errand-list:
    events:
      - on: asked
        if: { says: &work [work, job, quest, errand, noticeboard], actor: { noFlag: levels/done } }
        call: show
        with:
          text: >
            SOUND LEGS WANTED, to read three gauges. Apply at the Survey Office: from the square,
            north, north, west.
      - on: asked
        if: { says: *work, actor: { noFlag: goose/done } }
        call: show
        with:
          text: >
            VOLUNTEER WANTED, to make an arrest. Apply at the Watch House: from the square, west,
            west, north.
      - on: asked
        if: { says: *work, actor: { noFlag: letter/done } }
        call: show
        with:
          text: >
            CARRIER WANTED, not afraid of stairs. Apply at the Post Office: from the square, south,
            south, east.
      - on: asked
        if:
          says: *work
          actor: { flag: [levels/done, goose/done, letter/done], noFlag: tenant/evicted }
        call: show
        with:
          text: >
            BAILIFFS WANTED, as always. First see Garnish, in the snug: from the square, east,
            south, east.
      - on: asked
        if: { says: *work, actor: { flag: [levels/done, goose/done, letter/done, tenant/evicted] } }
        call: show
        with:
          text: >
            NO VACANCIES. The council thanks {actor}, and points out that there are four gates.
      - on: asked
        if: { says: *work, actor: { noFlag: hedgerow/done } }
        call: show
        with: { text: "OUTDOOR RELIEF for the able-bodied. Apply to the keeper of any gate." }
      - { on: asked, if: { says: *work }, call: stop }

kinds:
  noticeboard:
    is: scenery
    name: the noticeboard
    keywords: [noticeboard, board, notice, notices]
    material: wood
    description: It is moved up its posts every few years. The fresher notices are these.
    events:
      - { on: examined, call: answer, with: { by: guide, about: work } }
