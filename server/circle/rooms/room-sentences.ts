import { defineSentences } from "hearthwild";

export const roomSays = defineSentences("circle.room", {
  needsBoat: "You would need a boat for that.",
  needsFlight: "You would have to fly.",
  needsAir: "You would have to breathe water.",
  crowded: "There is no room in there for anyone else.",
  forGods: "Only the gods may go there.",
  private: "That room is private, and it is in use.",
  deadly: "That way lies certain death.",
  kills: "There is no surviving this place.",
  muffled: "The walls here swallow your words.",
  outOfHearing: "{listener} can't hear you just now.",
});
