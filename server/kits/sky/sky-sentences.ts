import { defineSentences } from "hearthwild";

export const timeSays = defineSentences("sky.time", {
  now: "It is {clock} on day {day} of {month}, in the year {year}.",
  nowInWeek: "It is {clock} on {weekday}, day {day} of {month}, in the year {year}.",
  dawn: "Another {season} day is dawning.",
  day: "The season is {season}, and dusk will come in {time} of play.",
  dusk: "Another {season} day is ending.",
  night: "The season is {season}, and dawn will come in {time} of play.",
  spring: "spring",
  summer: "summer",
  autumn: "autumn",
  winter: "winter",
});

export const weatherSays = defineSentences("sky.weather", {
  indoors: "You cannot see the sky from here.",
  settled: "It looks set to stay that way for a while.",
  fog: "It looks as if fog is on the way.",
  clear: "It looks as if it will clear.",
  cloudy: "Grey, dry weather looks to be on the way.",
  rain: "It looks as if rain is on the way.",
  snow: "It looks as if snow is on the way.",
  storm: "It looks as if a storm is on the way.",
});

/** A room's line of sky, for each weather and phase of the day. */
export const skySays = defineSentences("sky", {
  fog: "{phase, select, dawn {The fog is pale with dawn.} dusk {The fog is dimming into dusk.} night {The night is thick with fog.} other {Fog hides the sky.}}",
  clear:
    "{phase, select, dawn {Dawn is spreading over a clear sky.} dusk {The sun is setting in a clear sky.} night {The stars are out.} other {The sky is clear.}}",
  cloudy:
    "{phase, select, dawn {The dawn is grey.} dusk {The light is failing behind the clouds.} night {The night is overcast.} other {The sky is overcast.}}",
  rain: "{phase, select, dawn {It is a wet dawn.} dusk {Rain is falling through the dusk.} night {Rain is falling out of the night.} other {It is raining.}}",
  snow: "{phase, select, dawn {Snow is falling through the dawn.} dusk {Snow is falling through the dusk.} night {Snow is falling out of the night.} other {It is snowing.}}",
  storm:
    "{phase, select, dawn {The day is breaking in a storm.} dusk {The day is ending in a storm.} night {A storm is tearing through the night.} other {A storm is raging.}}",
});

export const NEWS_VERSIONS = ["a", "b", "c"] as const;

export const newsSays = defineSentences("sky.news", {
  dawn: "{version, select, a {The east grows pale.} b {Day is breaking.} other {The first light of dawn creeps in.}}",
  dusk: "{version, select, a {The light begins to go.} b {Dusk is gathering.} other {The day is drawing to its end.}}",
  night:
    "{version, select, a {Night falls.} b {The last of the daylight goes.} other {Night closes in.}}",
  fog: "{version, select, a {A fog rolls in.} b {Mist rises, and thickens into fog.} other {The distance fades into fog.}}",
  clear:
    "{version, select, a {The sky clears.} b {The last of the grey drifts away.} other {It turns fine.}}",
  cloudy:
    "{version, select, a {The sky clouds over.} b {Clouds gather overhead.} other {A bank of cloud slides across the sky.}}",
  rain: "{version, select, a {It begins to rain.} b {A few drops fall, and then the rest.} other {Rain sets in.}}",
  snow: "{version, select, a {It begins to snow.} b {The first flakes drift down.} other {Snow sets in.}}",
  storm:
    "{version, select, a {A storm breaks.} b {The wind gets up, and brings a storm with it.} other {The weather turns wild.}}",
  rainEnds:
    "{version, select, a {The rain stops.} b {The rain thins out to nothing.} other {The last drops fall.}}",
  snowEnds:
    "{version, select, a {It stops snowing.} b {The snow thins out to nothing.} other {The last flakes settle.}}",
  stormEnds:
    "{version, select, a {The storm eases.} b {The worst of the storm has passed.} other {The wind drops.}}",
});
