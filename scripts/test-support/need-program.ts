import { findProgram } from "../find-programs.js";

const DEBIAN_PACKAGES = {
  "firefox-esr": "firefox-esr",
  initdb: "postgresql",
  nginx: "nginx",
  openssl: "openssl",
  pgbouncer: "pgbouncer",
  psql: "postgresql",
  "tt++": "tintin++",
};

/** Vitest's context, or Playwright's test info. In both, skipping ends the test at once. */
export interface RunningTest {
  skip(condition: boolean, reason: string): void;
}

/** The path of a program that a test needs. Without it the test fails under CI=true, and is otherwise skipped. */
export function needProgram(name: keyof typeof DEBIAN_PACKAGES, test: RunningTest): string {
  const path = findProgram(name);
  if (path) return path;
  const reason = `${name} was not found. On Debian, run: apt-get install ${DEBIAN_PACKAGES[name]}`;
  if (process.env.CI !== "true") {
    console.warn(`\n!!!!!!!! SKIPPED a test: ${reason}\n`);
    test.skip(true, reason);
  }
  throw new Error(reason);
}
