export * from "../words/english.ts";
