// Makes the built command a later release, whose second migration is the statement in SECOND_MIGRATION.
import { sql } from "kysely";
import { migrations } from "../../../dist/migrations/index.js";

migrations["9000-second"] = { up: (db) => sql.raw(process.env.SECOND_MIGRATION).execute(db) };
