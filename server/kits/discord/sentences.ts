import { defineSentences } from "hearthwild";

export const discordSays = defineSentences("discord", {
  source: "Discord",
  attachment: "[attachment]",
  lost: "({count, plural, one {# line was} other {# lines were}} lost while Discord could not be reached.)",
});
