/** The environment of a `hearthwild` process that has one more migration, named "9000-second". */
export function withSecondMigration(statement: string) {
  const preload = new URL("./second-migration-preload.js", import.meta.url);
  return { NODE_OPTIONS: `--import=${preload}`, SECOND_MIGRATION: statement };
}
