import { describe, expect, it } from "vitest";
import { COMMAND, node, scratch } from "../support/command.ts";
import { sampled } from "../support/matrix.ts";
import { CASTS, HERO, ROOM } from "./cast.ts";
import { startOf } from "./encounters.ts";

const MOST_MB = 256;
const MOST_SECONDS = 5;
/** Has the command report its peak memory and its processor time, which a busy machine does not stretch. */
const MEASURE = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

function expectRefused(content, cause, command = "run", ...options) {
  const { status, stdout, stderr } = node(
    ["--import", MEASURE, COMMAND, command, "file", ...options],
    scratch({ file: content }),
  );
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(status).toBe(2);
  const { maxRSS, userCPUTime } = JSON.parse(stdout);
  expect(maxRSS / 1024).toBeLessThan(MOST_MB);
  expect(userCPUTime / 1e6).toBeLessThan(MOST_SECONDS);
}

const NEARLY_ALL = 8 * 2 ** 20 - 1000;
const filled = (unit) => unit.repeat(NEARLY_ALL / unit.length);
const nested = (open, close, depth) => `{"house":${open.repeat(depth)}1${close.repeat(depth)}}`;
const keys = (count, value) => Array.from({ length: count }, (_, index) => `"c${index}":${value}`).join();

it.each([
  ["an empty file", "", /is empty/],
  ["a truncated file", '{"creatures": {"a": {"side"', /JSON/],
  ["a file over the limit", " ".repeat(9 * 2 ** 20), /8 MB/],
  ["lists nested four million deep", nested("[", "]", 4e6), /400,?000 values/],
  ["millions of empty steps", `{"creatures":{},"steps":[${filled("{},")}{}]}`, /400,?000 values/],
  ["lists nested as deep as the limit lets them", nested("[", "]", 390_000), /house/],
  ["objects nested as deep as the limit lets them", nested('{"a":', "}", 390_000), /house\.a.*no such field/],
  ["190,000 steps", `{"creatures":{},"steps":[${"{},".repeat(190_000)}{}]}`, /too long/],
  ["130,000 creatures", `{"creatures":{${keys(130_000, '{"side":1}')}}}`, /too many/],
  ["380,000 faults", `{"creatures":{${keys(190, `{"fireRetardant":[${"0,".repeat(1999)}0]}`)}}}`, /creatures/],
])("refuses %s quickly, in little memory", (_, content, cause) => expectRefused(content, cause));

it.each([
  ["millions of rows", `name,type\n${filled("a\n")}`, /20,?000 rows/],
  ["millions of columns", `name,type\n${filled(",")}x`, /too much/],
  ["a million rows", `name,type\n${"a\n".repeat(1.4e6)}`, /20,?000 rows/],
  ["a million columns", `name,type\n${",".repeat(1.4e6)}x`, /no heading/],
  ["a million stray cells", `name,type\n${"x,".repeat(1.4e6)}x`, /no heading/],
  ["a million carriage returns", `name,type${"\r".repeat(1.4e6)}x`, /20,?000 rows/],
  ["a quotation that never ends", `name,type\n"${filled("a")}`, /quotation mark/],
])("refuses a spreadsheet of %s quickly, in little memory", (_, content, cause) =>
  expectRefused(content, cause, "items"),
);

describe.each(CASTS)("a scenario of $id", (cast) => {
  const { rules } = cast;
  const base = rules.scenario.write(startOf(cast), ROOM);
  const grenade = Object.keys(base.items).find(
    (id) => base.items[id].name === startOf(cast).creatures[HERO].items[cast.grenadeId].name,
  );
  const withStep = (step, more = {}) =>
    JSON.stringify({
      ...base,
      rules: rules.id,
      steps: [{ do: "throw", by: "hero", with: grenade, at: "foe-2", ...step }],
      ...more,
    });

  const steps = [
    ["a misspelt field", { modifer: 1 }, /modifer.*no such field/s],
    ["a roll that the dice cannot give", { dice: { attack: 99 } }, /cannot give 99/],
    ["an unknown name", { at: "nobody" }, /named “nobody”/],
  ];
  // In the sample, the rule sets take turns with the bad steps.
  it.each(sampled(steps, (_, index) => index === CASTS.indexOf(cast) % steps.length))(
    "is refused for %s",
    (_, step, cause) => expectRefused(withStep(step), cause),
  );

  it("is refused for 999999d999999", () => {
    const items = { ...base.items, [grenade]: { ...base.items[grenade], [cast.rolled]: "999999d999999" } };
    expectRefused(withStep({}, { items }), new RegExp(`${cast.rolled}.*999999`, "s"));
  });
});
