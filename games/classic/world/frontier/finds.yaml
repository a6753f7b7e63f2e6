# The ironmonger buys salvage and weapons, the outfitter pelts, and the baker food.
area: wilds

kinds:
  whelk-shell:
    is: town/salvage
    name: a whelk shell
    description: Held to your ear, it has nothing new to say.
    attributes: { value: 1 }
  horseshoe:
    is: town/salvage
    name: a horseshoe
    description: Three of its nails are still in it.
    material: iron
    attributes: { value: 2 }
  flint-arrowhead:
    is: town/salvage
    name: a flint arrowhead
    description: It is shaped like a leaf, and still sharp.
    material: stone
    attributes: { value: 4 }
  hare-pelt:
    is: town/pelt
    name: a hare pelt
    description: It would line one glove.
    material: leather
    attributes: { value: 3 }
  fox-pelt:
    is: town/pelt
    name: a fox pelt
    description: The brush is tipped with white.
    material: leather
    attributes: { value: 6 }
  boar-tusk:
    is: town/salvage
    name: a boar tusk
    description: It is yellow, curved and whetted by use.
    material: bone
    attributes: { value: 9 }
  wolf-pelt:
    is: town/pelt
    name: a wolf pelt
    description: The fur is deep enough to lose your fingers in.
    material: leather
    attributes: { value: 14 }
  bear-pelt:
    is: town/pelt
    name: a bear pelt
    description: It is as heavy as a sleeping child, and as warm.
    material: leather
    attributes: { value: 30 }
  sky-glass:
    is: town/salvage
    name: a twig of sky glass
    description: Lightning struck the sand, and this is the shape that it took.
    material: glass
    attributes: { value: 20 }
  silver-ore:
    is: town/salvage
    name: a lump of silver ore
    description: Bright threads wander through the grey.
    material: stone
    attributes: { value: 22 }
  amber:
    is: town/salvage
    name: a piece of amber
    description: A gnat hangs inside it, in mid-flight.
    attributes: { value: 28 }
  pearl:
    is: town/salvage
    name: a grey pearl
    description: It is not quite round, and the lovelier for it.
    attributes: { value: 45 }
  gold-nugget:
    is: town/salvage
    name: a gold nugget
    description: The river has worn it to the shape of a bean.
    material: gold
    attributes: { value: 50 }
  garnet:
    is: town/salvage
    name: a rough garnet
    description: It looks black until you hold it to the light.
    material: stone
    attributes: { value: 55 }
  old-tusk:
    is: town/salvage
    name: an ancient tusk
    description: It comes from no beast that you have heard of.
    material: bone
    attributes: { value: 60 }
  bronze-torc:
    is: town/salvage
    name: a bronze torc
    description: Its two ends are hounds' heads, glaring at each other.
    material: bronze
    attributes: { value: 65 }
  jade-frog:
    is: town/salvage
    name: a jade frog
    description: Somebody's thumb has worn a hollow in its back.
    material: stone
    attributes: { value: 80 }

  crab-apple:
    is: food
    name: a crab apple
    description: It is small, hard and hopeful.
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d3 }, text: "Your whole face puckers." }
  watercress:
    is: food
    name: a bunch of watercress
    description: It is still dripping.
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d3 }, text: "It is cold and peppery." }
  bilberries:
    is: food
    name: a handful of bilberries
    description: They have already stained your fingers.
    attributes: { value: 1 }
    behaviors:
      consumable: { restores: { health: 1d4 }, text: "They are sweet, and gone too soon." }
  mushroom:
    is: food
    name: a penny bun mushroom
    description: It is fat, brown and free of maggots.
    attributes: { value: 2 }
    behaviors:
      consumable: { restores: { health: 1d4 }, text: "It tastes of nuts and earth." }
  feverwort:
    is: food
    name: a sprig of feverwort
    description: Healers pay for these bitter, downy leaves.
    attributes: { value: 8 }
    behaviors:
      consumable:
        { restores: { health: 2d6 }, text: "The bitterness spreads, and the aches go with it." }

  cudgel:
    is: weapon
    name: a knotted cudgel
    description: The tree did most of the work.
    material: wood
    attributes: { value: 3 }
    behaviors:
      weapon: { damage: 1d4, verb: club }
  lost-coins:
    is: gold
    behaviors:
      money: { amount: 7 }
