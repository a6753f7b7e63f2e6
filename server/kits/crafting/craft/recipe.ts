import {
  type DefinitionType,
  kindToMake,
  reference,
  standingCondition,
  wording,
  z,
} from "hearthwild";
import { needWith, toolsSchema } from "../common/need.ts";

const MOST = 100;
export const PLACEHOLDER = /\{([^{}]*)\}/g;

const ingredient = needWith({
  count: z.int().min(1).max(MOST).default(1).describe("How many are used up"),
  part: z
    .string()
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{N}_.-]*(\/[\p{L}\p{N}][\p{L}\p{N}_.-]*){0,7}$/u,
      "Write a part's key, or a path such as head/edge",
    )
    .optional()
    .describe("The part of the product that takes its material"),
});

const schema = z
  .strictObject({
    makes: kindToMake.describe("The kind of the product"),
    count: z.int().min(1).max(MOST).default(1).describe("How many it makes"),
    ingredients: z
      .record(z.string(), ingredient)
      .describe("What is used up, under keys of your choice"),
    tools: toolsSchema,
    madeOf: z.string().optional().describe("The ingredient whose material the whole product takes"),
    name: z
      .string()
      .min(1)
      .max(200)
      .optional()
      .describe("The product's name, in which {KEY} stands for the material of that ingredient"),
    sums: z
      .array(reference("attribute"))
      .default([])
      .describe("Attributes, such as weight, in which the ingredients add to the product's own"),
    mends: z
      .boolean()
      .default(false)
      .describe(
        "The product is sound even if its ingredients are rusty or charred, as in smelting",
      ),
    hint: wording(1000).optional().describe("What `recipes NAME` says of it"),
    text: wording(1000).optional().describe("What the crafter reads of the work"),
    if: standingCondition.optional().describe("Who knows it, and where and when it can be made"),
  })
  .refine(
    ({ ingredients = {} }) => Object.keys(ingredients).length > 0,
    "Give it at least one of `ingredients`",
  )
  .refine(
    ({ ingredients = {}, madeOf }) => madeOf === undefined || Object.hasOwn(ingredients, madeOf),
    "`madeOf` must be the key of one of its `ingredients`",
  )
  .refine(
    ({ ingredients = {}, name = "" }) =>
      [...name.matchAll(PLACEHOLDER)].every(([, key = ""]) => Object.hasOwn(ingredients, key)),
    "Each word in braces in `name` must be the key of one of its `ingredients`",
  )
  .refine(
    ({ count = 1, sums = [] }) => count === 1 || sums.length === 0,
    "`sums` would count the ingredients once for each product. Remove it, or the `count`",
  );

export type Recipe = z.output<typeof schema>;
export type Ingredient = z.output<typeof ingredient>;

export const Recipes: DefinitionType<Recipe> = { name: "recipe", section: "recipes", schema };
