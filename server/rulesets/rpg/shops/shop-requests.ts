import { defineRequest, type Thing } from "hearthwild";

/** Asks a keeper whether it will deal with a customer now. If not, they read the reason. */
export const ServingCustomer = defineRequest<{ readonly keeper: Thing; readonly customer: Thing }>(
  "serving-customer",
);

/** Asks a keeper whether it wants an item of a kind that it buys. A listener must change nothing. */
export const Appraising = defineRequest<{ readonly keeper: Thing; readonly item: Thing }>(
  "appraising",
);
