import type { HelpTopic } from "../../engine/commands/command.ts";

/** The tests type each indented example, in this order. */
export const scriptsHelp: HelpTopic = {
  name: "scripts",
  role: "builder",
  text: `
When no handler does what you want, write JavaScript. A script runs when its event happens, and is saved and undone like any edit. Try these:
  @create item a brass bell
  @bind bell used script self.vars.rings = (self.vars.rings ?? 0) + 1; room.tell("Ring " + self.vars.rings + "!")
  use bell
  @script bell used

For several lines, type @script THING EVENT write.

It is given self, actor, item, room, words, direction and label. Each Thing has name, id, isPlayer, contents and vars, which is all that is kept between runs. Each can tell(text), say(text), emote(text), is(kind), carries(kind), flag(name), setFlag(flag), clearFlag(name), moveTo(place) and destroy().

call("give", { kind: "coin" }) runs any handler that \`@bind\` lists. after(5, "ring") runs the script again in five seconds, with label set. cancel(text) stops someone from leaving. log(value) shows you a value. Return true to end the chain, or false if the script did not apply.

There is no async, await or setTimeout. A script that fails is taken back, and you are told the line. \`@examine\` shows its last fault, its vars and its waits.
`,
};
