import { z } from "zod";
import {
  isJsonObject,
  type Json,
  type JsonObject,
  ownValue,
  sortedJson,
} from "../../engine/core/json.ts";
import { setVars } from "../../features/vars/vars.ts";
import { actions } from "./actions.ts";
import { STEPS } from "./budget.ts";
import { questions } from "./questions.ts";
import { request } from "./request.ts";
import { fault } from "./sandbox.ts";
import type { Scene } from "./scene.ts";
import { IN_CODE } from "./script.ts";

const LONGEST_VARS = 16_000;
const LONGEST_REQUEST = 50_000;
const DEEPEST = 16;

/** Answers one request of a script: `[NAME, THING, ...ARGUMENTS]`. */
export function answer(scene: Scene, json: string): string {
  scene.count("questions");
  scene.spend(STEPS.question + json.length * 10);
  if (json.length > LONGEST_REQUEST)
    fault(
      `It passed on over ${LONGEST_REQUEST.toLocaleString("en")} characters at once, in text or vars.`,
    );
  const list = read(json);
  const [first, number, ...args] = Array.isArray(list) ? list : [];
  const name = typeof first === "string" ? first : "";
  const thing = scene.thingAt(Number.isInteger(number) ? number : -1);
  const question = name === "setVars" ? saveVars : ownValue(questions, name);
  if (question) return JSON.stringify([question(scene, thing, args)]);

  const action = ownValue(actions, name) ?? fault("There is no such action.");
  scene.countAction();
  scene.count("characters of text", JSON.stringify(args).length);
  return JSON.stringify([scene.mayTouch(thing) ? action(scene, thing, args) : false]);
}

const saveVars = request({ json: z.string() }, (scene, thing, { json }) => {
  if (json.length > LONGEST_VARS)
    fault(
      `A Thing's vars may take ${LONGEST_VARS.toLocaleString("en")} characters as JSON, and no more.`,
    );
  const vars = read(json);
  if (!isJsonObject(vars)) fault("vars must be a plain object.");
  if (scene.mayTouch(thing)) setVars(thing, scene.context.args.area ?? IN_CODE, vars as JsonObject);
  return sortedJson(vars);
});

/** Gives only what can be stored. */
function read(json: string): Json {
  try {
    return cleaned(JSON.parse(json), 0);
  } catch (error) {
    throw error instanceof SyntaxError ? fault("It has broken JSON.stringify.") : error;
  }
}

function cleaned(value: Json | undefined, depth: number): Json {
  if (typeof value === "string") return value.replaceAll("\0", "").toWellFormed();
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value !== "object" || value === null) return value ?? null;
  if (depth >= DEEPEST) fault(`Lists and objects may be nested ${DEEPEST} deep, and no more.`);
  if (Array.isArray(value)) return value.map((item) => cleaned(item, depth + 1));
  const entries = Object.entries(value).filter(([key]) => key !== "__proto__");
  return Object.fromEntries(entries.map((entry) => entry.map((each) => cleaned(each, depth + 1))));
}
