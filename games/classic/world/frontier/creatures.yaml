area: wilds

kinds:
  hare:
    is: animal
    traits: [quadruped]
    name: a brown hare
    description: It sits bolt upright, all ears, deciding which way to run.
    behaviors:
      combatant: { level: 1, verb: kick, fleesAt: 60 }
      wandering: { chancePercent: 3, stayInArea: true }
      loot: { items: [{ kind: hare-pelt, chance: 60 }] }
  fox:
    is: dog
    name: a red fox
    description: Lean and neat, it looks you over as though pricing you.
    behaviors:
      combatant: { level: 1, verb: bite, fleesAt: 40 }
      wandering: { chancePercent: 3, stayInArea: true }
      loot: { items: [{ kind: fox-pelt, chance: 60 }] }
  otter:
    is: animal
    traits: [quadruped]
    name: an otter
    description: Water beads on its whiskers. It has a fish, and means to keep it.
    behaviors:
      combatant: { level: 1, verb: bite, fleesAt: 50 }
  stray-dog:
    is: dog
    name: a stray dog
    description: Its ribs show, and a chewed end of rope hangs from its neck.
    behaviors:
      combatant: { level: 1, verb: bite, fleesAt: 30 }
      wandering: { chancePercent: 3, stayInArea: true }
  shore-crab:
    is: animal
    name: a shore crab
    description: It is as broad as a shield, and holds one claw up like a question.
    behaviors:
      combatant: { level: 2, verb: pinch }
  adder:
    is: animal
    name: an adder
    description: A black zigzag runs down its back. It would rather be left alone.
    behaviors:
      combatant: { level: 2, verb: bite }
  wild-goat:
    is: animal
    traits: [quadruped]
    name: a wild goat
    description: It has yellow eyes, swept-back horns and the better footing.
    behaviors:
      combatant: { level: 2, verb: butt }
      wandering: { chancePercent: 3, stayInArea: true }
  boar:
    is: animal
    traits: [quadruped]
    name: a wild boar
    description: Mud has dried on its bristles, and one tusk is broken to a point.
    behaviors:
      combatant: { level: 3, verb: gore }
      loot: { items: [{ kind: boar-tusk, chance: 60 }] }
  jackal:
    is: dog
    name: a jackal
    description: It trots in a circle around you, a little closer each time.
    flags: [aggressive]
    behaviors:
      combatant: { level: 3, verb: bite, fleesAt: 30 }
  giant-leech:
    is: animal
    name: a giant leech
    description: As long as your arm, it sways toward the warmth of you.
    flags: [aggressive]
    behaviors:
      combatant: { level: 3, verb: bite }
  grey-wolf:
    is: wolf
    name: a grey wolf
    description: It carries its head low, and does not take its eyes off you.
    flags: [aggressive]
    behaviors:
      combatant: { level: 4, verb: bite, fleesAt: 20 }
      loot: { items: [{ kind: wolf-pelt, chance: 60 }] }
  brown-bear:
    is: animal
    traits: [quadruped]
    name: a brown bear
    description: It rises on its hind legs to see what you are, and goes on rising.
    behaviors:
      combatant: { level: 6, verb: maul }
      loot: { items: [{ kind: bear-pelt, chance: 60 }] }
  crocodile:
    is: animal
    traits: [quadruped]
    name: a crocodile
    description: What you took for a log has opened one eye.
    flags: [aggressive]
    behaviors:
      combatant: { level: 6, verb: bite }
  giant-scorpion:
    is: animal
    name: a giant scorpion
    description: Its plates are the colour of the sand, and its tail curls higher than your head.
    flags: [aggressive]
    behaviors:
      combatant: { level: 6, verb: sting }
  aurochs:
    is: animal
    traits: [quadruped]
    name: an aurochs
    description: This black bull stands as tall as a doorway, with horns to fill one.
    behaviors:
      combatant: { level: 7, verb: gore }
  panther:
    is: cat
    name: a panther
    description: Only the tip of its tail moves.
    flags: [aggressive]
    behaviors:
      combatant: { level: 7, verb: claw }
  lion:
    is: cat
    name: a lion
    description: Old scars cross its muzzle. It yawns, so that you can see everything.
    flags: [aggressive]
    behaviors:
      combatant: { level: 7, verb: maul }
  barrow-hound:
    is: dog
    name: a barrow hound
    description: It is black, calf-high and quite silent, and the heather does not bend under it.
    flags: [aggressive]
    behaviors:
      combatant: { level: 8, verb: bite }
  white-bear:
    is: animal
    traits: [quadruped]
    name: a white bear
    description: It has been following your scent since morning.
    flags: [aggressive]
    behaviors:
      combatant: { level: 9, verb: maul }
      loot: { items: [{ kind: bear-pelt, chance: 60 }] }
  wyvern:
    is: animal
    traits: [biped, winged]
    name: a wyvern
    description: It walks on the knuckles of its wings, dragging a barbed tail over the stones.
    flags: [aggressive]
    behaviors:
      combatant: { level: 12, verb: rend }
      loot: { items: [{ kind: garnet, chance: 60 }] }
  footpad:
    is: human
    name: a footpad
    description: A sack with eyeholes hides the face, but not the hunger.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 3, verb: club }
      loot: { gold: 2d4, items: [{ kind: cudgel, chance: 30 }] }
  brigand:
    is: human
    name: a brigand
    description: Every piece of this gear was made for somebody else.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 5, verb: slash }
      loot: { gold: 5d4 }
  drowned-sailor:
    is: human
    name: a drowned sailor
    description: Water runs from its sleeves and never stops. It is still looking for its ship.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 6, verb: claw }
      loot: { gold: 6d4, items: [{ kind: pearl, chance: 30 }] }
  fen-wight:
    is: human
    name: a fen wight
    description: The peat has tanned it like a saddle. The cord is still around its neck.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 8, verb: throttle }
      loot: { gold: 8d4, items: [{ kind: bronze-torc, chance: 30 }] }
  ogre:
    is: human
    name: an ogre
    description: Twice your height, it wears a barn door as a breastplate.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 9, verb: smash }
      loot: { gold: 9d4 }
  troll:
    is: human
    name: a troll
    description: Moss grows on its shoulders, and a small birch from behind one ear.
    flags: [aggressive]
    behaviors:
      npc: {}
      combatant: { level: 11, verb: crush }
      loot: { gold: 11d4, items: [{ kind: gold-nugget, chance: 30 }] }
