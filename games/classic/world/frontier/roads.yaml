area: wilds

biomes:
  road:
    feature: road
    symbol: "="
    style: strong
    colour: "#7a5230"
    names:
      [
        "{A Rutted|A Dusty|A Sunken|A Lonely|A Stony} {Road|Track|Way}",
        "{A Stretch of|A Rise in|A Dip in} the Old Road",
      ]
    descriptions:
      - "{Cart ruts|Two deep ruts|Old wheel tracks} {score|wander along} the road, {with weeds standing between them|baked as hard as pottery|holding the last rain}."
      - "The paving {shows through the dirt in patches|has been heaved up by frost|is still tight and true here}, {laid by people whom nobody remembers|each stone dished by centuries of feet}."
      - "The road {runs on a low bank|has worn itself a trench|narrows to the width of one cart} here, {edged with tumbled kerbstones|between ditches that nobody has cleared in years|and the verges are creeping in}."
      - "Someone has {mended|patched} the road with {rubble|bundled sticks|pieces of a statue}, {not very well|and the traffic has gone round the repair ever since}."
    details:
      - "A milestone {leans in the verge|lies on its face|stands by}, {its figures worn away|furred with lichen|with a pebble left on top for luck}."
      - "{A cast horseshoe|A broken spoke|The sole of a boot} has been trodden into the {dirt|surface}."
      - "A ring of {blackened stones|ash} shows where {a carter|somebody|a large party} {spent the night|stopped to cook}."
      - "{A crow|A magpie|A wagtail} {walks ahead of you for a while|watches you pass|inspects the ruts}."
      - "The freshest tracks are {days old|those of a mule|all going the other way}."
    nearby:
      - "A road {passes|runs by|can be made out} to the {direction}."
      - "To the {direction} {lies|you can see} the {pale line|raised bank} of a road."
    onward: ["The road {leads|runs|carries on} {direction}."]
    creatures:
      - { kind: stray-dog, within: 40 }
      - { kind: footpad, beyond: 25, within: 110, group: 2 }
      - { kind: brigand, beyond: 70, group: 3 }
    finds: [{ kind: horseshoe, weight: 3 }, { kind: lost-coins }]

  bridge:
    terrain: road
    feature: bridge
    symbol: "="
    style: strong
    colour: "#4d3420"
    names: ["{A Humpbacked|A Timber|A Mossy|A Narrow} Bridge"]
    descriptions:
      - "The road crosses the water on {one worn arch|slabs as long as a cart|planks that boom underfoot}, {with no rail to speak of|patched by many hands}."
    details:
      - "{Initials|Tally marks|Flood heights} have been cut into the {nearest post|coping}."
      - "{Swallows|Bats} {have nested underneath|flicker in and out below}."
    nearby: ["A bridge {carries a road over the water|stands} to the {direction}."]
    onward: ["The road {leads|carries on} {direction}."]
    creatures: [{ kind: footpad, beyond: 25, within: 90 }, { kind: troll, beyond: 90 }]
