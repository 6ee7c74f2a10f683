/** Each event has a string under `Event` in English. `test/lang/strings.test.ts` then asks for the Russian. */
import type devices from "../../lang/en/devices.json";
import type fortDole from "../../lang/en/fort-dole.json";
import type gurps from "../../lang/en/gurps.json";
import type files from "../../lang/en/index.ts";
import type classic from "../../lang/en/mazeworld-classic.json";
import type missions from "../../lang/en/missions.json";
import type panel from "../../lang/en/panel.json";
import type preparing from "../../lang/en/preparing.json";
import type traps from "../../lang/en/traps.json";
import type { Event as FortDoleEvent } from "../../src/rules/rulesets/fort-dole/events.ts";
import type { Event as GurpsEvent } from "../../src/rules/rulesets/gurps/events.ts";
import type { Event as MazeWorldEvent } from "../../src/rules/rulesets/mazeworld/events.ts";

/** If some of a field's values each pick a string, the values that have none. */
type ValuesWithout<Value, Strings> = string extends Value
  ? never
  : [Extract<Value, keyof Strings>] extends [never]
    ? never
    : Exclude<Value & string, keyof Strings>;

/** The keys that events lack: `<type>`, or `<type>.<value>` where one of these fields picks among several strings. */
type Missing<Event, Strings, Picking> = Event extends { type: infer Type extends string }
  ? Type extends keyof Strings
    ? `${Type}.${ValuesWithout<Event[Picking & keyof Event], Strings[Type]>}`
    : Type
  : never;

declare function needsString<_Key extends never>(): void;

type FortDoleStrings = (typeof fortDole.MW)["fort-dole"]["Event"] &
  (typeof panel.MW)["fort-dole"]["Event"] &
  (typeof traps.MW)["fort-dole"]["Event"] &
  (typeof missions.MW)["fort-dole"]["Event"] &
  typeof panel.MW.Event;
/** The strings of every file that has some for MazeWorld, as one type. */
type Merged<Each> = (Each extends { mazeworld: { Event: infer Strings } } ? (each: Strings) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type MazeWorldStrings = Merged<(typeof files)[number]["MW"]> &
  typeof panel.MW.Event &
  (typeof classic.MW)["mazeworld-classic"]["Event"];
type GurpsStrings = typeof gurps.MW.gurps.Event & typeof preparing.MW.gurps.Event & typeof devices.MW.gurps.Event;

needsString<Missing<MazeWorldEvent, MazeWorldStrings, "deed" | "why" | "verdict" | "failure" | "winner">>();
needsString<Missing<FortDoleEvent, FortDoleStrings, "kind">>();
needsString<Missing<GurpsEvent, GurpsStrings, "why" | "state" | "deed" | "verdict" | "what">>();

// @ts-expect-error This event has no string.
needsString<Missing<{ type: "sings" }, GurpsStrings, never>>();
// @ts-expect-error One of its deeds has none.
needsString<Missing<{ type: "deed"; deed: "dodge" | "sing" }, { deed: { dodge: string } }, "deed">>();
