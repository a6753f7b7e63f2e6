import fc from "fast-check";
import { clientMessage } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { readFrame } from "./read-frame.ts";

const read = (text: string) => readFrame(Buffer.from(text), false, 1000);

test.each([
  ["look", /not JSON/],
  ["", /not JSON/],
  ["null", /expected object/],
  ['[{"type":"command","text":"look"}]', /expected object, received array/],
  ['{"type":"dance"}', /"type".*command.*resume.*resize/],
  ['{"type":"command"}', /"text".*expected string/],
  ['{"type":"command","text":"look","id":{}}', /"id" must be a number or a short string/],
  ['{"type":"resize","columns":0,"rows":30}', /"columns"/],
])("%s is refused with its cause", (frame, cause) => {
  expect(read(frame)).toEqual({ code: "bad_frame", message: expect.stringMatching(cause) });
});

test("a refusal keeps the id, and never quotes the frame", () => {
  const refusal = read('{"type":"hunter2","text":["hunter2"],"id":0}');
  expect(refusal).toMatchObject({ code: "bad_frame", id: 0 });
  expect(JSON.stringify(refusal)).not.toContain("hunter2");
});

test("a client cannot pass its own fields off as a refusal", () => {
  expect(read('{"type":"command","text":"look","code":"x"}')).toEqual({
    type: "command",
    text: "look",
  });
});

test("any frame gives a valid message or a refusal", () => {
  const nearMiss = fc.record(
    {
      type: fc.constantFrom("command", "resume", "resize"),
      text: fc.jsonValue(),
      id: fc.jsonValue(),
    },
    { requiredKeys: ["type"] },
  );
  const frames = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    nearMiss.map((value) => JSON.stringify(value)),
  );
  fc.assert(
    fc.property(frames, (frame) => {
      const result = read(frame);
      if ("code" in result) expect(["bad_frame", "frame_too_large"]).toContain(result.code);
      else expect(clientMessage.parse(result)).toEqual(result);
    }),
    { seed: 2, numRuns: 500 },
  );
});
