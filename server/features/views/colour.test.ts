import { create } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame, type TestPlayer } from "hearthwild/testing";
import { expect, test } from "vitest";

const yaml = (coals = "red") => `
area: a
start: forge
kinds:
  rose:
    is: item
    colours: true
    name: a <pink>wild rose</pink>
    presence: A <pink>wild</pink> rose <green>grows</green> here.
    description: Its <green>leaves, <red>thorns</red></green> and <b>stem</b>.
rooms:
  forge:
    colours: true
    name: <orange>The</orange> Forge
    description: The <${coals}>coals</${coals}> glow. <blue>
    contents: [rose, { kind: scenery, name: a sign, description: Write <red>so</red>. }]
    exits: { north: { to: yard, colours: true, description: <blue>Sky.</blue> } }
  yard: { name: Yard }
`;

/** What a line shows, with each styled span as [style:words]. */
async function shown(player: TestPlayer, line: string): Promise<string> {
  const from = player.events.length;
  await player.type(line);
  return player.events
    .slice(from)
    .flatMap((event) => (event.type === "text" ? [...event.spans, "\n"] : []))
    .map((span) => (typeof span === "string" ? span : `[${span.style}:${span.text}]`))
    .join("");
}

test("authors' colours are shown, while names, matching and other events stay plain", async () => {
  const game = await startTestGame({ game: basic, yaml: yaml() });
  const ada = await game.join("Ada");
  const room = await shown(ada, "look");
  expect(room).toContain("[title:][orange:The][title: Forge]\nThe [red:coals] glow. <blue>\n");
  expect(room).toContain("A [pink:wild][undefined: rose] [green:grows] here.");
  expect(ada.last("room")).toMatchObject({ name: "The Forge" });
  expect(await shown(ada, "look north")).toContain("[blue:Sky.]");
  expect(await shown(ada, "look wild rose")).toContain(
    "[strong:A ][pink:wild rose]\nIts [green:leaves, ][red:thorns] and <b>stem</b>.",
  );
  expect(await shown(ada, "get rose")).toMatch(/\[pink:(a|the) wild rose\]/);
  expect(await ada.type("look sign")).toContain("Write <red>so</red>.");

  await game.reload(yaml("cyan"));
  expect(await shown(ada, "look")).toContain("[cyan:coals]");
});

test("words that play gives to a coloured kind are never read for tags", async () => {
  const game = await startTestGame({ game: basic, yaml: yaml() });
  const ada = await game.join("Ada");
  await game.turn(() => {
    create("a/rose", ada.thing, { name: "a <red>tulip</red>" }).description = "<red>Mine</red>";
  });
  expect(await shown(ada, "look tulip")).toContain("[strong:A <red>tulip</red>]\n<red>Mine</red>");
});
