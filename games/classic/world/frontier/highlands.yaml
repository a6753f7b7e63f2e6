area: wilds

biomes:
  hills:
    elevation: [0.4, 0.53]
    symbol: "n"
    style: warning
    colour: "#a09a62"
    names:
      [
        "{A Steep|A Bare|A Rocky|A Bracken-Clad} {Hillside|Ridge|Knoll}",
        "{A Fold|A Saddle|A Gully} in the Hills",
      ]
    descriptions:
      - "The {slope|hillside} is {terraced with sheep tracks|slippery with dry grass}, and {grey rock|bare stone} {breaks through like elbows|shows wherever the turf has slipped}."
      - "You come over {a brow|what looked like the top} {and find another behind it|into the full force of the wind}."
      - "A {dry gully|narrow cleft} {cuts between two hills|climbs in steps}, {choked with bracken|sheltering a few bent rowans}."
    details:
      - "{Ravens tumble|A buzzard mews} {below you|along the ridge}."
      - "A cairn stands here, {and every passer-by has added a stone|half fallen}."
      - "A spring {seeps|wells} from under a {ledge|boulder} and is lost again."
      - "The country behind you lies spread out {like a quilt|in the haze}."
    nearby:
      - "{Hills|Bare slopes} {rise|swell|heap up} to the {direction}."
      - "To the {direction} the land {folds into hills|is all knolls and gullies}."
    onward: ["{Hill follows hill|More ridges lie} to the {direction}."]
    regions: ["The {place} {Hills|Fells|Tors}"]
    creatures:
      - { kind: wild-goat, within: 100, weight: 2 }
      - { kind: brigand, beyond: 60, group: 2 }
      - { kind: ogre, beyond: 90 }
    finds: [{ kind: flint-arrowhead, weight: 3 }, { kind: silver-ore, beyond: 40 }]

  mountains:
    elevation: [0.53, 0.7]
    symbol: "^"
    style: strong
    colour: "#8d8782"
    names:
      [
        "{A Scree Slope|A Boulder Field|A High Corrie}",
        "{A Narrow|A Windy|A Broken} {Ledge|Pass|Spur}",
      ]
    descriptions:
      - "Scree {shifts|pours away} under your boots, and the stones that you loosen {are a long time stopping|start others far below}."
      - "A ledge {no wider than a table|of rotten rock} {edges|climbs} round the mountain, with {cloud|a great deal of air} on its outer side."
      - "Blocks {as big as cottages|fallen from the heights} lie {jammed together|every way up}, and you {squeeze between them|cross them on all fours}."
    details:
      - "The air is {thin|so clear that far peaks look near}, and {your heart knocks|tastes of iron}."
      - "{An eagle|A flock of choughs} {slides past|wheels} at the level of your eyes."
      - "A vein of {quartz|green ore} {zigzags|gleams} through the rock."
    nearby:
      [
        "{Mountains tower|The ground rears up in rock and scree|Grey peaks stand} to the {direction}.",
      ]
    onward: ["The range {goes on, crest after crest,|is just as rough} to the {direction}."]
    regions: ["The {place} {Peaks|Crags|Heights}"]
    creatures:
      - { kind: wild-goat, within: 110 }
      - { kind: ogre, beyond: 70 }
      - { kind: wyvern, beyond: 130 }
    finds: [{ kind: silver-ore, weight: 3 }, { kind: garnet, beyond: 70 }]

  snow:
    elevation: [0.45, 0.7]
    temperature: [0, 0.26]
    symbol: "*"
    style: strong
    colour: "#e3ebef"
    names: ["{A Blinding|A Wind-Carved|A Silent} Snowfield", "{The Foot of a Glacier|Deep Drifts}"]
    descriptions:
      - "The snow has a crust that {bears you for three steps in four|the wind has carved into waves}, and {powder beneath|blue shadows in every hollow}."
      - "{Old, grey ice|A tongue of glacier} {groans|ticks} under a skin of new snow, {split by cracks of a lovely blue|with stones frozen deep inside}."
    details:
      - "{Spindrift|Fine ice} {hisses past your ankles|stings your face}."
      - "A line of {paw prints|very large footprints} {crosses yours|stops for no reason}."
      - "It is so quiet that you hear {your own pulse|the flakes land}."
    nearby: ["{Snow lies deep|A snowfield glares} to the {direction}."]
    onward: ["All is white to the {direction}."]
    regions: ["The {place} {Snows|Ice}"]
    creatures:
      [
        { kind: grey-wolf, group: 3 },
        { kind: white-bear, beyond: 90 },
        { kind: wyvern, beyond: 140 },
      ]
    finds: [{ kind: garnet }]

  cliffs:
    elevation: [0.7, 1]
    blocks: true
    symbol: "A"
    style: bad
    colour: "#655f60"
    nearby:
      - "{A sheer cliff|A wall of bare rock|An overhanging crag} {bars the way|shuts off all passage} to the {direction}."
      - "To the {direction} the rock goes straight up, {without a handhold|into the cloud}."
    regions: ["The {place} {Horns|Teeth|Wall}"]
