# The Second Post: carry a letter to an address that sank sixty years ago.
#
# Each carrier is handed a letter of their own. Whoever asks again without it gets that one back,
# or a new one if it is gone.
area: town

quests:
  letter:
    title: The Second Post
    order: 3
    summary: A letter has been found behind the pigeonholes. Its address is now eleven feet down.
    giver: postmistress
    hint: "Apply at the Post Office: from the square, south, south, east."
    early: true
    opening:
      - call: tell
        with:
          text: >
            This slipped behind the pigeonholes, sixty years ago. It's for a Miss Loam, at Number
            Nine. That is eleven feet from here, straight down.
      # Her own bindings hand over the letter, and tell the way.
      - { call: answer }
    steps:
      # Miss Loam sets this step's flag, since she waits to be handed the letter.
      - name: delivered
        text: >
          Take the letter Downstairs to Miss Loam. The captain has the key, the hatch is west, west,
          south of the square, and you can `read letter` for the rest.
      - name: reported
        text: "Take her answer to the Post Office: from the square, south, south, east."
        talk: postmistress
    rewards:
      - call: tell
        with:
          text: >
            No, is it? I'll have it put on his headstone. Delivered is delivered, {actor}. Here's
            the postage, with interest, and you had better have the scarf that goes with the job.
      - { call: give, with: { kind: carriers-scarf } }
      - { call: reward, with: { experience: 100, gold: 30 } }

kinds:
  postmistress:
    is: townsperson
    traits: [approachable]
    name: the postmistress
    presence: The postmistress is sorting letters into Late and Very Late.
    description: She has never lost a letter. Some have merely not arrived yet.
    events:
      - on: asked
        if: { actor: { flag: letter/done } }
        call: tell
        with: { text: Nothing for you today. Try again in sixty years. }
        stop: true
      - { on: asked, if: { actor: { lacks: letter } }, call: give, with: { kind: letter } }
      - on: asked
        if: { actor: { noFlag: goose/done } }
        call: tell
        with:
          text: >
            You'll need a key to Downstairs. See the captain: from the square, west, west, north.
            Then `read letter` for the way.
        stop: true
      - on: asked
        call: tell
        with:
          text: >
            The hatch is at the Stairhead: from the square, west, west, south. Once you're down,
            `read letter` for the way.
      - { on: arriving, if: { actor: { is: player, noFlag: letter/done } }, call: answer }

  letter:
    is: item
    name: a yellowed letter
    keywords: [letter, envelope]
    material: paper
    description: >
      "Miss V. Loam, Number Nine, by the Pump. URGENT." The postmistress has pencilled on the back:
      "From the foot of the stairs go north, east, east, south, south, east."
    behaviors:
      lostProperty:
        text: "The letter slips through a crack. It will turn up at the post office; they do."

  miss-loam:
    is: townsperson
    traits: [approachable]
    name: the late Miss Loam
    keywords: [loam, miss, ghost]
    presence: The late Miss Loam stands at the window, and you can see the window through her.
    description: >
      She has her hat on, and the air of someone who has had a remark ready for some time.
    events:
      - on: item_offered
        if: { actor: { noFlag: letter/delivered } }
        call: exchange
        with: { takes: letter }
        also:
          - { call: set_flag, with: { who: actor, flag: letter/delivered } }
          - call: tell
            with:
              text: >
                Albert's hand. He asks me to marry him. I knew he would, and I said that I should
                not stir from this house until I'd had the pleasure. Tell the post office that the
                answer is no. The well will take you up: `west`, then `up`.
      - on: asked
        if: { actor: { flag: letter/delivered } }
        call: tell
        with: { text: "I shall go on shortly. I am just enjoying it." }
        stop: true
      - on: asked
        if: { actor: { carries: letter } }
        call: tell
        with: { text: "Is that the post? Then don't stand there. `give letter to Miss Loam`." }
        stop: true
      - on: asked
        call: tell
        with: { text: "I am expecting a letter. You might enquire at the post office, overhead." }
      - { on: arriving, if: { actor: { is: player, noFlag: letter/delivered } }, call: answer }

  carriers-scarf:
    is: item
    name: a carrier's red scarf
    keywords: [scarf]
    material: cloth
    description: It is proof against rain, sleet and being asked what kept you.
    attributes: { value: 30, colour: red }
    behaviors:
      wearable: { slot: neck }
      bonus: { stats: { health: 4 } }
