# The four gates. The country beyond them is generated, so their prose promises nothing about it.
area: town

kinds:
  gateway:
    is: street
    abstract: true
    contents:
      - gatekeeper
      - kind: scenery
        name: the gate
        keywords: [gate, gates, wall]
        material: wood
        description: >
          It stands on the firm ground at the town's rim, and is the same height that it always was.

rooms:
  north-gate:
    is: gateway
    name: North Gate
    at: [0, 4]
    exits: { north: "0,5" }
    description: >
      The paving stops here, with a milestone that has been left blank until somebody comes back
      with a figure. Open country lies north through the gate. Chimney Row is south.
    contents:
      - kind: scenery
        name: the milestone
        material: stone
        description: The mason got as far as "TO".

  east-gate:
    is: gateway
    name: East Gate
    at: [4, 0]
    exits: { east: "5,0" }
    description: >
      A weighbridge fills the gateway, since all that comes into Inchmeal makes matters worse. To
      the east the cart ruts spread out and lose their nerve. The town is west.
    contents:
      - kind: scenery
        name: the weighbridge
        keywords: [weighbridge, ruts]
        material: iron
        description: It gives your weight as a fraction of an inch per century.

  south-gate:
    is: gateway
    name: South Gate
    at: [0, -4]
    exits: { south: "0,-5" }
    description: >
      A row of boots stands along the wall, left by people who came home and meant to stay. Beyond
      the gate, to the south, nothing has a street name. Puddle End is north.
    contents:
      - kind: scenery
        name: the row of boots
        keywords: [row, boots]
        description: >
          There are gaps, where somebody came by a month later and quietly took theirs back.

  west-gate:
    is: gateway
    name: West Gate
    at: [-4, 0]
    exits: { west: "-5,0" }
    description: >
      A lantern burns over the gate, lit from the common hearth so that late walkers have something
      to aim at. The wild begins one step to the west. The ramp goes down east into town.
    contents:
      - kind: scenery
        name: the lantern
        material: glass
        description: It has been seen from nine miles off, by someone who was very glad to.
