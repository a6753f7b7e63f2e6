import ms from "ms";
import { type CommandContext, defineCommand } from "../../engine/commands/command.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy } from "../../engine/words/language.ts";
import { link } from "../../engine/words/spans.ts";
import { accountOf } from "../../features/characters/account.ts";
import { identify } from "../../features/characters/identity.ts";
import { SlidingWindow } from "../../staff/limits/sliding-window.ts";
import { audit } from "../../staff/moderation/audit.ts";
import { cancelDeletion, noticeOfDeletion } from "../../staff/personal/deletions.ts";
import { gatherData, sendDownload } from "../../staff/personal/download.ts";
import { deletionSays } from "../../staff/personal/personal-sentences.ts";
import { accountSays as says } from "../sentences/account-sentences.ts";
import { deleteOwnAccount } from "./delete-account.ts";

const DOWNLOADS_PER_HOUR = 5;

/** By account. */
const downloads = new SlidingWindow(ms("1h"));

export const account = defineCommand({
  name: "account",
  // Those who want to leave try this first. A game's own `delete` comes later, and so wins.
  aliases: ["delete"],
  usage: ["account", "account download", "account delete", "account keep"],
  topic: "you",
  quiet: true,
  // So that `acc` is still short for `accept`.
  exact: true,
  givesWay: true,
  help: "Gives you a file of all your data, or deletes your account and its characters. A deletion asks for your password, and waits for a time in which you can keep the account after all.",
  run(context) {
    const { world, actor, args } = context;
    const action = meantBy(languageOf(world), args, ["download", "delete", "keep"]);
    if (action === "download") download(context);
    else if (action === "delete") deleteOwnAccount(context);
    else if (action === "keep") keep(actor);
    else showChoices(actor);
  },
});

function showChoices(actor: Thing): void {
  const { deletion } = accountOf(actor);
  actor.tell(says.choices({ download: link("account download"), delete: link("account delete") }));
  if (deletion) actor.tell(noticeOfDeletion(deletion), "system");
}

function download({ world, actor, converse }: CommandContext): void {
  const owner = identify(actor);
  if (downloads.take(world, owner.account.id, DOWNLOADS_PER_HOUR) !== undefined)
    refuse(says.tooManyDownloads({ most: DOWNLOADS_PER_HOUR }));
  converse(async (dialog) => {
    const file = await gatherData(actor, dialog, owner);
    await dialog.turn(() => sendDownload(actor, file));
  });
}

function keep(actor: Thing): void {
  const deletion = accountOf(actor).deletion ?? refuse(says.notPending());
  if (deletion.isByStaff) refuse(noticeOfDeletion(deletion));
  cancelDeletion(actor);
  audit(actor, { action: "keepaccount" });
  actor.tell(deletionSays.kept());
}
