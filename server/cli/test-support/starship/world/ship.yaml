area: ship
start: airlock

kinds:
  tank:
    is: item
    name: an oxygen tank
    behaviors:
      wearable: { slot: back }
      bonus: { stats: { lungs: 10 } }

rooms:
  airlock:
    name: Airlock
    exits: { up: hull }
    contents: [tank]
  hull:
    name: Outer Hull
    properties: [airless]
