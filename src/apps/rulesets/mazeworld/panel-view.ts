import { compact, groupBy } from "es-toolkit";
import { SIDES } from "../../../rules/place.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { type Device, GASES, type Lying, sideOf } from "../../../rules/rulesets/mazeworld/room.ts";
import { allegianceOf } from "../../../rules/shared/camps.ts";
import type { RoomList } from "../../../text/markdown/room.ts";
import { creaturesIn } from "../../actions/fields.ts";
import {
  type Band,
  type Bar,
  type Controls,
  controlsOf,
  type Section,
  type ThingRow,
  thingsAndPile,
  windowButton,
} from "../../panel/view.ts";
import { type Battle, battleOf, buttonsAt } from "./button-places.ts";
import { cloudText, coverText, deviceStatus, isSet } from "./condition.ts";
import { needRoom, present, sideName, type Situation } from "./form-fields.ts";
import { rowOf } from "./panel-creatures.ts";

/* The Battlespace's four Sides, each thing with its buttons. */

function deviceRow(battle: Battle, id: string, device: Device, settingUp: boolean): ThingRow {
  const place = { ...battle, id, device };
  const buttons = [...buttonsAt("device", place), ...buttonsAt("gmDevice", place, { room: battle.room })];
  const likely = settingUp ? ["move-thing", "hide", "reveal"] : ["detonate", "defuse", "repair", "pick-up"];
  return {
    id,
    kind: "device",
    name: device.item.name,
    img: device.item.img,
    icon: "bomb",
    draggable: battle.view.gm,
    live: isSet(device),
    status: deviceStatus(battle.localizer, device),
    controls: controlsOf(id, buttons, likely),
  };
}

function droppedRow(battle: Battle, id: string, lying: Lying): ThingRow {
  const { item, side } = lying;
  return {
    id,
    kind: "dropped",
    name: battle.localizer.say("Dialog.stack", { item: item.name, count: item.quantity }),
    img: item.img,
    icon: "box",
    status: lying.hidden ? battle.localizer.say("Device.hidden") : "",
    draggable: battle.view.gm,
    controls: controlsOf(id, buttonsAt("dropped", { ...battle, lying }, { thing: id }), [
      battle.reaches(side) && "pick-up",
    ]),
  };
}

function sideControls(battle: Battle, side: number, hasCover: boolean, settingUp: boolean): Controls {
  const { localizer, creature, isOn, room } = battle;
  const own = [
    ...buttonsAt("side", { ...battle, side, away: !!creature && !isOn(side), hasCover }),
    ...(hasCover && isOn(side) ? buttonsAt("cover", battle) : []),
  ];
  const key = `side${side}`;
  if (!settingUp) return controlsOf(key, own, ["sneak", "moveHere", "enterHere"], 1);
  const add = windowButton(localizer, "addCreatures", "user-plus", { side });
  const likely = ["addCreatures", "set-cover", "place-device"];
  // Three of them share the heading, so each has one word there.
  const tools = [add, ...buttonsAt("gmSide", battle, { room, side })].map((each) =>
    likely.includes(each.id) ? { ...each, short: localizer.say(`Panel.short.${each.id}`) } : each,
  );
  return controlsOf(key, [...tools, ...own], likely, 3);
}

/** An edition may show other bars. */
interface WithBars {
  barsOf(here: Situation, creature: Creature): Bar[];
}

export function listRoom(here: Situation, edition: WithBars): RoomList {
  const parts = sectionsOf(battleOf(here), false, (creature) => edition.barsOf(here, creature));
  return { notes: needRoom(here).notes, parts };
}

export function sectionsOf(battle: Battle, settingUp: boolean, barsOf: (creature: Creature) => Bar[]): Section[] {
  const { localizer, view } = battle;
  const room = needRoom(battle);
  const bandsOf = (creatures: [string, Creature][]): Band[] => {
    const banded = groupBy(creatures, ([, each]) => allegianceOf(each, view.gm));
    return (["friends", "foes", "others"] as const)
      .filter((id) => id in banded)
      .map((id) => ({
        id,
        label: localizer.say(`Panel.band.${id}`),
        rows: banded[id].map(([key, each]) => rowOf(battle, key, each, view.knowsFigures(key) ? barsOf(each) : [])),
      }));
  };
  const sides = SIDES.map((side): Section => {
    const { cover, clouds } = sideOf(room, side);
    const onThisSide = ([, thing]: [string, { side: number }]): boolean => thing.side === side;
    const gases = GASES.filter((gas) => clouds[gas]);
    return {
      id: "side",
      side,
      name: sideName(localizer, side),
      facts: compact([
        cover && { id: "cover", icon: "shield-halved", text: coverText(localizer, cover, cover.blastResistant) },
        ...gases.map((gas) => ({ id: gas, icon: "smog", text: cloudText(localizer, gas, clouds[gas]) })),
      ]),
      controls: sideControls(battle, side, !!cover, settingUp),
      bands: bandsOf(present(battle).filter(onThisSide)),
      ...thingsAndPile(localizer, [
        ...Object.entries(room.devices)
          .filter(onThisSide)
          .map(([id, device]) => deviceRow(battle, id, device, settingUp)),
        ...Object.entries(room.dropped)
          .filter(onThisSide)
          .map(([id, lying]) => droppedRow(battle, id, lying)),
      ]),
    };
  });
  const outside = bandsOf(creaturesIn(battle, ({ escaped }) => escaped));
  return outside.length ? [...sides, { id: "outside", name: localizer.say("Panel.outside"), bands: outside }] : sides;
}
