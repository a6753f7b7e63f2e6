/** Statements that take a database back to the tables of release 0.1.0. */
export const TO_FIRST_TABLES = [
  "alter table things drop column due",
  "delete from kysely_migration where name > '0002'",
];
