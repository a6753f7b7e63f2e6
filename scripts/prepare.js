// npm runs this before it packs, and on installing from git. It also runs it on linking to a
// package that is already built, which has no source to build from.
import { existsSync } from "node:fs";

if (existsSync(new URL("compile.js", import.meta.url)))
  (await import("./compile.js")).buildIfStale();
