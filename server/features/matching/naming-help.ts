import type { HelpTopic } from "../../engine/commands/command.ts";

export const namingHelp: HelpTopic = {
  name: "naming",
  text: [
    'Name a thing by any of its words, or the start of one: "brass key", "key" or "bra". Of several, say "2.key", "the second key", "the last key", "the other key" or "my key". You can add what you see of it, as in "worn cap" or "north door", or where it is, as in "ring in box". What you last named is "it", "him", "her" or "them", and what they wear is "his cap" or "her cap".',
    'For more than one, say "3 coins", "both caps", "coins", "lamp and rope", "all" or "all except the lamp".',
    'A command picks what it can act on, such as the door that is shut. If you could mean different things and the deed cannot be undone, it asks which. Answer with a word or a number, or just type your next command. With "any key" it does not ask. A question such as "Get what?" takes a name for its answer.',
  ].join("\n\n"),
};
