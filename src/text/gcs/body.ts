import { maxBy, uniq } from "es-toolkit";
import { Item } from "../../rules/rulesets/gurps/figures.ts";
import { type Location, LOCATIONS, SKULL_DR } from "../../rules/rulesets/gurps/tables.ts";
import { parse } from "../../rules/schema.ts";
import type { Reading } from "./explosives.ts";
import { nameFrom, type Sheet } from "./file.ts";

/** No blast or fragment strikes these. */
const NEVER_HIT = ["eye", "eyes", "vitals"];

/** What some body plans have in place of these locations. */
const OTHER_IDS: Partial<Record<Location, string>> = { torso: "chest", groin: "abdomen" };

const lettersOf = (id: string): string => id.toLowerCase().replaceAll(/[^a-z]/g, "");

/** The DR that a creature has all over, and the armour that makes up the rest at each location. */
export function protectionOf({ settings }: Sheet, reading: Reading): { dr: number; armor: Item[] } {
  const { name = "", locations = [] } = settings.body_type ?? settings.hit_locations ?? {};
  const drOf = (place: (typeof locations)[number] | undefined): number => Math.round(place?.calc.dr.all ?? 0);
  const typed = uniq(locations.flatMap(({ calc }) => Object.keys(calc.dr).filter((type) => type !== "all")));
  if (typed.length) reading.remark("typedDr", { types: nameFrom(typed.join(", ")) });

  const withId = (wanted: string) => locations.filter(({ id }) => lettersOf(id) === lettersOf(wanted));
  const places = LOCATIONS.map((location) => {
    // GCS's own plans give both arms one id, and both legs another, and list the right one first.
    const paired = withId(location.replace(/.*-/, ""))[location.startsWith("left") ? 1 : 0];
    return withId(location)[0] ?? paired ?? withId(OTHER_IDS[location] ?? location)[0];
  });
  if (places.includes(undefined)) {
    const torso = places[LOCATIONS.indexOf("torso")] ?? maxBy(locations, ({ slots }) => slots ?? 0);
    const dr = Math.max(0, drOf(torso));
    reading.remark(torso ? "otherBody" : "noBody", { body: nameFrom(name), dr });
    return { dr, armor: [] };
  }
  const extra = locations.filter((place) => !places.includes(place) && !NEVER_HIT.includes(lettersOf(place.id)));
  if (extra.length) reading.remark("otherLocations", { locations: nameFrom(extra.map(({ id }) => id).join(", ")) });

  const all = places.map((place, at) => Math.max(0, drOf(place) - (LOCATIONS[at] === "skull" ? SKULL_DR : 0)));
  const least = Math.min(...all);
  const armor = uniq(all.filter((dr) => dr > least)).map((total) => {
    const covered = LOCATIONS.filter((_, at) => all[at] === total);
    const dr = total - least;
    const title = reading.localizer.say("Gcs.armor", { dr });
    return parse(Item, { type: "armor", name: title, dr, locations: covered, source: reading.source });
  });
  return { dr: least, armor };
}
