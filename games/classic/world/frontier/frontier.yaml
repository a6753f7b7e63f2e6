area: wilds
name: The Wilds

frontiers:
  wilds:
    home: [0, 0]
    wild: 150
    series:
      ruins: { spacing: 11, far: 45 }
      lairs: { spacing: 15, far: 60 }
    places:
      - "{Ash|Bram|Cold|Dun|Elder|Fal|Gar|Har|Ister|Kel|Lark|Mor|Nether|Oren|Pen|Rook|Sel|Thorn|Ul|Wen|Yar}{by|combe|den|fell|garth|holt|low|mere|more|ridge|shaw|stead|thwaite|wick|worth}"
    settlement:
      - "The walls of {area} {stand|rise|shut out the view} to the {direction}."
      - "{Chimney smoke|A clatter of carts|The smell of baking} drifts from {area}, to the {direction}."

kinds:
  wet-ground: { is: room, abstract: true, properties: [damp] }
