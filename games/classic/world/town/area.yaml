# Inchmeal sinks two inches a year. Every sixty years its people add a storey and move the front door.
#
#   streets/      the rooms, a quarter to a file
#   personas.yaml what people of one sort have in common
#   people.yaml   those who only live here
#   shops.yaml    the shopkeepers and their goods
#   tour.yaml     the guide, and all that her tour needs
#   quests/       one quest to a file, with its people and props
area: town
name: Inchmeal
start: hearth-square
reset: { every: 5m }

kinds:
  # Every room in town is one of these, so the guide can be asked from anywhere.
  place:
    is: room
    abstract: true
    contents: [speaking-tube]
