// The public API. A game gets what it needs and no more, and docs/api.md lists it by topic.

export type { Span, Style } from "hearthwild/protocol";
export { type Direction, parseDirection, type Way } from "hearthwild/protocol";
/** The engine's own copy of zod, for the schemas of state, arguments and world-file sections. */
export { z } from "zod";
export type { Binding, Call, HandlerCall } from "./engine/chains/binding.ts";
export {
  type BindingCondition,
  bindingCondition,
  conditionHolds,
  standingCondition,
  type ThingCondition,
} from "./engine/chains/binding-condition.ts";
export { bindingsOn, chainOf } from "./engine/chains/chain.ts";
export { type Circumstance, isSo } from "./engine/chains/circumstances.ts";
export { bind, moveBinding, unbind } from "./engine/chains/edit-chain.ts";
export {
  clearFlag,
  FlagChanged,
  type FlagValue,
  flagsOf,
  flagValue,
  hasFlag,
  setFlag,
} from "./engine/chains/flags.ts";
export {
  defineHandler,
  type Handler,
  type HandlerContext,
  type HandlerDefinition,
  type HandlerResult,
} from "./engine/chains/handler.ts";
export { mentions } from "./engine/chains/keywords.ts";
export { lineChoices, pickLine, pickMessage } from "./engine/chains/lines.ts";
export { runCalls } from "./engine/chains/run-calls.ts";
export { defineSection, type SectionWords } from "./engine/chains/sections.ts";
export {
  defineTrigger,
  type Trigger,
  Triggered,
  type TriggerOccasion,
} from "./engine/chains/trigger.ts";
export { tryDeed } from "./engine/commands/attempt.ts";
export {
  type Command,
  type CommandContext,
  type Conversation,
  defineCommand,
  type Guard,
  type HelpTopic,
  type Wrapper,
} from "./engine/commands/command.ts";
export { needsArgs } from "./engine/commands/guards.ts";
export { outlastRefusal } from "./engine/commands/outlast-refusal.ts";
export { firstWord, splitAt, withoutLeading } from "./engine/commands/parser.ts";
export type { Role } from "./engine/commands/roles.ts";
export { Commanding, doAs, Typed } from "./engine/commands/run-command.ts";
export { askForMore } from "./engine/commands/unfinished.ts";
export { areaIn, nameIn } from "./engine/compiler/definitions.ts";
export { filterAlike } from "./engine/core/alike.ts";
export type { Behavior } from "./engine/core/behavior.ts";
export {
  type BehaviorDefinition,
  type BehaviorType,
  defineBehavior,
  type FieldSchemas,
  type StateInput,
  type StateOf,
} from "./engine/core/behavior-type.ts";
export { Cancelled } from "./engine/core/cancelled.ts";
export { type ColouredField, inColour } from "./engine/core/colouring.ts";
export type { EventBus } from "./engine/core/event-bus.ts";
export {
  defineEvent,
  defineRequest,
  type EventType,
  type Listen,
  type PayloadOf,
  type RequestType,
  type Scope,
} from "./engine/core/events.ts";
export { defineJob, type Job, type JobContext, type JobDefinition } from "./engine/core/job.ts";
export type { Journal } from "./engine/core/journal.ts";
export type { DeepReadonly, Json, JsonObject } from "./engine/core/json.ts";
export type { LoadedThings } from "./engine/core/loaded-things.ts";
export type { Log } from "./engine/core/log.ts";
export type {
  Dialog,
  Hook,
  Outside,
  OutsideContext,
  Question,
  Route,
  RouteContext,
} from "./engine/core/outside.ts";
export { type Part, partAt, partsOf } from "./engine/core/part.ts";
export {
  canSee,
  descriptionFor,
  knowsOf,
  type Perception,
  seesAsItIs,
  visibleTo,
} from "./engine/core/perception.ts";
export type { Random } from "./engine/core/random.ts";
export { languageOf, nameFor, plainWords } from "./engine/core/readers.ts";
export { asReason, tellReason } from "./engine/core/reasons.ts";
export {
  type Collection,
  defineCollection,
  type Records,
} from "./engine/core/records.ts";
export { refuse } from "./engine/core/refusal.ts";
export { rehearse } from "./engine/core/rehearse.ts";
export {
  defineService,
  type ProvidedService,
  provide,
  type Service,
} from "./engine/core/service.ts";
export { needIfSound } from "./engine/core/set-aside.ts";
export type { RecordQuery } from "./engine/core/store.ts";
export type { Thing } from "./engine/core/thing.ts";
export {
  Adding,
  Altered,
  Destroyed,
  Moved,
  Removing,
  Ticked,
  type Transfer,
} from "./engine/core/thing-events.ts";
export { warn } from "./engine/core/warnings.ts";
export { watchForChange } from "./engine/core/watch-for-change.ts";
export type { Clock, World } from "./engine/core/world.ts";
export { attribute, numberAttribute, setAttribute } from "./engine/kinds/attributes.ts";
export { changeKind } from "./engine/kinds/change-kind.ts";
export type { Config } from "./engine/kinds/config.ts";
export { create, createApart } from "./engine/kinds/create.ts";
export { definitionsIn, nameOfKind } from "./engine/kinds/current-library.ts";
export type { Harm } from "./engine/kinds/harm.ts";
export { materialOf } from "./engine/kinds/material.ts";
export { hasProperty, setProperty } from "./engine/kinds/properties.ts";
export type * from "./engine/kinds/specs.ts";
export { hasTag, setTag } from "./engine/kinds/tags.ts";
export type { Module } from "./engine/modules/module.ts";
export type { MapMark, VerbFit } from "./engine/modules/view-types.ts";
export type { Authored, AuthoredWorld } from "./engine/schema/authored-world.ts";
export type { DefinitionType } from "./engine/schema/definition-type.ts";
export { duration, millisecondsIn } from "./engine/schema/duration.ts";
export { lengthOfTime } from "./engine/schema/lengths-of-time.ts";
export {
  asList,
  entryOf,
  kindToMake,
  kindToMakeWith,
  kindToMatch,
  oneOrMany,
  reference,
  roomReference,
  wording,
} from "./engine/schema/marks.ts";
export {
  defineEffect,
  type Effect,
  type EffectStrength,
  effectNamed,
  effectReference,
} from "./engine/stats/effect.ts";
export { type Modifier, Modifying, PRIORITY, plus, times } from "./engine/stats/modifier.ts";
export { defineStat, type Stat, statNamed, statReference } from "./engine/stats/stat.ts";
export { baseOf, explainStat, type StatExplanation, statOf } from "./engine/stats/stat-value.ts";
export { type AnnounceOptions, act, announce, Narrated } from "./engine/text/announce.ts";
export { the } from "./engine/text/the.ts";
export { withColours } from "./engine/words/colours.ts";
export { capitalized, definite, listOf, signed, thirdPerson } from "./engine/words/english.ts";
export { type Language, meantBy, smallWords } from "./engine/words/language.ts";
export type { Mentionable, Message, TextPiece } from "./engine/words/phrase.ts";
export {
  defineSentences,
  type Placeholders,
  type Sentence,
  type SentenceGroup,
} from "./engine/words/sentences.ts";
export { link, prose, series, styled, text } from "./engine/words/spans.ts";
export { refreshMarks } from "./features/atlas/marks.ts";
export { areaKeys, keysIn, kindIs, startRoom } from "./features/blueprint/current-blueprint.ts";
export { isCharacter } from "./features/characters/category.ts";
export { BalanceChanged, Currencies, type Currency } from "./features/characters/currency.ts";
export { fellowCharacters } from "./features/characters/fellows.ts";
export { findCharacter, playersInWorld } from "./features/characters/find-player.ts";
export { type Gauge, Gauges } from "./features/characters/gauges.ts";
export { handOn } from "./features/characters/hand-on.ts";
export { keepFor, keptFor } from "./features/characters/kept-for.ts";
export { NameRules, nameRuleAgainst } from "./features/characters/name-rules.ts";
export { Npc } from "./features/characters/npc.ts";
export {
  DataRequested,
  Erasing,
  Renamed,
  StaleMention,
} from "./features/characters/personal-events.ts";
export { PublicPlayer as Player } from "./features/characters/player.ts";
export { commandsOpenTo, hasRole } from "./features/characters/roles.ts";
export { entriesFor } from "./features/drafts/in-force.ts";
export {
  type ActiveEffect,
  applyEffect,
  type EffectOptions,
  EffectsChanged,
  effectsOn,
  endEffect,
  hasEffect,
} from "./features/effects/affected.ts";
export { Bonus } from "./features/effects/bonus.ts";
export { effectLabel, statLabel } from "./features/effects/labels.ts";
export { wouldAddEffect } from "./features/effects/would-add.ts";
export { distanceFromHome } from "./features/frontier/distance-from-home.ts";
export { addressOf, isGenerated } from "./features/frontier/frontier-room.ts";
export { type LandmarkSighting, landmarksNear } from "./features/frontier/landmarks-near.ts";
export { createInstance } from "./features/instances/create-instance.ts";
export { type DiscardOptions, discardInstance } from "./features/instances/discard-instance.ts";
export { endWithInstance, outlastInstance } from "./features/instances/fates.ts";
export { instanceOf, keyOfRoom, roomIn } from "./features/instances/instance.ts";
export { instancesOf } from "./features/instances/instances-of.ts";
export { contentsOfPart } from "./features/items/compartments.ts";
export { Container } from "./features/items/container.ts";
export {
  Equipped,
  forceOn,
  isWorn,
  putOn,
  slotsFor,
  takeOff,
  Wearable,
  wornBy,
} from "./features/items/equipment.ts";
export { findOpenContainer, findOpenHolder, openContents } from "./features/items/find-holder.ts";
export { handleEach } from "./features/items/handle-each.ts";
export * from "./features/items/item-events.ts";
export { spillAndDestroy } from "./features/items/item-handlers.ts";
export { toPartWith } from "./features/items/item-searches.ts";
export { Lockable } from "./features/items/lockable.ts";
export { handOver } from "./features/items/offer.ts";
export { packOf, useUp } from "./features/items/pack.ts";
export { contentsInReach } from "./features/items/storage.ts";
export { moveIntoPart } from "./features/items/stowing.ts";
export { Annotating, listThings } from "./features/items/thing-list.ts";
export { isUntouched } from "./features/items/untouched.ts";
export { wouldTake } from "./features/items/would-take.ts";
export { RoomReset } from "./features/live-update/area-reset.ts";
export { thingsWith } from "./features/look-up/things-with.ts";
export type { Determiner } from "./features/matching/determiners.ts";
export { knowsByName, playerName } from "./features/matching/find-in-world.ts";
export { findPart } from "./features/matching/find-part.ts";
export { keywordsOf } from "./features/matching/known-as.ts";
export { findAll, findMany, findOne, listedNames } from "./features/matching/matcher.ts";
export { bringToMind } from "./features/matching/mentions.ts";
export { type NounPhrase, parseCount, parsePhrase } from "./features/matching/phrase.ts";
export type { Search } from "./features/matching/search.ts";
export { carried, nearby, withinReach } from "./features/matching/searches.ts";
export { type Split, splitNames } from "./features/matching/two-names.ts";
export { Burning } from "./features/materials/burn.ts";
export { defineHarm } from "./features/materials/define-harm.ts";
export { materialLabel } from "./features/materials/describe-make.ts";
export {
  canSuffer,
  conditionsOf,
  harmOf,
  lastingHarmsOf,
  mend,
  worsen,
} from "./features/materials/harms.ts";
export { Connected } from "./features/players/connecting.ts";
export { areaByKey, roomByKey } from "./features/space/by-key.ts";
export { directionIn, directionName } from "./features/space/directions.ts";
export { draftOf, endWithDraft, outlastsDraft } from "./features/space/draft-marks.ts";
export {
  destinationOf,
  doorOf,
  Exit,
  type ExitBehavior,
  exitsOf,
  exitToward,
} from "./features/space/exit.ts";
export { exitHeading, exitName, wayIn } from "./features/space/exit-names.ts";
export { MultipleParents, share } from "./features/space/multiple-parents.ts";
export { Area, occupantsOf, Room, roomOf } from "./features/space/room.ts";
export * from "./features/space/travel-events.ts";
export { breed, createFor } from "./features/spawning/breed.ts";
export { HandedOut } from "./features/spawning/hand-out.ts";
export { Spawner } from "./features/spawning/spawner.ts";
export {
  type Channel,
  type ChannelDefinition,
  defineChannel,
  SaidOnChannel,
} from "./features/speech/channel.ts";
export { channelNamed, sayAsGuest } from "./features/speech/channel-guests.ts";
export type { GuestLine } from "./features/speech/channel-history.ts";
export { echo, relay, shutsOut } from "./features/speech/hearing.ts";
export {
  namesOfSigners,
  noteWordsRead,
  type Signature,
  shutsOutSigner,
  signature,
  signatureOf,
  type WordsRead,
} from "./features/speech/signature.ts";
export {
  type Audience,
  emote,
  maySpeak,
  Speaking,
  Spoke,
  say,
  Told,
} from "./features/speech/speech.ts";
export { exitToChange, hangDoor, leadExit, takeDownDoor } from "./features/travel/change-exits.ts";
export { type MoveOptions, move, walk } from "./features/travel/move.ts";
export { Wandering } from "./features/travel/wandering.ts";
export { ArrivesBriefly } from "./features/views/arrival-view.ts";
export { Introducing, type Introduction } from "./features/views/introduction.ts";
export { keptStatOf } from "./features/views/kept-stats.ts";
export { refreshViews } from "./features/views/live-views.ts";
export { Examined, showThing } from "./features/views/look.ts";
export { showRoom, Viewing } from "./features/views/show-room.ts";
export {
  defineGame,
  type Game,
  type GameDefinition,
  type PlayerFactory,
} from "./hosting/games/game.ts";
export type { MsspFields } from "./hosting/games/mssp-fields.ts";
export { type AuditedAct, audit } from "./staff/moderation/audit.ts";
