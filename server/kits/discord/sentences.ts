import { defineSentences } from "hearthwild";

export const discordSays = defineSentences("discord", {
  source: "Discord",
  attachment: "[attachment]",
  lost: "({count, plural, one {# line was} other {# lines were}} lost while Discord could not be reached.)",
  usage: 'Type "@discord mute NAME" or "@discord unmute NAME".',
  unheard: "Nobody of that name has written from Discord lately. Type it in full.",
  muted: "What {name} writes on Discord is kept out of the game.",
  unmuted: "What {name} writes on Discord reaches the game.",
  allMuted: "Muted on Discord: {names}.",
  noneMuted: "Nobody on Discord is muted. To mute someone, `@discord mute NAME`.",
});
