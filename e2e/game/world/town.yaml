area: town
name: Tallow Cross
start: square

kinds:
  key:
    is: item
    name: a brass key
  iron-key:
    is: item
    name: an iron key
  hood:
    is: item
    name: a hood
    description: It smells of rain.
    behaviors:
      wearable: { slot: head }
  well:
    is: fixture
    name: a well
    description: Far down, a coin winks.
  # Markup, which has to stay text wherever it is shown.
  relic:
    is: item
    name: <img src=x onerror=alert(1)>
    keywords: [relic]
    behaviors:
      wearable: { slot: head }

rooms:
  square:
    name: Candle Square
    description: >
      Chandlers have hung their wares from every eave, and the evening smells of beeswax.
      Somewhere beyond the rooftops a bell is counting the hour.
    exits:
      north: lane
      east: market
      west:
        to: garden
        door: { name: a wicket, closed: true }
      down:
        to: vault
        door: { name: a grating, closed: true, locked: true, key: key }
    contents: [well]
  lane:
    name: Wick Lane
    description: The houses lean together overhead.
    exits: { north: bridge }
  bridge:
    name: Toll Bridge
    description: Nobody has collected the toll in years.
    exits: { east: tower }
  tower:
    name: Bell Tower
    description: A coal chute drops away toward the market.
    exits:
      up: belfry
      rope ladder: { to: roof, back: skylight }
      bell rope: belfry
      south: { to: market, oneWay: true }
  belfry:
    name: Belfry
    description: The bell hums to itself.
  roof:
    name: Tower Roof
    description: The weathercock has views.
  market:
    name: Night Market
    description: The stalls are shuttered.
    exits: { south: heath, east: booth }
  booth:
    name: <img src=x onerror=alert(2)>
    description: <img src=x onerror=alert(3)>
  garden:
    name: Bee Garden
    description: Six skeps stand in a row.
  vault:
    name: Wax Vault
    description: Pale blocks are stacked to the ceiling.
  heath:
    name: Open Heath
    description: The wind combs the heather.
    at: [40, 7]
    attributes: { terrain: heath }
    exits: { south: marsh }
  marsh:
    name: Reed Marsh
    description: The path is a matter of opinion.
    at: [40, 6]
    attributes: { terrain: marsh }
    exits: { east: flats }
  flats:
    name: Glass Flats
    description: The ground rings underfoot.
    at: [41, 6]
    attributes: { terrain: glass }
  wings:
    name: The Wings
    description: Characters whose test is over wait here, out of everyone's sight.
    at: [80, 80]
