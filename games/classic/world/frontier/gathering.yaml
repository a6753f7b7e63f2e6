# What `forage` turns up. The recipes are in town/crafts.yaml.
area: wilds

materials:
  ash: { traits: [flammable] }
  pine: { traits: [flammable] }
  yew: { traits: [flammable], properties: [springy] }
  ironwood: { properties: [springy] }
  flint: { properties: [sharp] }
  obsidian: { traits: [brittle], properties: [sharp, keen] }
  sky-iron: { traits: [resonant], properties: [keen, starry] }

kinds:
  stick:
    is: town/timber
    name: a dry stick
    material: wood
    description: Any dog would be proud of it.
    attributes: { weight: 0.2 }
  pole: { is: town/timber, abstract: true, name: a pole, attributes: { weight: 1 } }
  ash-pole:
    is: pole
    name: an ash pole
    material: ash
    description: It is straight, which is more than can be said for anything in town.
    attributes: { value: 1 }
  pine-pole:
    is: pole
    name: a pine pole
    material: pine
    description: Whichever end you hold is the sticky one.
    attributes: { value: 1, weight: 0.8 }
  yew-stave:
    is: pole
    name: a yew stave
    material: yew
    description: It took two centuries to grow, and you four minutes to cut.
    attributes: { value: 10 }
  ironwood-pole:
    is: pole
    name: an ironwood pole
    material: ironwood
    description: It will neither float nor burn, and is wood mainly on paper.
    attributes: { value: 16, weight: 2.5 }

  fibre:
    { is: town/haberdashery, abstract: true, material: straw, properties: [raw-material, fibrous] }
  nettles:
    is: fibre
    name: a bunch of nettles
    description: They make good string and fair tea, and bear a grudge about both.
  reeds:
    is: fibre
    name: a bundle of reeds
    description: Something with long legs had been counting on these.
    attributes: { value: 1 }
  tough-grass:
    is: fibre
    name: a hank of tough grass
    description: Even the goats had left it.
  liana:
    is: fibre
    name: a coil of liana
    description: You are almost sure that it is a plant.
    attributes: { value: 1 }

  edging:
    { is: town/salvage, abstract: true, properties: [raw-material], attributes: { weight: 0.3 } }
  flint:
    is: edging
    name: a flake of flint
    material: flint
    description: You found out which side is the edge in the usual way.
    attributes: { value: 1 }
  shed-antler:
    is: edging
    name: a shed antler
    material: bone
    description: Somewhere a stag is walking in circles.
    attributes: { value: 3 }
  old-bone:
    is: edging
    name: a bleached bone
    material: bone
    description: Its owner also thought that there would be water further on.
    attributes: { value: 1 }
  obsidian:
    is: edging
    name: a shard of obsidian
    material: obsidian
    description: It is black glass, and can cut you from across a table.
    attributes: { value: 14 }

  iron-ore:
    is: town/ore
    name: a lump of iron ore
    material: iron
    description: It is rust that has not yet had its turn at being anything.
    attributes: { value: 3, weight: 1 }
  fallen-star:
    is: town/ore
    name: a fallen star
    material: sky-iron
    description: Close to, it is a burnt potato that weighs as much as a cat.
    attributes: { value: 40, weight: 4 }

  resin:
    is: town/salvage
    name: a lump of resin
    material: wax
    description: You can put it down, but not at once.
    properties: [raw-material, waxy]
    attributes: { value: 2 }
  beeswax:
    is: town/salvage
    name: a piece of beeswax
    material: wax
    description: The bees have asked to be remembered to you.
    properties: [raw-material, waxy]
    attributes: { value: 3 }

  herb:
    is: food
    abstract: true
    properties: [raw-material, soothing]
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d2 }, text: It tastes green. }
  dock-leaf:
    is: herb
    name: a dock leaf
    description: It grows beside nettles, by way of an apology.
  bog-moss:
    is: herb
    name: a wad of moss
    description: It holds twenty times its weight in water, most of it now in your sleeve.
  aloe:
    is: herb
    name: an aloe leaf
    description: It is spines without and kindness within, like an aunt.

  vegetable:
    is: food
    abstract: true
    properties: [raw-material]
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d3 }, text: It would have been better cooked. }
  pignut:
    is: vegetable
    name: a pignut
    description: It is a great deal of digging for one mouthful. Pigs have the time.
  samphire:
    is: vegetable
    name: a sprig of samphire
    description: It comes ready salted.
  mussels:
    is: vegetable
    name: a clump of mussels
    description: They are saying nothing.

  blackberries:
    is: food
    name: a handful of blackberries
    description: The best ones were just out of reach, as they are bred to be.
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d4 }, text: You will be finding pips until spring. }
  wild-fig:
    is: food
    name: a wild fig
    description: It is best not to ask about the wasp.
    attributes: { value: 2 }
    behaviors:
      consumable: { restores: { health: 1d4+1 }, text: It is sweet and faintly crunchy. }
  moonwort:
    is: food
    name: a frond of moonwort
    description: It can be found only at night, when it is hardest to.
    attributes: { value: 6 }
    behaviors:
      consumable:
        { restores: { mana: 1d6 }, text: You remember something from before you were born. }
  truffle:
    is: food
    name: a black truffle
    description: It looks like coal, smells like a stable and costs like a ring.
    attributes: { value: 30 }
    behaviors:
      consumable: { restores: { health: 2d6 }, text: That was fifteen gold. }

foraging:
  # The gates open onto road, so all that the first recipes take grows beside it.
  verges:
    terrain: road
    picks: 4
    finds:
      - { kind: nettles, weight: 5 }
      - { kind: stick, weight: 4 }
      - { kind: dock-leaf, weight: 3 }
      - { kind: flint, weight: 3 }
      - { kind: ash-pole, weight: 2, tools: [{ property: sharp, called: something sharp }] }
      - { kind: blackberries, weight: 3, if: { when: autumn } }
      - { kind: horseshoe, weight: 0.5 }

  open-country:
    terrain: [meadow, grassland, heath, hills]
    finds:
      - { weight: 3 }
      - { kind: nettles, weight: 3 }
      - { kind: dock-leaf, weight: 3, if: { unless: winter } }
      - { kind: pignut, weight: 2 }
      - { kind: flint, weight: 2 }
      - { kind: mushroom, weight: 3, if: { when: rain } }
      - { kind: beeswax, if: { when: summer } }
      - { kind: moonwort, if: { when: night } }
      - { kind: feverwort, beyond: 15 }
      - { kind: flint-arrowhead, weight: 0.5, beyond: 30 }
      - kind: bronze-torc
        weight: 0.1
        beyond: 90
        tools: [{ property: digging, called: a pick }]

  moors:
    terrain: [heath, hills, tundra, pinewood]
    finds:
      - { kind: bilberries, weight: 4, if: { unless: [winter, spring] } }
      - { kind: bog-moss, weight: 2 }
      - { kind: shed-antler }

  woods:
    terrain: forest
    picks: 4
    finds:
      - { weight: 2 }
      - { kind: stick, weight: 4 }
      - { kind: ash-pole, weight: 3 }
      - { kind: mushroom, weight: 2 }
      - { kind: crab-apple, weight: 2, if: { unless: spring } }
      - { kind: blackberries, weight: 3, if: { when: autumn } }
      - { kind: beeswax }
      - { kind: shed-antler }
      - { kind: yew-stave, beyond: 30, tools: [{ property: chopping, called: an axe }] }
      - { kind: truffle, weight: 0.3, beyond: 50, tools: [{ property: digging, called: a pick }] }

  pines:
    terrain: pinewood
    picks: 4
    finds:
      - { weight: 2 }
      - { kind: stick, weight: 3 }
      - { kind: pine-pole, weight: 3 }
      - { kind: resin, weight: 3 }
      - { kind: mushroom, weight: 2 }
      - { kind: yew-stave, beyond: 30, tools: [{ property: chopping, called: an axe }] }
      - { kind: amber, weight: 0.3, beyond: 60, tools: [{ property: digging, called: a pick }] }

  jungle:
    terrain: [jungle, swamp]
    finds:
      - { weight: 2 }
      - { kind: liana, weight: 4 }
      - { kind: wild-fig, weight: 3 }
      - { kind: resin }
      - { kind: feverwort }
      - { kind: ironwood-pole, beyond: 50, tools: [{ property: chopping, called: an axe }] }
      - { kind: jade-frog, weight: 0.1, beyond: 120 }

  dry-country:
    terrain: [savanna, desert]
    picks: 2
    regrows: 20m
    finds:
      - { weight: 4 }
      - { kind: tough-grass, weight: 3 }
      - { kind: aloe, weight: 3 }
      - { kind: old-bone, weight: 2 }
      - { kind: flint, weight: 2 }
      - { kind: sky-glass, if: { when: storm } }
      - { kind: obsidian, beyond: 40 }
      - { kind: fallen-star, weight: 0.3, beyond: 100 }

  cold-country:
    terrain: [tundra, snow]
    picks: 2
    regrows: 20m
    finds:
      - { weight: 4 }
      - { kind: bog-moss, weight: 3 }
      - { kind: shed-antler, weight: 2 }
      - { kind: fallen-star, weight: 0.4, beyond: 100 }
      - { kind: old-tusk, weight: 0.2, beyond: 100, tools: [{ property: digging, called: a pick }] }

  rocks:
    terrain: [hills, mountains]
    finds:
      - { weight: 3 }
      - { kind: flint, weight: 3 }
      - { kind: tough-grass }
      - { kind: iron-ore, weight: 6, tools: [{ property: digging, called: a pick }] }
      - { kind: obsidian, beyond: 40 }
      - {
          kind: silver-ore,
          weight: 0.6,
          beyond: 60,
          tools: [{ property: digging, called: a pick }],
        }
      - { kind: garnet, weight: 0.2, beyond: 100, tools: [{ property: digging, called: a pick }] }
      - {
          kind: fallen-star,
          weight: 0.3,
          beyond: 100,
          tools: [{ property: digging, called: a pick }],
        }

  bogs:
    terrain: [marsh, swamp]
    finds:
      - { weight: 2 }
      - { kind: reeds, weight: 4 }
      - { kind: bog-moss, weight: 3 }
      - { kind: iron-ore, weight: 2, text: You go in up to the shoulder. }
      - { kind: moonwort, if: { when: night } }
      - { kind: feverwort, beyond: 15 }
      - { kind: bronze-torc, weight: 0.1, beyond: 90 }

  fords:
    terrain: river
    finds:
      - { weight: 2 }
      - { kind: reeds, weight: 4 }
      - { kind: watercress, weight: 3 }
      - { kind: flint, weight: 2 }
      - { kind: gold-nugget, weight: 0.15, beyond: 80 }

  shore:
    terrain: [beach, coast]
    finds:
      - { weight: 2 }
      - { kind: mussels, weight: 3 }
      - { kind: samphire, weight: 3 }
      - { kind: tough-grass, weight: 2 }
      - { kind: stick, weight: 2 }
      - { kind: whelk-shell, weight: 2 }
      - { kind: amber, weight: 0.5, beyond: 30, if: { when: storm } }
      - {
          kind: pearl,
          weight: 0.2,
          beyond: 70,
          tools: [{ property: sharp, called: something sharp }],
        }
