import { compact, minBy } from "es-toolkit";
import type { Reading } from "../../../referee/reading/encounter.ts";
import { roomId } from "../../../referee/reading/rooms.ts";
import { ARMS_REACH, yardsTo } from "../../../rules/rulesets/gurps/acting.ts";
import { controls, DEFUSING_ACTIONS, needsDefusing, struckBy } from "../../../rules/rulesets/gurps/charges.ts";
import { type Circumstances, damageOf } from "../../../rules/rulesets/gurps/explosion.ts";
import type { Charge, Encounter } from "../../../rules/rulesets/gurps/figures.ts";
import type { Explosion } from "../../../rules/rulesets/gurps/reach.ts";
import { Refusal } from "../../../rules/reason.ts";
import { toTenths } from "../../../rules/scale.ts";
import { own } from "../../../rules/schema.ts";
import { answering, laidIn } from "../../../rules/shared/devices.ts";
import { cornerOf, distance, levelAt, moved } from "../../../rules/shared/map.ts";
import type { View } from "../../../rules/view.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { roomIn } from "../../actions/fields.ts";
import { offsetOf } from "../../actions/points.ts";
import { Pen } from "../../canvas/pen.ts";
import { countdownText, deviceMarkers, type ShownDevice } from "../../devices.ts";
import type { Marker } from "../../rule-set-ui.ts";
import type { Form } from "../../forms/form.ts";
import { type Situation, markersOf } from "./aim.ts";

export const canFire = ({ by, creature }: Situation, charge: Charge): boolean =>
  !!creature && controls({ id: by, creature }, charge);

export const mustDefuse = ({ by, creature }: Situation, charge: Charge): boolean =>
  !!creature && needsDefusing({ id: by, creature }, charge);

export const isAtHand = ({ creature }: Situation, { position }: Charge): boolean =>
  !!creature && yardsTo(creature, position) <= ARMS_REACH;

/** The planted charges on the scene that this user knows of. */
export const chargesIn = ({ encounter, room }: Pick<Situation, "encounter" | "room">): [id: string, charge: Charge][] =>
  Object.entries(own(encounter.rooms, room)?.charges ?? {});

/** Those of them that answer to a detonator's channel. */
export const chargesOn = (here: Situation, channel: string): [id: string, charge: Charge][] =>
  answering(laidIn(here.room, roomIn(here)?.charges ?? {}), channel).map(({ id, device }) => [id, device]);

/** How many seconds pass outside combat until the first fuse that this user knows of burns out, and whose it is. */
export function nextFuse(here: Situation): { seconds: number; id: string; name: string } | undefined {
  const burning = chargesIn(here).flatMap(([id, { timer, item }]) =>
    timer === null ? [] : { seconds: Math.max(1, timer), id, name: item.name },
  );
  return minBy(burning, ({ seconds }) => seconds);
}

type Knowing = Pick<Situation, "encounter" | "view" | "localizer">;

/** Who can set it off is named to those who may read that creature's sheet. */
function triggerText({ encounter, view, localizer }: Knowing, charge: Charge): string {
  if (charge.safe) return localizer.say("Device.defused");
  if (charge.timer !== null) return countdownText(localizer, charge.timer);
  const [, holder] =
    Object.entries(encounter.creatures).find(
      ([id, creature]) => view.observes(id) && controls({ id, creature }, charge),
    ) ?? [];
  return holder ? localizer.say("Device.heldBy", { name: holder.name }) : localizer.say("Device.command");
}

/** A charge with its countdown, or whatever else it waits for. */
export function shownCharge(here: Knowing, charge: Charge): ShownDevice {
  const { localizer } = here;
  const { item, safe, hidden, defusing } = charge;
  const words = [
    triggerText(here, charge),
    defusing > 0 && localizer.say("Device.defusing", { done: defusing, needed: DEFUSING_ACTIONS }),
    hidden && localizer.say("Device.hidden"),
  ];
  return { name: item.name, status: compact(words).join(" · "), live: !safe, hidden };
}

export function chargeLabel(here: Situation, { item, position }: Charge, name = item.name): string {
  const { localizer } = here;
  const room = roomIn(here);
  const label = localizer.say("Dialog.charge", {
    item: name,
    ...offsetOf(position, toTenths, cornerOf(room)),
  });
  const levels = room?.levels ?? {};
  const level = Object.keys(levels).length > 1 ? own(levels, levelAt(room, position)) : undefined;
  return level ? localizer.say("Dialog.onLevel", { label, level: level.name }) : label;
}

/** The explosion of a planted charge, if it is still there. */
export function explosionOf(
  here: Situation,
  id: string | undefined,
  circumstances: Circumstances,
): Explosion | undefined {
  const { encounter, room } = here;
  const charge = own(own(encounter.rooms, room)?.charges ?? {}, id);
  if (!charge) return undefined;
  const damage = damageOf(charge.item.damage, circumstances, encounter.house);
  return { damage, room, centre: charge.position, struck: struckBy(encounter, room, charge), airburst: false };
}

/** Asks for one of the charges that pass a test. The map shows its reach, and a click there picks the nearest. */
export function askCharge(form: Form, here: Situation, test: (here: Situation, charge: Charge) => boolean): string {
  const charges = chargesIn(here).filter(([, charge]) => test(here, charge));
  const options = charges.map(([value, charge]) => ({ value, label: chargeLabel(here, charge) }));
  const id = form.given("charge") ?? (options.length ? form.select("charge", options) : undefined);
  if (id === undefined) throw new Refusal("noCharge");
  form.onMap = {
    markers: markersOf(here, explosionOf(here, id, {})),
    clicked: (point, level) => {
      const inView = charges.filter(([, { position }]) => (levelAt(roomIn(here), position) ?? level) === level);
      return { charge: minBy(inView, ([, { position }]) => distance(position, moved(position, ...point)))?.[0] ?? id };
    },
  };
  return id;
}

export function markers(
  { encounter, placement, view }: Reading<Encounter> & { view: View },
  scene: Scene.Implementation,
  localizer: Localizer,
): Marker[] {
  const scale = placement.scale(scene);
  if (!scale) return [];
  const here = { encounter, view, localizer, room: roomId(scene) };
  const shown = chargesIn(here).map(([, charge]) => ({ ...shownCharge(here, charge), position: charge.position }));
  // A charge often lies under a token, so its ring and its name stand clear of one.
  return deviceMarkers(new Pen(scale), localizer, shown, { radius: 0.7, size: 0.5 });
}
