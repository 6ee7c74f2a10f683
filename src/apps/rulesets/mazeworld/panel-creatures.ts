import { SIDES } from "../../../rules/place.ts";
import { DEADLY_PAIN, hasBody, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { isPrimedMine } from "../../../rules/rulesets/mazeworld/explosion.ts";
import { carried } from "../../../rules/rulesets/mazeworld/gear.ts";
import { entranceOf } from "../../../rules/rulesets/mazeworld/gm-commands/preparing.ts";
import { isThisTurn } from "../../../rules/rulesets/mazeworld/room.ts";
import { type Allegiance, allegianceOf } from "../../../rules/shared/camps.ts";
import { roomIn } from "../../actions/fields.ts";
import { type Bar, barOf, creatureRow, type CreatureRow, type PanelButton } from "../../panel/view.ts";
import { type Battle, buttonsAt } from "./button-places.ts";
import { chipsOf, declarationText } from "./condition.ts";
import { needRoom, present, type Situation } from "./form-fields.ts";
import { likelyFor } from "./likely.ts";

/* The Battlespace's rows of creatures. */

/** By its token's disposition, as the party sees it. So the lists stay the same whomever the GM acts as. */
export const bandOf = (creature: Creature): Allegiance => allegianceOf(creature, game.user.isGM);

/** A Side away from the party, or from its way in, that has no primed mine. */
export function sideForFoes(here: Situation): number | undefined {
  const room = needRoom(here);
  const friends = present(here, (each) => bandOf(each) === "friends").map(([, { side }]) => side);
  const theirs = friends.length ? friends : [entranceOf(room)];
  const isMined = (side: number): boolean =>
    Object.values(room.devices).some((device) => device.side === side && isPrimedMine(device));
  const safe = SIDES.filter((side) => !isMined(side));
  return safe.find((side) => !theirs.includes(side)) ?? safe[0];
}

export function barsOf({ localizer }: Situation, creature: Creature): Bar[] {
  const { pain, blood, maxBlood, pool, maxPool } = creature;
  if (!hasBody(creature)) return [barOf(localizer, "hp", pool ?? 0, maxPool || (pool ?? 0))];
  return [
    barOf(localizer, "pain", pain, DEADLY_PAIN),
    ...(maxBlood ? [barOf(localizer, "blood", blood, maxBlood)] : []),
  ];
}

/** The actor's own row has what gets each of its guns firing again. */
function gunButtons(battle: Battle, holder: Creature): { buttons: PanelButton[]; likely: string[] } {
  const found = carried(holder, "weapon").flatMap(([id, item]) =>
    buttonsAt("item", { ...battle, item, holder }, { with: id })
      .filter((button) => button.id === "clear-jam" || (button.id === "reload" && item.rounds < item.capacity))
      .map((button) => ({
        button: {
          ...button,
          short: button.label,
          label: battle.localizer.say("Dialog.withItem", { action: button.label, item: item.name }),
        },
        needed: button.id === "clear-jam" || !item.rounds,
      })),
  );
  const needed = found.filter((each) => each.needed).map(({ button }) => button);
  const rest = found.filter((each) => !each.needed).map(({ button }) => button);
  return { buttons: [...needed, ...rest], likely: needed.slice(0, 1).map(({ id }) => id) };
}

export function rowOf(battle: Battle, id: string, other: Creature, bars: Bar[]): CreatureRow {
  const { view, creature: actor, room } = battle;
  const isActor = !!actor && id === battle.by;
  const place = { ...battle, id, other };
  const guns = isActor ? gunButtons(battle, actor) : { buttons: [], likely: [] };
  const declared = view.observes(id) && declarationText(battle, id, other);
  return creatureRow(battle, id, other, {
    dead: isDead(other),
    acted: isThisTurn(roomIn(battle), other.acted) || !!declared,
    bars,
    chips: [...chipsOf(battle, id, other), ...(declared ? [{ id: "declared", text: declared }] : [])],
    buttons: [
      ...guns.buttons,
      ...(other.escaped ? [] : buttonsAt(isActor ? "self" : "creature", place, { at: id })),
      ...buttonsAt("gmCreature", place, { at: [id], room }),
    ],
    likely: likelyFor(battle, other, guns.likely),
  });
}
