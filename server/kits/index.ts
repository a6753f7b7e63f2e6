// The public API of `hearthwild/kits`. Each kit's own index says what it exports.

export * from "./crafting/index.ts";
export * from "./discord/index.ts";
export * from "./groups/index.ts";
export * from "./light/index.ts";
export * from "./post/index.ts";
export * from "./profile/index.ts";
export * from "./quests/index.ts";
export * from "./sky/index.ts";
export * from "./socials/index.ts";
export * from "./stealth/index.ts";
