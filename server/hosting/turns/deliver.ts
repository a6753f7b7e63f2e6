import type { Log } from "../../engine/core/log.ts";
import type { Delivery } from "../../engine/core/outbox.ts";
import type { Envelope, ISession } from "../../engine/core/session.ts";

/** Sends each session its share as one frame. A `bye` goes last, and closes the connection. */
export function deliver(deliveries: readonly Delivery[], log: Log): void {
  const batches = new Map<ISession, Envelope[]>();
  const farewells = new Map<ISession, Envelope>();
  for (const { session, envelope } of deliveries) {
    if (!batches.has(session)) batches.set(session, []);
    if (envelope.event.type === "bye") farewells.set(session, envelope);
    else batches.get(session)?.push(envelope);
  }
  for (const [session, batch] of batches) {
    const farewell = farewells.get(session);
    try {
      session.send(farewell ? [...batch, farewell] : batch);
      if (farewell) session.disconnect();
    } catch (err) {
      // Its player would otherwise play on, having missed what this frame told them.
      log.error(
        { err, session: session.id },
        "A frame could not be sent, so its session was closed",
      );
      session.disconnect();
    }
  }
}
