area: green
name: The Green
start: maypole

rooms:
  maypole: { name: The Maypole, description: Ribbons hang slack. }
