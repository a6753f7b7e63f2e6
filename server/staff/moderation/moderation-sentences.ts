import { defineSentences } from "../../engine/words/sentences.ts";

/** What moderation tells those whom it acts on. */
export const sanctionSays = defineSentences("sanction", {
  muted: "You are muted {terms}",
  banned: "You are banned {terms}",
  unmuted: "You are no longer muted.",
  unbanned: "You are no longer banned.",
  endless: "until further notice.",
  timed: "for {time}, until {date}.",
  withReason: "{sentence} Reason: {reason}",
  kicked: "You have been kicked out by {moderator}.",
  announcement: "Announcement from {moderator}:",
});

export const roleSays = defineSentences("role", {
  player: "a player",
  builder: "a builder",
  moderator: "a moderator",
  admin: "an admin",
  given: "You are now {role}.",
});

/** What it answers the moderator. The audit log is a record, and stays in English. */
export const moderatorSays = defineSentences("moderator", {
  usage: "Type: {usage}",
  noSuchCharacter: "No character has that name. Type the whole of it.",
  renamed: "{former} is now {name}.",
  erased: "{name} has been erased, and the name is held. See {audit}. To free the name: {unban}",
  notYourself: "You cannot do that to yourself.",
  equalRole: "{name} has the same role as you, so only an admin can do that.",
  higherRole: "{name} has a higher role than you.",
  lastAdmin: "That would remove the last admin who can log in. Make someone else an admin first.",
  notPlaying: "{name} is not playing.",
  kicked: "{name} has been kicked out.",
  muted: "{name} is muted {terms}",
  banned: "{name} is banned {terms}",
  unmuted: "{name} is no longer muted.",
  unbanned: "{name} is no longer banned.",
  notMuted: "{name} is not muted.",
  notBanned: "{name} is not banned.",
  banNeedsTerms: 'A ban needs a duration and then a reason, as in "@ban {name} 7d spamming".',
  reasonTooLong: "A reason can be {most} characters at most.",
  badDuration:
    'Write a duration before the reason, in figures and with its unit, such as 30m, 1h 30m, 7d or 2w, or as "forever".',
  kickHasNoDuration:
    'A kick has no duration, since they may log in again at once. To keep them out, use "@ban {name} DURATION REASON".',
  liftHasNoDuration:
    "That takes effect at once. To change when it ends, impose it again with a new duration.",
  nameARole: "Name a role: {roles}.",
  roleTooHigh: "You cannot grant a role above your own.",
  otherRole: "{name} is {role}, so nothing was changed.",
  sameRole: "{name} is already {role}.",
  newRole: "{name} is now {role}.",
  staff: "{role, select, admin {Admins} moderator {Moderators} other {Builders}}: {names}.",
  account: "{name} is {role}, {whereabouts}. See also {command}.",
  playingIn: "playing in {room}",
  awayIn: "away in {room}",
  offline: "offline",
  unloadable: "and cannot be loaded",
  mendable: "{name} cannot log in. An admin can see why with {examine}, and mend it with {mend}.",
  fellow: "The same account has {name}, {whereabouts}.",
  noEntries: "The audit log has no such entries.",
  noSuchSubject: "The audit log has no entries for that action, and no character has that name.",
  olderEntries: "For older entries: {command}",
});
