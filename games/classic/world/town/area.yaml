# Inchmeal sinks two inches a year. Every sixty years its people add a storey and move the front door.
#
#   streets/      the rooms, a quarter to a file
#   sky.yaml      the calendar, and the town's weather
#   personas.yaml what people of one sort have in common
#   people.yaml   those who only live here
#   shops/        one shop to a file, with its goods
#   tour/         the guide, and the props that her tour needs
#   quests/       one quest to a file, with its people and props
area: town
name: Inchmeal
start: hearth-square
reset: { every: 5m }
behaviors: { hearthwild.climate: { is: saucer } }

materials:
  brass: { traits: [corrodible, resonant] }

kinds:
  # A room in town is safe unless it says otherwise, and has a tube for asking the guide.
  place:
    is: room
    abstract: true
    properties: [peaceful]
    contents: [speaking-tube]

  # A place under the open sky.
  street:
    is: place
    abstract: true
    properties: [outdoors]
