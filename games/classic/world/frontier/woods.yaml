area: wilds

biomes:
  forest:
    elevation: [0.02, 0.4]
    moisture: [0.56, 1]
    temperature: [0.4, 0.68]
    symbol: "&"
    style: good
    colour: "#4f8c4c"
    names:
      [
        "{An Oak|A Beech|A Birch|An Ash|A Hazel} {Wood|Grove|Thicket}",
        "{A Mossy|A Ferny|A Shadowed|A Small} {Glade|Dell|Clearing}",
      ]
    descriptions:
      - "{Broad|Ancient|Crooked} trunks {hold up|carry} a roof of leaves, and the light {falls through in coins|is green and dim|moves when the wind does}."
      - "A {giant of a tree|rotten trunk} has come down {and torn a hole in the canopy|across its neighbours}, and {foxgloves|saplings|brambles} are {racing for|crowding into} the gap."
      - "{Last year's leaves|Drifts of mast and twigs} lie deep between the roots, {announcing every step you take|soft and black underneath}."
      - "A deer path {threads|ducks} through {holly and bramble|bracken as high as your chest|ivy-hung trees}, {made for someone shorter than you|forking and joining again}."
    details:
      - "{A woodpecker drums|A jay screams|A pigeon claps away} {somewhere above|deeper in}."
      - "{Toadstools|Bluebells|Wood anemones} {ring|have taken over} {an old stump|a bank}."
      - "The bark of one tree is {scored by claws|rubbed smooth|cut with a woodman's mark}, {at about your own height|and has long since healed}."
      - "The air smells of {wild garlic|leaf mould|fox}."
    nearby:
      - "{Trees close in|A wood begins|The eaves of a forest hang} to the {direction}."
      - "To the {direction} stands {a wall of leaves|deep woodland}."
    onward: ["The {trees stand just as thick|wood deepens|forest goes on} to the {direction}."]
    regions: ["{place} {Wood|Forest|Chase}", "The {place} Weald"]
    creatures:
      - { kind: fox, within: 50, weight: 2 }
      - { kind: boar, beyond: 15, within: 120 }
      - { kind: grey-wolf, beyond: 40, group: 3 }
      - { kind: brown-bear, beyond: 65 }
      - { kind: troll, beyond: 120 }
    finds: [{ kind: mushroom, weight: 4 }, { kind: cudgel, weight: 2 }, { kind: feverwort }]

  pinewood:
    elevation: [0.02, 0.4]
    moisture: [0.44, 1]
    temperature: [0.22, 0.4]
    symbol: "!"
    style: good
    colour: "#3a7360"
    names:
      ["{A Dark|A Silent|A Tall|A Cold} {Pinewood|Fir Wood|Stand of Spruce}", "Among Fallen Pines"]
    descriptions:
      - "{Pines|Firs} go up {as straight as masts|in ranks}, {bare for twenty feet|shutting out all but scraps of sky}, and {nothing grows beneath them|their needles swallow every sound}."
      - "A gale has {thrown|laid} the trees {across one another|down in a swathe}, {roots in the air|and you must climb as much as walk}."
      - "{Grey lichen|Old man's beard} hangs from the {dead lower boughs|spruces}, over {boulders|hummocks} {upholstered in moss|red with cowberries}."
    details:
      - "Resin {beads on the bark|scents the cold air}."
      - "{A squirrel|A crossbill} has {left a heap of stripped cones|dropped a cone just behind you}."
      - "The wind {sounds like surf|creaks} in the tops, though it is still down here."
      - "An anthill of needles {seethes|stands waist-high} against a trunk."
    nearby: ["{Dark pines|Ranks of firs} {stand|crowd together|begin} to the {direction}."]
    onward: ["The trunks {repeat themselves|fade into gloom} to the {direction}."]
    regions: ["The {place} {Pines|Firs}", "Black {place}"]
    creatures:
      - { kind: fox, within: 60 }
      - { kind: grey-wolf, beyond: 30, group: 4 }
      - { kind: brown-bear, beyond: 60 }
      - { kind: troll, beyond: 120 }
    finds:
      [{ kind: mushroom, weight: 3 }, { kind: bilberries, weight: 2 }, { kind: amber, beyond: 50 }]

  jungle:
    elevation: [0.02, 0.4]
    moisture: [0.6, 1]
    temperature: [0.68, 1]
    is: wet-ground
    symbol: "$"
    style: good
    colour: "#23804a"
    names:
      [
        "{Dripping|Dense|Steaming|Twilit} Jungle",
        "{Among Buttress Roots|A Wall of Creepers|A Bamboo Brake}",
      ]
    descriptions:
      - "Roots {like walls|taller than you are} prop up trees whose tops {you can only guess at|belong to another country}."
      - "{Creepers as thick as your arm|Hooked vines} {lace|knot} everything to everything else, and {you go forward sideways|the way closes behind you}."
      - "Leaves the size of {doors|shields} {drip|tip their water on you} in a {green dusk|heat like a wet cloth}."
    details:
      - "{Parrots|Monkeys} {shriek|pass the news of you along} overhead."
      - "A column of ants {crosses your path|climbs a trunk}, {carrying a whole bush away in pieces|with no beginning or end}."
      - "{An orchid|A frog} of a {poisonous|quite unlikely} {blue|scarlet} clings to a branch."
    nearby: ["{Jungle rises|A tangle of vines and huge leaves begins} to the {direction}."]
    onward: ["The jungle {is no thinner|presses in} to the {direction}."]
    regions: ["The {place} {Tangle|Deeps|Jungle}"]
    creatures: [{ kind: giant-leech, group: 2 }, { kind: panther, beyond: 70, weight: 2 }]
    finds: [{ kind: feverwort, weight: 4 }, { kind: jade-frog, beyond: 80 }]
