import { defineSection, entryOf, lineChoices, standingCondition, wording, z } from "hearthwild";

/** Each can be answered with one digit. */
export const MOST_CHOICES = 9;

export const Conversations = defineSection({
  name: "conversation",
  section: "conversations",
  isForBuilders: true,
  schema({ call }) {
    const calls = z.array(call).optional();
    const choice = z.strictObject({
      say: wording(200).describe("What the player says"),
      if: standingCondition.optional().describe("It is offered only if this holds"),
      do: calls.describe("Calls to make, all or none, when it is chosen"),
      to: entryOf("nodes")
        .optional()
        .describe("The node that it leads to. Without this, the talk ends"),
    });
    const node = z.strictObject({
      text: lineChoices.optional(),
      do: calls.describe("Calls to make each time that the talk comes here"),
      choices: z.array(choice).max(MOST_CHOICES, "A node may have nine choices at most").optional(),
      back: entryOf("nodes").optional().describe("Offer the choices of this node, after its own"),
    });
    return z
      .strictObject({ nodes: z.record(z.string(), node).describe("By name. It opens at `start`") })
      .superRefine(({ nodes }, context) => {
        const fault = (message: string, ...path: (string | number)[]): void =>
          context.addIssue({ code: "custom", message, path: ["nodes", ...path] });
        const lacks = (name?: string): boolean => name !== undefined && !Object.hasOwn(nodes, name);
        const cure = `The nodes are ${Object.keys(nodes).join(", ")}.`;
        if (lacks("start")) fault('A conversation opens at the node "start". Add it.');
        for (const [name, { choices = [], back }] of Object.entries(nodes)) {
          if (lacks(back))
            fault(`"${name}" goes back to "${back}", which is no node. ${cure}`, name, "back");
          for (const [index, { say, to }] of choices.entries()) {
            const message = `The choice "${say}" in "${name}" leads to "${to}", which is no node. ${cure}`;
            if (lacks(to)) fault(message, name, "choices", index, "to");
          }
        }
      });
  },
});

export type Node = z.infer<typeof Conversations.schema>["nodes"][string];
export type Choice = NonNullable<Node["choices"]>[number];
