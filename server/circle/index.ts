// The public API of `hearthwild/circle`.

export { circle } from "./circle-module.ts";
export { Heroes, type Lesson } from "./facts/heroes.ts";
export { mayCast } from "./magic/spells/casting.ts";
export { roomNumbered, vnumOf } from "./numbers/vnums.ts";
