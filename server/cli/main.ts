#!/usr/bin/env node
import { giveHeadStart } from "./running/head-start.ts";

giveHeadStart(process.argv.slice(2), process.env);
await import("./program.ts");
