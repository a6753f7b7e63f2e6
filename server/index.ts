// The public API of the engine. Every export is a promise, so a game gets what it needs and no more.

export {
  type Direction,
  parseDirection,
  type Span,
  type Style,
} from "hearthwild/protocol";
export { z } from "zod";
export { startRoom } from "./engine/authoring/blueprint.ts";
export { draftOf, endWithDraft, outlastsDraft } from "./engine/authoring/draft-marks.ts";
export {
  type Command,
  type CommandContext,
  defineCommand,
  type Guard,
  type HelpTopic,
} from "./engine/commands/command.ts";
export { needsArgs } from "./engine/commands/guards.ts";
export { findAll, findMany, findOne, type Search } from "./engine/commands/matcher.ts";
export { firstWord, splitAt } from "./engine/commands/parser.ts";
export { parseCount, parsePhrase } from "./engine/commands/phrase.ts";
export { Commanding } from "./engine/commands/run-command.ts";
export { carried, nearby, withinReach } from "./engine/commands/searches.ts";
export { filterAlike } from "./engine/core/alike.ts";
export type { Behavior } from "./engine/core/behavior.ts";
export { type BehaviorType, defineBehavior } from "./engine/core/behavior-type.ts";
export {
  defineEvent,
  defineRequest,
  type EventType,
  type Listen,
  type PayloadOf,
  type RequestType,
  type Scope,
} from "./engine/core/events.ts";
export type { Dialog, Outside, Question } from "./engine/core/outside.ts";
export type { Random } from "./engine/core/random.ts";
export {
  type Collection,
  defineGameCollection as defineCollection,
} from "./engine/core/records.ts";
export { refuse } from "./engine/core/refusal.ts";
export { defineService, provide, type Service } from "./engine/core/service.ts";
export type { Message } from "./engine/core/session.ts";
export { needIfSound } from "./engine/core/set-aside.ts";
export type { Thing } from "./engine/core/thing.ts";
export { Adding, Altered, Destroyed, Moved, Removing, Ticked } from "./engine/core/thing-events.ts";
export type { World } from "./engine/core/world.ts";
export { attempt } from "./engine/items/attempt.ts";
export { findOpenContainer } from "./engine/items/carrying-commands.ts";
export { Container } from "./engine/items/container.ts";
export { Equipped, isWorn, putOn, takeOff, Wearable, wornBy } from "./engine/items/equipment.ts";
export { handleEach } from "./engine/items/handle-each.ts";
export {
  Dropped,
  Offered,
  Opened,
  Received,
  Taken,
  Unworn,
  Used,
  Wearing,
  Worn,
} from "./engine/items/item-events.ts";
export { Lockable } from "./engine/items/lockable.ts";
export { handOver } from "./engine/items/offer.ts";
export { attribute, numberAttribute, setAttribute } from "./engine/kinds/attributes.ts";
export type { Config } from "./engine/kinds/config.ts";
export { create } from "./engine/kinds/create.ts";
export { definitionsIn } from "./engine/kinds/current-library.ts";
export { materialOf } from "./engine/kinds/material.ts";
export { type Part, partAt, partsOf } from "./engine/kinds/part.ts";
export { hasProperty, setProperty } from "./engine/kinds/properties.ts";
export type { KindSpec, ThingOptions, TraitSpec } from "./engine/kinds/specs.ts";
export { hasTag, setTag } from "./engine/kinds/tags.ts";
export { audit } from "./engine/moderation/audit.ts";
export type { DefinitionType, Module } from "./engine/module.ts";
export { breed } from "./engine/offspring/breed.ts";
export { playersInWorld } from "./engine/players/find-player.ts";
export { Npc } from "./engine/players/npc.ts";
export { PublicPlayer as Player, type Role } from "./engine/players/player.ts";
export { Connected } from "./engine/players/presence.ts";
export { hasRole } from "./engine/players/roles.ts";
export {
  duration,
  kindToMake,
  kindToMatch,
  millisecondsIn,
  roomReference,
} from "./engine/schema/marks.ts";
export { destinationOf, Exit, exitsOf } from "./engine/space/exit.ts";
export { move, walk } from "./engine/space/move.ts";
export { MultipleParents, share } from "./engine/space/multiple-parents.ts";
export { Area, occupantsOf, Room, roomOf } from "./engine/space/room.ts";
export { Spawner } from "./engine/space/spawner.ts";
export { Arrived, Leaving, Passing } from "./engine/space/travel-events.ts";
export { Wandering } from "./engine/space/wandering.ts";
export { type Channel, defineChannel } from "./engine/speech/channel.ts";
export { emote, maySpeak, Speaking, Spoke, say } from "./engine/speech/speech.ts";
export { Burning } from "./engine/standard/burn.ts";
export {
  applyEffect,
  EffectsChanged,
  effectsOn,
  endEffect,
  hasEffect,
} from "./engine/stats/affected.ts";
export { Bonus } from "./engine/stats/bonus.ts";
export { defineEffect, type Effect, effectReference } from "./engine/stats/effect.ts";
export {
  type Modifier,
  Modifying,
  PRIORITY,
  plus,
  times,
} from "./engine/stats/modifier.ts";
export { defineStat, type Stat, statReference } from "./engine/stats/stat.ts";
export { baseOf, explainStat, statOf } from "./engine/stats/stat-value.ts";
export { act, announce } from "./engine/text/announce.ts";
export {
  capitalized,
  definite,
  joined,
  listOf,
  signed,
  thirdPerson,
} from "./engine/text/english.ts";
export { link, prose, styled, type TextPiece, text, the } from "./engine/text/text.ts";
export type { Binding } from "./engine/triggers/binding.ts";
export { bind, chainOf, unbind } from "./engine/triggers/chain.ts";
export { clearFlag, flagsOf, flagValue, hasFlag, setFlag } from "./engine/triggers/flags.ts";
export { defineHandler, type Handler, type HandlerContext } from "./engine/triggers/handler.ts";
export { mentions } from "./engine/triggers/keywords.ts";
export { lineChoices, pickLine } from "./engine/triggers/lines.ts";
export { defineTrigger, type Trigger } from "./engine/triggers/trigger.ts";
export { Examined } from "./engine/views/look.ts";
export { listThings } from "./engine/views/thing-list.ts";
export { defineGame, type Game, type PlayerFactory } from "./hosting/game.ts";
