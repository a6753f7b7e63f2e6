# The three towns that Inchmeal used to be, one under another.
#
#   first-storey.yaml   levels 1 to 3; nothing here starts a fight
#   wet-storey.yaml     levels 3 to 5
#   ground-floor.yaml   levels 5 and up, and the Sitting Tenant
#   hidden-rooms.yaml   what `search` finds
#   creatures.yaml, finds.yaml, tenant.yaml
area: downstairs
name: Downstairs
reset: { every: 10m }

kinds:
  wet-room:
    is: room
    abstract: true
    properties: [damp]
