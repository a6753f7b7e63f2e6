import type { HelpTopic } from "../../engine/commands/command.ts";

/** The tests type each indented example, in this order. A ruleset may continue the topic. */
export const buildingHelp: HelpTopic = {
  name: "building",
  role: "builder",
  text: `
What you build is live and saved at once, and \`@undo\` takes it back. You build only in areas that you made or were granted. Yours admits only staff until you \`@area open\` it, and an admin links it to the rest of the world. For a map and forms in place of commands, open /build on this game's site.

Where a command takes a THING, give its name, or one of: here, area, a direction or exit NAME (for an exit), north door, room KEY, kind KEY. With none, it means this room.

To begin, try these in order. An area of your own, and its rooms:
  \`@area new Fox Hollow\`
  \`@rename Hollow Gate\`
  \`@describe Ferns crowd a mossy arch.\`
  \`@dig north Market Glade\`
  \`north\`
  \`@dig east Storeroom\`

Something to pick up:
  \`@create item a tin cup\`
  \`@describe cup = It is dented.\`
  \`@set cup weight = 0.2\`

A locked door. A lock names a kind of key, so make that first:
  \`@kind brass-key item a brass key\`
  \`@create brass-key\`
  \`@door east an oak door locked key brass-key\`

Someone who talks:
  \`@create npc Marta\`
  \`@bind marta heard reply {keywords: [hello, key], text: "Mind the door, {actor}."}\`
  \`say hello\`

Nothing that players take, kill or unlock comes back until the area has a reset. With reset.whenEmpty = true, it waits until they have left:
  \`@set area reset.every = 15m\`

When it is ready, \`@area open\` lets players in, and you can ask an admin to \`@link\` it. \`@set\` and \`@bind\` alone list all else that a thing can be and do, and \`help scripts\` shows how to write JavaScript.
`,
};
