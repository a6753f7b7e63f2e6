export type { JobSummary } from "hearthwild/protocol";
export { DEFAULT_LIMITS, type Limits } from "../hosting/limits/limits.ts";
export {
  type JoinOptions,
  startTestGame,
  type TestGame,
  type TestGameOptions,
} from "./test-game.ts";
export type { TestPlayer } from "./test-player.ts";
