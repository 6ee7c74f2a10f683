import { actorOf } from "../../../referee/reading/placement.ts";
import { SIDES } from "../../../rules/place.ts";
import { DEADLY_PAIN, hasBody, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { type Device, GASES, type Room, sideOf } from "../../../rules/rulesets/mazeworld/room.ts";
import { barWidth } from "../../summaries.ts";
import { type Battle, buttonsAt } from "./button-places.ts";
import { chipsOf, cloudText, coverText, deviceStatus, isSet } from "./condition.ts";
import { present, sideName } from "./form-fields.ts";

/* The Battlespace's four Sides, each thing with its buttons. */

/** `painText` is what the row says of a creature that has a body. */
export function creatureRow(battle: Battle, id: string, creature: Creature, painText: string): object {
  const { localizer, view, by } = battle;
  const { pain, pool, maxPool, escaped } = creature;
  const actor = actorOf(id);
  const known = view.observes(id);
  const harm = hasBody(creature) ? pain / DEADLY_PAIN : 1 - (pool ?? 0) / (maxPool || 1);
  return {
    id,
    name: creature.name,
    img: actor?.token?.texture.src ?? actor?.img,
    acting: id === by,
    dead: isDead(creature),
    hidden: creature.hidden,
    opens: known,
    figure: known && (hasBody(creature) ? painText : localizer.say("Fact.hp", { hp: pool ?? 0 })),
    share: known && barWidth(harm, 1),
    chips: chipsOf(battle, id, creature),
    buttons: id === by || escaped ? [] : buttonsAt("creature", { ...battle, other: creature }, { at: id }),
  };
}

function deviceRow(battle: Battle, id: string, device: Device): object {
  const place = { ...battle, id, device };
  return {
    id,
    name: device.item.name,
    img: device.item.img,
    live: isSet(device),
    hidden: device.hidden,
    status: deviceStatus(battle.localizer, device),
    buttons: buttonsAt("device", place),
    gmButtons: buttonsAt("gmDevice", place, { room: battle.room }),
  };
}

export function sidesOf(battle: Battle, room: Room, rowOf: (id: string, creature: Creature) => object): object[] {
  const { localizer, creature, isOn } = battle;
  const everyone = present(battle);
  return SIDES.map((side) => {
    const { cover, clouds } = sideOf(room, side);
    const onThisSide = ([, thing]: [string, { side: number }]): boolean => thing.side === side;
    return {
      side,
      name: sideName(localizer, side),
      buttons: buttonsAt("side", { ...battle, side, away: !!creature && !isOn(side), hasCover: !!cover }),
      gmButtons: buttonsAt("gmSide", battle, { room: battle.room, side }),
      cover: cover && {
        text: coverText(localizer, cover, cover.blastResistant),
        buttons: isOn(side) ? buttonsAt("cover", battle) : [],
      },
      clouds: GASES.filter((gas) => clouds[gas]).map((gas) => ({ gas, text: cloudText(localizer, gas, clouds[gas]) })),
      creatures: everyone.filter(onThisSide).map(([id, each]) => rowOf(id, each)),
      devices: Object.entries(room.devices)
        .filter(onThisSide)
        .map(([id, device]) => deviceRow(battle, id, device)),
      dropped: Object.entries(room.dropped)
        .filter(onThisSide)
        .map(([thing, lying]) => ({
          name: localizer.say("Dialog.stack", { item: lying.item.name, count: lying.item.quantity }),
          img: lying.item.img,
          buttons: buttonsAt("dropped", { ...battle, lying }, { thing }),
        })),
    };
  });
}
