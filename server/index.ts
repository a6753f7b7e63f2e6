// The public API of the engine. Every export is a promise, so a game gets what it needs and no more.

export {
  type Direction,
  parseDirection,
  type Span,
  type Style,
} from "hearthwild/protocol";
export { z } from "zod";
export { attempt } from "./engine/commands/attempt.ts";
export {
  type Command,
  type CommandContext,
  defineCommand,
  type Guard,
  type HelpTopic,
} from "./engine/commands/command.ts";
export { needsArgs } from "./engine/commands/guards.ts";
export { firstWord, splitAt } from "./engine/commands/parser.ts";
export type { Role } from "./engine/commands/roles.ts";
export { Commanding } from "./engine/commands/run-command.ts";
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
export { attribute, numberAttribute, setAttribute } from "./engine/kinds/attributes.ts";
export type { Config } from "./engine/kinds/config.ts";
export { create } from "./engine/kinds/create.ts";
export { definitionsIn } from "./engine/kinds/current-library.ts";
export { materialOf } from "./engine/kinds/material.ts";
export { type Part, partAt, partsOf } from "./engine/kinds/part.ts";
export { hasProperty, setProperty } from "./engine/kinds/properties.ts";
export type { KindSpec, ThingOptions, TraitSpec } from "./engine/kinds/specs.ts";
export { hasTag, setTag } from "./engine/kinds/tags.ts";
export type { Module } from "./engine/modules/module.ts";
export type { DefinitionType } from "./engine/schema/definition-type.ts";
export { duration, millisecondsIn } from "./engine/schema/duration.ts";
export { kindToMake, kindToMatch, roomReference } from "./engine/schema/marks.ts";
export { defineEffect, type Effect, effectNamed, effectReference } from "./engine/stats/effect.ts";
export {
  type Modifier,
  Modifying,
  PRIORITY,
  plus,
  times,
} from "./engine/stats/modifier.ts";
export { defineStat, type Stat, statNamed, statReference } from "./engine/stats/stat.ts";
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
export { bind, bindingsOn, chainOf, unbind } from "./engine/triggers/chain.ts";
export { clearFlag, flagsOf, flagValue, hasFlag, setFlag } from "./engine/triggers/flags.ts";
export { defineHandler, type Handler, type HandlerContext } from "./engine/triggers/handler.ts";
export { mentions } from "./engine/triggers/keywords.ts";
export { lineChoices, pickLine } from "./engine/triggers/lines.ts";
export { defineTrigger, type Trigger } from "./engine/triggers/trigger.ts";
export { startRoom } from "./features/blueprint/blueprint.ts";
export { playersInWorld } from "./features/characters/find-player.ts";
export { Npc } from "./features/characters/npc.ts";
export { PublicPlayer as Player } from "./features/characters/player.ts";
export { hasRole } from "./features/characters/roles.ts";
export {
  applyEffect,
  EffectsChanged,
  effectsOn,
  endEffect,
  hasEffect,
} from "./features/effects/affected.ts";
export { Bonus } from "./features/effects/bonus.ts";
export { findOpenContainer } from "./features/items/carrying-commands.ts";
export { Container } from "./features/items/container.ts";
export { Equipped, isWorn, putOn, takeOff, Wearable, wornBy } from "./features/items/equipment.ts";
export { handleEach } from "./features/items/handle-each.ts";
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
} from "./features/items/item-events.ts";
export { Lockable } from "./features/items/lockable.ts";
export { handOver } from "./features/items/offer.ts";
export { listThings } from "./features/items/thing-list.ts";
export { findAll, findMany, findOne, type Search } from "./features/matching/matcher.ts";
export { parseCount, parsePhrase } from "./features/matching/phrase.ts";
export { carried, nearby, withinReach } from "./features/matching/searches.ts";
export { Burning } from "./features/materials/burn.ts";
export { Connected } from "./features/players/connecting.ts";
export { draftOf, endWithDraft, outlastsDraft } from "./features/space/draft-marks.ts";
export { destinationOf, Exit, exitsOf } from "./features/space/exit.ts";
export { MultipleParents, share } from "./features/space/multiple-parents.ts";
export { Area, occupantsOf, Room, roomOf } from "./features/space/room.ts";
export { Arrived, Leaving, Passing } from "./features/space/travel-events.ts";
export { breed } from "./features/spawning/breed.ts";
export { Spawner } from "./features/spawning/spawner.ts";
export { type Channel, defineChannel } from "./features/speech/channel.ts";
export { emote, maySpeak, Speaking, Spoke, say } from "./features/speech/speech.ts";
export { move, walk } from "./features/travel/move.ts";
export { Wandering } from "./features/travel/wandering.ts";
export { Examined } from "./features/views/look.ts";
export { defineGame, type Game, type PlayerFactory } from "./hosting/games/game.ts";
export { audit } from "./staff/moderation/audit.ts";
