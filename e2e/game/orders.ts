import {
  Connected,
  defineCollection,
  defineCommand,
  link,
  type Module,
  type Thing,
} from "hearthwild";

const WICKS = 4;
const Orders = defineCollection<{ customer: string; dipped: number }>("orders");

function showOrder(player: Thing): void {
  const order = player.world.records(Orders).get(player.id);
  if (!order || order.dipped >= WICKS) {
    if (order) player.send({ type: "pane", id: "orders", remove: true });
    return;
  }
  const rows = [
    { label: ["For"], value: [order.customer] },
    { label: ["Wicks"], value: order.dipped, max: WICKS },
    ["Now ", link("dip")],
  ];
  player.send({ type: "pane", id: "orders", title: ["Orders"], rows });
}

const order = defineCommand({
  name: "order",
  help: "Takes an order from that customer, and shows it in a pane.",
  run({ actor, world, args }) {
    world.records(Orders).set(actor.id, { customer: args, dipped: 0 });
    actor.tell("You take an order.");
    showOrder(actor);
  },
});

const dip = defineCommand({
  name: "dip",
  help: "Dips one wick of the order.",
  run({ actor, world }) {
    const open = world.records(Orders).get(actor.id);
    if (open) world.records(Orders).set(actor.id, { ...open, dipped: open.dipped + 1 });
    showOrder(actor);
  },
});

export const orders: Module = {
  commands: [order, dip],
  listen: (on) => on(Connected, ({ player }) => showOrder(player)),
};
