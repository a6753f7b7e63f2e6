# The tour: move, take a hat and wear it, fight a dummy, buy something, come back.
#
# Each step that is done leaves a flag on the player, in whatever order they do it:
#   tour/moved, tour/hat, tour/fought, tour/bought, and at last tour/done
# The `asked` chain finds the first step that is missing, and tells it to that player alone.
# Other events reach the same chain through `answer`. Those that the player did not ask for
# pass the topic "progress", which the flag tour/quiet turns off.
area: town

# This only shows the tour in the pane. The props set its steps' flags, and the guide ends it.
quests:
  tour:
    title: The Tour
    summary: Once round the block with Mrs Pell. Anywhere in town, you can `talk to guide`.
    automatic: true
    quiet: true
    steps:
      - { name: hat, text: "Take a hat at the Low Arch, north of the square, and wear it." }
      - { name: fought, text: "Fight the dummy in the drill yard: from the square, north, west." }
      - { name: bought, text: "Buy something. The baker is one step west of the square." }
      - { name: returned, text: Go back to Mrs Pell in Hearth Square. }

kinds:
  guide:
    abstract: true
    traits: [errand-list]
    events:
      - { on: examined, call: answer }
      - { on: heard, if: { says: [guide, pell] }, call: answer, stop: true }
      - on: heard
        if: { says: [help, hello, hi, lost, stuck, skip], actor: { noFlag: tour/quiet } }
        call: answer

      - on: reconnected
        if: { actor: { noFlag: tour/done } }
        call: answer
        with: { about: progress }
      - on: arriving
        if: { room: [hearth-square, low-arch, drill-yard, lintel-street], actor: { is: player } }
        call: answer
        with: { about: progress }
        stop: true
      - on: arriving
        if: { actor: { is: player, noFlag: [tour/quiet, tour/strayed] } }
        call: set_flag
        with: { who: actor, flag: tour/strayed }
        also:
          - call: tell
            with:
              text: >
                Mrs Pell here. Wander by all means. There's a tube in every room in town, so
                `talk to guide` when you want the tour again.

      # The last step comes first, so that even someone who asked for quiet is paid.
      - on: asked
        if:
          room: hearth-square
          actor: { flag: [tour/hat, tour/fought, tour/bought], noFlag: tour/done }
        call: set_flag
        with: { who: actor, flag: [tour/done, tour/quiet] }
        also:
          - call: tell
            with:
              text: >
                Hatted, blooded and overcharged. That's the tour, {actor}, and you're one of us. The
                parish allows you this.
          - { call: reward, with: { experience: 60, gold: 10 } }
          - call: tell
            with:
              text: >
                Spend it on a weapon: Tack's is east of here, then north. And if you want work,
                `read noticeboard`, or see your `quests`.
        stop: true
      - { on: asked, if: { says: progress, actor: { flag: tour/quiet } }, call: stop }
      - on: asked
        if: { actor: { flag: tour/done } }
        call: tell
        with:
          text: >
            You've had the tour, dear. You can always `ask guide about work`, and `help` knows the
            rest.
        stop: true
      - on: asked
        if: { says: [skip, quiet, stop] }
        call: set_flag
        with: { who: actor, flag: [tour/quiet, tour/abandoned] }
        also:
          - call: tell
            with:
              text: "Been here before, have we? Not another word, unless you `talk to guide`."
        stop: true

      # With no topic, `talk to guide` asks about "hello".
      - on: asked
        if: { says: hello }
        call: set_flag
        with: { who: actor, clear: [tour/quiet, tour/abandoned] }

      # Moving
      - on: asked
        if: { room: hearth-square, actor: { noFlag: tour/moved } }
        call: tell
        with:
          text: >
            Welcome to Inchmeal, {actor}. I do the tour: once round the block, and it pays. (Old
            hands may `say skip`.) We begin with walking. Type or click `north`, and I'll follow you
            by speaking tube.
        stop: true

      # Taking and wearing
      - on: asked
        if: { actor: { noFlag: tour/hat, carries: padded-hat } }
        call: tell
        with:
          text: "It's in your `inventory` now, where it protects nothing. Put it on: `wear hat`."
        stop: true
      - on: asked
        if: { room: low-arch, actor: { noFlag: tour/hat } }
        call: tell
        with:
          text: >
            Mrs Pell here. Mind your head. You can `look at low arch`, or at most things, but what
            you need is a hat: `get hat`.
        stop: true
      - on: asked
        if: { actor: { noFlag: tour/hat } }
        call: tell
        with:
          text: "You still need a hat. They're at the Low Arch, one step north of the square."
        stop: true

      # Fighting
      - on: asked
        if: { room: drill-yard, actor: { noFlag: tour/fought } }
        call: tell
        with:
          text: >
            Now `kill dummy`. Once is enough: you'll go on swinging until one of you falls over. In
            a real fight, you can `flee`.
        stop: true
      - on: asked
        if: { room: low-arch, actor: { noFlag: tour/fought } }
        call: tell
        with: { text: "Very fetching. Now that you're safe to hit, go `west` to the drill yard." }
        stop: true
      - on: asked
        if: { actor: { noFlag: tour/fought } }
        call: tell
        with:
          text: "Next you must fight a dummy. The drill yard is north of the square, then west."
        stop: true

      # Buying. An empty purse is helped only once, or dropping gold here would be a living.
      - on: asked
        if: { room: lintel-street, actor: { flag: tour/subbed, noFlag: tour/bought } }
        call: short_of
        with: { gold: 2 }
        also:
          - { call: set_flag, with: { who: actor, flag: tour/bought } }
          - call: tell
            with: { text: "Spent already? Then we'll say that you have shopped. Come `east`." }
        stop: true
      - on: asked
        if: { room: lintel-street, actor: { noFlag: tour/bought } }
        call: short_of
        with: { gold: 2 }
        also:
          - { call: set_flag, with: { who: actor, flag: tour/subbed } }
          - { call: reward, with: { gold: 2 } }
          - call: tell
            with:
              text: >
                That's from the poor box, since you're short. Any shop will show you its `list`. Now
                `buy bun`.
        stop: true
      - on: asked
        if: { room: lintel-street, actor: { noFlag: tour/bought } }
        call: tell
        with:
          text: "Any shop will show you its `list`. You came with a little `gold`, so `buy bun`."
        stop: true
      - on: asked
        if: { room: drill-yard, actor: { noFlag: tour/bought } }
        call: tell
        with:
          text: >
            It had it coming. You can `rest` after a fight, but food is quicker. The baker is
            `south`.
        stop: true
      - on: asked
        if: { actor: { noFlag: tour/bought } }
        call: tell
        with:
          text: "It only remains to buy something. The baker is one step west of the square."
        stop: true

      # Coming back
      - on: asked
        if: { room: lintel-street }
        call: tell
        with:
          text: "Keep that to `eat` when you're hurt. Now come `east`, and let me look at you."
        stop: true
      - on: asked
        call: tell
        with: { text: "That's everything. Come and see me in Hearth Square." }

  mrs-pell:
    is: guide
    traits: [humanoid, empty-handed]
    name: Mrs Pell
    keywords: [guide, pell, mrs]
    presence: Mrs Pell, the town guide, sits knitting beside a cluster of speaking tubes.
    description: >
      She has shown people round for thirty years without getting up, and can tell where you are by
      the echo.
    behaviors:
      npc: {}
    events:
      - on: leaving
        if: { actor: { is: player } }
        call: set_flag
        with: { who: actor, flag: tour/moved }

  speaking-tube:
    is: guide
    name: a speaking tube
    keywords: [tube, guide, pell, mrs]
    material: copper
    properties: [scenery]
    description: >
      A drainpipe with a funnel on it. From far away comes the click of Mrs Pell's needles.
    events:
      - { on: used, call: answer }
