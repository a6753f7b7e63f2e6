area: wilds

biomes:
  meadow:
    elevation: [0.02, 0.4]
    moisture: [0.44, 0.56]
    temperature: [0.4, 0.68]
    symbol: ","
    style: good
    colour: "#a3c26e"
    names:
      [
        "{A Flowering|A Sunlit|A Sloping|A Quiet|A Lush} {Meadow|Pasture|Lea}",
        "{An Overgrown Field|A Clover Patch|An Old Orchard}",
      ]
    descriptions:
      - "{Buttercups|Ox-eye daisies|Poppies|Cornflowers} and {clover|vetch|sorrel} crowd the grass, which {comes up to your knees|has never met a scythe|wets you to the shin}."
      - "The turf lies in {long, soft ridges|faint squares} where {somebody once ploughed|there used to be gardens}, {now given over to moles|and cowslips have taken the furrows}."
      - "A {hawthorn|crab apple|lone oak} stands in the {middle|corner} of the meadow, {with the earth worn bare in its shade|loud with sparrows|leaning away from the weather}."
      - "What is left of a {hedge|drystone wall} {straggles|wanders} through {deep grass|the thistles}, {dividing nothing from nothing|with more gaps than length}."
    details:
      - "{Bees|Small blue butterflies|Hoverflies} {go from flower to flower|rise around you at each step}."
      - "A lark {sings|is climbing} {too high to see|straight overhead}."
      - "The grass is pressed flat where {a deer|a hare|some traveller} lay {last night|not long ago}."
      - "It smells of {warm hay|wild mint|rain on the way}."
    nearby:
      - "{A meadow opens|Flowering grass spreads|Green pasture lies} to the {direction}."
      - "To the {direction} the land {softens into|gives way to} meadow."
    onward: ["{More meadow lies|The flowers run on|The pasture rolls on} to the {direction}."]
    regions: ["The {place} {Meadows|Leas|Pastures}", "{place} Vale"]
    creatures:
      - { kind: hare, within: 60, weight: 2 }
      - { kind: boar, beyond: 20 }
      - { kind: grey-wolf, beyond: 45, group: 3 }
      - { kind: ogre, beyond: 110 }
    finds: [{ kind: crab-apple, weight: 2 }, { kind: feverwort }]

  grassland:
    elevation: [0.02, 0.4]
    moisture: [0, 0.44]
    temperature: [0.4, 0.68]
    symbol: "."
    style: good
    colour: "#b3c077"
    names:
      [
        "{Open|Rolling|Windswept|Wide|Dry} {Grassland|Plain|Downs}",
        "{A Swell|A Hollow} in the Plain",
      ]
    descriptions:
      - "{Tall|Tawny|Feathery} grass {runs in waves|bows and recovers|streams} before the wind, {under an enormous sky|with cloud shadows sliding over it}."
      - "The plain {rises and falls|swells} so gently that {only your legs notice|the horizon seems to breathe}."
      - "The turf is {short and springy|thin over chalk|cropped close} here, and {riddled with burrows|scattered with flints|dotted with anthills}."
    details:
      - "{A kestrel|A harrier|A buzzard} {hangs|circles|tilts} {overhead|far off}, {hunting|in no hurry}."
      - "{Grasshoppers|Crickets} {fall silent as you pass|spray out ahead of your feet}."
      - "{A trail|A broad swathe} of {hoofprints|trampled stalks} shows where a herd went by."
      - "{A boulder|A horse's skull|A thorn bush} is the only thing {to steer by|that casts a shadow}."
    nearby:
      - "{Open grassland|A dry plain|A sea of grass} {stretches|rolls away} to the {direction}."
      - "To the {direction} there is {little but grass and wind|open plain}."
    onward: ["The {plain|grass} {goes on unbroken|rolls away} to the {direction}."]
    regions: ["The {place} {Plain|Downs|Wold}"]
    creatures:
      - { kind: hare, within: 60, weight: 2 }
      - { kind: stray-dog, within: 50 }
      - { kind: grey-wolf, beyond: 40, group: 3 }
      - { kind: aurochs, beyond: 80, group: 2 }
    finds: [{ kind: flint-arrowhead, weight: 3 }, { kind: feverwort }]

  heath:
    elevation: [0.02, 0.4]
    moisture: [0, 0.44]
    temperature: [0.22, 0.4]
    symbol: '"'
    style: magic
    colour: "#a08c9c"
    names: ["{A Bleak|A Purple|A Stony|A Burnt} {Heath|Moor}", "Among the {Gorse|Heather}"]
    descriptions:
      - "{Heather|Ling|Bilberry} covers the ground {in wiry cushions|like a rough blanket}, {dragging at your ankles|threaded with sheep paths}."
      - "{Gorse|Broom} grows in {thickets|islands} on the {sour, sandy soil|black peat}, {yellow with flower|rattling its dry pods}."
      - "Fire has been over the moor, and {green shoots|new bracken} {show among|push up through} the {charred stems|ash}."
    details:
      - "{A grouse bursts|A pipit flits} {from under your feet|out of cover}, {scolding|and drops again}."
      - "The wind {has an edge to it|never quite stops|brings a few drops of rain}."
      - "{Old peat cuttings|Grey stones} lie {in rows|half sunk} {nearby|among the roots}."
    nearby:
      ["{Heather darkens the ground|A moor begins|Gorse and heath take over} to the {direction}."]
    onward: ["The moor {lies empty|goes on, brown and purple,} to the {direction}."]
    regions: ["{place} {Moor|Heath|Common}"]
    creatures:
      - { kind: adder, within: 80 }
      - { kind: grey-wolf, beyond: 40, group: 3 }
      - { kind: barrow-hound, beyond: 100, group: 2 }
    finds: [{ kind: bilberries, weight: 3 }, { kind: flint-arrowhead }]

  savanna:
    elevation: [0.02, 0.4]
    moisture: [0.42, 0.6]
    temperature: [0.68, 1]
    symbol: "'"
    style: warning
    colour: "#c6b559"
    names: ["{Golden|Parched|Thorny|Open} {Savanna|Scrub}", "{Under a Thorn Tree|A Dry Waterhole}"]
    descriptions:
      - "{Flat-topped|Grey, thorny} trees stand far apart in {lion-coloured|brittle, waist-high} grass, {each on its own disc of shade|trembling in the heat}."
      - "The red earth has {cracked into plates|been trampled to powder} {around a dry waterhole|between clumps of scrub}."
      - "Termite mounds {taller than a rider|as hard as brick} rise from the grass {like the chimneys of a buried town|in a ragged line}."
    details:
      - "Vultures {turn|are gathering} {over something far away|on the rising air}."
      - "{A haze of dust|A low rumble} {marks|tells of} a herd on the move."
      - "{Weaver birds' nests|Long seed pods} {swing|dangle} from a dead branch."
    nearby: ["{Yellow grass and thorn trees spread|Dry savanna shimmers} to the {direction}."]
    onward: ["The savanna {shimmers|burns on} to the {direction}."]
    regions: ["The {place} {Veld|Scrub|Reaches}"]
    creatures: [{ kind: jackal, group: 3 }, { kind: lion, beyond: 80, group: 2 }]
    finds: [{ kind: flint-arrowhead, weight: 3 }, { kind: old-tusk, beyond: 80 }]

  desert:
    elevation: [0.02, 0.4]
    moisture: [0, 0.42]
    temperature: [0.68, 1]
    symbol: ":"
    style: warning
    colour: "#e0b870"
    names: ["{Shifting|Red|Scorching|Crescent} Dunes", "{A Salt Pan|A Stony Waste|A Dry Wash}"]
    descriptions:
      - "Dunes {the colour of apricots|with edges like blades} {rise one behind another|march across the land}, and {each step up slides half a step back|the wind is already filling your tracks}."
      - "{A crust of salt|A pavement of black pebbles} {crunches|rings} underfoot, {too bright to look at|hot through your soles}."
      - "A stream ran here once, and left {a trench of round stones|ripples in the baked mud} and {a few grey bushes that are still waiting|nothing else}."
    details:
      - "{A lake|A row of towers} {floats|wavers} on the horizon, and {keeps its distance|is gone when you blink}."
      - "{A beetle|A lizard|A snake} has {stitched|written} its track across the sand."
      - "The bones of {a mule|something long-necked} lie {polished white|in good order}."
    nearby:
      ["To the {direction} {the last plants give up, and desert begins|heat pours off bare sand}."]
    onward: ["There is {no shade|nothing but glare} to the {direction}."]
    regions: ["The {place} {Waste|Sands|Barrens}"]
    creatures: [{ kind: jackal, group: 2 }, { kind: giant-scorpion, beyond: 70, weight: 2 }]
    finds: [{ kind: sky-glass, weight: 3 }, { kind: lost-coins }]

  tundra:
    elevation: [0.02, 0.4]
    temperature: [0, 0.22]
    symbol: "_"
    style: muted
    colour: "#b4c2ba"
    names: ["{Frozen|Bare|Lichened|Hummocky} {Tundra|Barrens}", "A Field of Frost Rings"]
    descriptions:
      - "{Lichen|Moss} in {grey and orange|a dozen greens} covers ground that is {frozen a hand's depth down|as hard as a floor}."
      - "The frost has {sorted the stones into rings|split the earth into great tiles}, {as neatly as any mason|with ice glinting in the seams}."
      - "Willows grow here, {a whole wood of them|old and gnarled}, {none higher than your boot|lying flat to get out of the wind}."
    details:
      - "{A white owl|A white fox} {watches|keeps pace with you} from a {hummock|safe distance}."
      - "Your breath {smokes|freezes on your collar}, and the sun {gives no heat|hardly clears the ground}."
      - "{Cast antlers|Tufts of shed wool} lie where the herds passed."
    nearby: ["{Treeless tundra|Cold, bare ground} {stretches|lies} to the {direction}."]
    onward: ["The tundra {lies flat and grey|goes on} to the {direction}."]
    regions: ["The {place} {Barrens|Tundra}"]
    creatures: [{ kind: grey-wolf, group: 3 }, { kind: white-bear, beyond: 100 }]
    finds: [{ kind: bilberries, weight: 3 }, { kind: old-tusk, beyond: 80 }]
