#!/usr/bin/env node
import { heedSignalsAsFirstProcess } from "./running/first-process.ts";
import { giveHeadStart } from "./running/head-start.ts";

heedSignalsAsFirstProcess();
giveHeadStart(process.argv.slice(2), process.env);
await import("./program.ts");
