import { pathToFileURL } from "node:url";
import { buildIfStale, CLI } from "./compile.js";
import { installIfNeeded } from "./install.js";

installIfNeeded();
buildIfStale();

// This process becomes the server, so signals and the exit code need no passing on.
process.argv.splice(1, 1, CLI, "start");
await import(pathToFileURL(CLI).href);
