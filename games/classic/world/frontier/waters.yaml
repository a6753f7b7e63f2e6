area: wilds

biomes:
  ocean:
    elevation: [-1, -0.015]
    blocks: true
    symbol: "~"
    style: exit
    colour: "#3f76a8"
    nearby:
      - "To the {direction} the bottom {drops away|shelves steeply}, and the {open sea|deep water} {begins|bars the way}."
      - "{Grey|Green|Long, slow} {swells|breakers} roll in from the {direction}, {too deep to wade|with nothing behind them but sky}."
    regions: ["The {place} {Strand|Shore|Bight}"]

  coast:
    elevation: [-0.015, 0]
    is: wet-ground
    symbol: "-"
    style: exit
    colour: "#79b2cc"
    names:
      [
        "{Tidal|Shining|Weedy|Ribbed} {Flats|Shallows}",
        "{Among the Rock Pools|A Mussel Bank|A Sandbar}",
      ]
    descriptions:
      - "The sea lies {ankle|shin|knee}-deep over {ribbed sand|flat black rock|beds of eelgrass}, {tugging at your heels|so clear that you can count the shells|warm on top and cold beneath}."
      - "The tide has left {a maze of pools|long ropes of kelp|a skin of water that holds the whole sky}, and {will be back for it|the ground ticks and bubbles as it drains}."
      - "You pick your way {from one barnacled stone to the next|along a spit of broken shell}, while {small waves|threads of foam} {close in behind you|slide past on both sides}."
    details:
      - "{A crab|A flatfish|A shoal of fry} {bolts from under your foot|vanishes in a puff of silt}."
      - "{Oystercatchers|Sandpipers|Curlews} {work along the edge of the water|get up, complain, and settle farther off}."
      - "The {stakes of an old fish trap|ribs of a rowing boat} stand {green with weed|in a crooked row}."
    nearby:
      - "{Shallows|Tidal flats} {glitter|lie bare|stretch away} to the {direction}."
      - "To the {direction} the sea {runs in thin over the sand|is shallow enough to wade}."
    onward: ["The shallows {go on|gleam} to the {direction}."]
    regions: ["The {place} {Flats|Sands}"]
    creatures: [{ kind: shore-crab, group: 2 }, { kind: drowned-sailor, beyond: 70 }]
    finds: [{ kind: whelk-shell, weight: 5 }, { kind: pearl, beyond: 40 }]

  beach:
    elevation: [0, 0.02]
    symbol: ":"
    style: warning
    colour: "#e3d29e"
    names:
      [
        "{A Shingle|A Windy|An Empty|A Narrow|A Pale} {Beach|Strand}",
        "{Among|Below} the Dunes",
        "The Tideline",
      ]
    descriptions:
      - "{Pale|Coarse|Dun} sand {slides|squeaks|gives} underfoot, {combed into ridges by the wind|strewn with wrack and razor shells|marked by nothing but birds}."
      - "Storms have heaped the shingle into {three steep steps|a long bank}, and {every stride sets it rattling|each stone is as smooth as an egg}."
      - "{Low|Steep|Lopsided} dunes {huddle|shoulder together} here, {held in place by marram grass|smoking at the crest with each gust}."
    details:
      - "{A whole tree|A ship's timber|Half a barrel} lies {bleached to silver|buried to the middle} {above the tideline|where some gale left it}."
      - "{Gulls|Terns} {hang overhead without a wingbeat|quarrel over something dead|stand all facing one way}."
      - "Salt {dries on your lips|stiffens your hair}, and {sandhoppers scatter ahead of you|the air smells of weed}."
    nearby:
      - "{Sand|A pale beach|A bank of shingle} {shows|begins|takes over} to the {direction}."
      - "The ground {turns sandy|runs out into dunes} to the {direction}."
    onward: ["The sand {curves away|runs on} to the {direction}."]
    regions: ["The {place} {Strand|Dunes|Shore}"]
    creatures: [{ kind: shore-crab, group: 3 }, { kind: drowned-sailor, beyond: 70 }]
    finds: [{ kind: whelk-shell, weight: 5 }, { kind: amber, beyond: 30 }]

  marsh:
    elevation: [0.02, 0.1]
    moisture: [0.66, 1]
    temperature: [0.22, 0.62]
    is: wet-ground
    symbol: ";"
    style: good
    colour: "#7ba392"
    names:
      [
        "{A Reedy|A Quaking|A Misty|A Sodden} {Marsh|Fen|Hollow}",
        "{Among|Deep in} the {Reeds|Sedges|Rushes}",
      ]
    descriptions:
      - "{Reeds|Bulrushes} stand {higher than your head|in brown water}, {hissing whenever the air moves|parted by channels that lead nowhere}."
      - "The ground {quakes|sighs|sucks} at each step, and your prints {fill with water behind you|close over as you watch}."
      - "You cross from tussock to tussock, between pools {the colour of strong tea|filmed with rust|so green that they pass for lawn}."
    details:
      - "{A bittern booms|A snipe drums|Frogs start up} somewhere {close, or perhaps a mile off|out of sight}."
      - "{Midges|Gnats} {find you at once|hang in columns over the water}."
      - "{A heron|A drowned alder|A marker post} stands {knee-deep|alone} in the {mist|shallows}."
    nearby:
      - "{Reeds|Rushes and standing water} {mark|warn of} a marsh to the {direction}."
      - "The ground {sinks|softens} into {fen|marsh} to the {direction}."
    onward: ["There is {only more fen|no firmer ground} to the {direction}."]
    regions: ["The {place} {Fens|Marshes|Levels}"]
    creatures:
      - { kind: adder, within: 60 }
      - { kind: giant-leech, beyond: 25, group: 2 }
      - { kind: fen-wight, beyond: 90 }
    finds: [{ kind: feverwort, weight: 4 }, { kind: bronze-torc, beyond: 60 }]

  swamp:
    elevation: [0.02, 0.1]
    moisture: [0.66, 1]
    temperature: [0.62, 1]
    is: wet-ground
    symbol: "%"
    style: good
    colour: "#55745c"
    names:
      [
        "{A Black|A Steaming|A Stagnant|A Tangled} {Swamp|Backwater|Mire}",
        "Under {Drowned Trees|Hanging Moss}",
      ]
    descriptions:
      - "Trees stand {on stilted roots|up to their knees} in {black|warm, unmoving} water, {bearded with moss|leaning on one another as they rot}."
      - "You wade through {duckweed|a soup of leaves}, feeling for each {root|foothold} {with your toes|before you trust it}."
      - "The air is {thick enough to chew|as wet as the ground}, and smells of {bad eggs|flowers and decay}."
    details:
      - "{Bubbles rise|A ripple spreads} where {nothing has fallen|a log was a moment ago}."
      - "{Orange|Waxy white} fungus climbs {every trunk|a stump} in {shelves|rows of little ears}."
      - "The {whine of insects|din of frogs} {stops all at once, and then resumes|never lets up}."
    nearby:
      [
        "To the {direction}, {dark trees stand in water|a swamp steams|the land rots away into swamp}.",
      ]
    onward: ["The swamp {lies just as deep|festers on} to the {direction}."]
    regions: ["The {place} {Mire|Sloughs|Swamp}"]
    creatures:
      - { kind: giant-leech, group: 3 }
      - { kind: crocodile, beyond: 60 }
      - { kind: fen-wight, beyond: 90 }
    finds: [{ kind: feverwort, weight: 4 }, { kind: bronze-torc, beyond: 60 }]

  river:
    feature: river
    is: wet-ground
    symbol: "s"
    style: command
    colour: "#4a8fd0"
    names:
      [
        "{A Stony|A Broad|A Quick|A Shallow} {Ford|Reach}",
        "{A Bend in|A Gravel Bar in|The Bank of} the River",
      ]
    descriptions:
      - "The river {chatters|slides|hurries} over {brown pebbles|flat slabs|a bed of gravel}, {nowhere more than thigh-deep|cold enough to make your bones ache|shallow enough to wade}."
      - "The current has {undercut one bank|split around an islet|scoured out a pool} here, and {dropped a beach of gravel by the other|turns a raft of twigs round and round}."
      - "{Stepping stones|Boulders|Fallen branches} break the water into {braids|a dozen small falls}, {each with a voice of its own|and you can keep almost dry}."
    details:
      - "{A trout|A grayling} {holds its place|rises once} {behind a stone|in the slack water}."
      - "{A kingfisher|A dipper|A wagtail} {flashes by|bobs on a rock} and is gone."
      - "{Dry grass caught in the bushes|A line of silt} shows how high the last flood came."
      - "The mud is printed with the feet of {otters|deer|something heavy} that came to drink."
    nearby:
      - "A river {runs|glints|can be heard} to the {direction}."
      - "The ground {dips|slopes down} to a river to the {direction}."
    onward: ["The river {winds|can be followed|goes on} {direction}."]
    creatures:
      - { kind: otter, within: 50 }
      - { kind: brown-bear, beyond: 50 }
      - { kind: troll, beyond: 120 }
    finds: [{ kind: watercress, weight: 6 }, { kind: gold-nugget, beyond: 50 }]

  lake:
    feature: lake
    blocks: true
    symbol: "~"
    style: exit
    colour: "#4583bd"
    nearby:
      - "A {still|dark|wind-ruffled} lake {lies|spreads} to the {direction}, too deep to wade."
      - "To the {direction} the bank drops straight into {a lake|the deep water of a mere}."
    regions: ["{place} {Water|Tarn}"]
