import { Refusal } from "../../../reason.ts";
import { answering } from "../../../shared/devices.ts";
import { held, takeFrom } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import type { CommandOf } from "../commands.ts";
import { isLive, setOff } from "../explosion.ts";
import { carried } from "../gear.ts";
import type { Explosive, ItemOf } from "../items.ts";
import { checkDeviceName, checkFigures, layDevice, layDud, type Setting, settingFor, tellPlaced } from "../placing.ts";
import type { Placed, Play, Someone } from "../play.ts";
import { isThisTurn, turnOf } from "../room.ts";
import { rollString, type Shot } from "../string.ts";
import { channelOf, pair } from "../tools.ts";
import { type Roll, succeeds } from "../verdicts.ts";
import { markOf, needHands, needSkill, type Plan, type Planner, speedOfWeight, type Target, targetOf } from "./plan.ts";
import { closeIn, type Grip, type Hand, landExplosive, playShot, playString } from "./strike.ts";

type Placing = CommandOf<"throw" | "plant">;
const SKILL = { throw: "thrown", plant: "planted" } as const;

function explosiveInHand(play: Play, { creature }: Someone, command: Placing): Explosive {
  const explosive = held(play, creature, command.with, "explosive");
  checkFigures(explosive);
  checkDeviceName(play, command.as);
  needHands(play, creature);
  needSkill(play, creature, SKILL[command.do], explosive);
  if (explosive.dud) play.forbid("isDud", { item: explosive.name });
  return explosive;
}

/** Checks how a charge or mine is to be set, and returns the way to leave it where it lands. */
function deployment(
  play: Play,
  actor: Someone,
  command: Placing,
  explosive: Explosive,
  target: Target,
): (roll: Roll) => void {
  const { creature } = actor;
  const setting: Setting = settingFor(play, explosive, target.side, command);
  const detonator =
    command.detonator === undefined
      ? carried(creature, "detonator")[0]?.[1]
      : held(play, creature, command.detonator, "detonator");
  if (setting.mode === "command" && !detonator) play.forbid("noDetonator", { name: creature.name });

  return ({ verdict, force = null }) => {
    const item = takeFrom(explosive);
    if (verdict === "fumble" && !item.neverDud) return layDud(play, target, item, command.as, creature.hidden);
    const atOnce = setting.mode === "timed" && setting.timer === 0;
    const placed = layDevice(
      play,
      target,
      {
        ...setting,
        item,
        state: !succeeds(verdict) ? "harmless" : setting.mode === "pressure" ? "priming" : "armed",
        target: (atOnce && command.do === "plant" ? actor : target.victim)?.id ?? "",
        channel: setting.mode === "command" && detonator ? pair(play, actor, detonator) : "",
        carried: "carried" in command && !!command.carried,
        force,
        credit: { by: actor.id, skill: SKILL[command.do] },
        placed: turnOf(play.room(target.room)),
        hidden: creature.hidden,
      },
      command.as,
    );
    tellPlaced(play, placed, setting);
    if (atOnce) setOff(play, [placed], "timer");
  };
}

export function throwWith(play: Play, actor: Someone, command: CommandOf<"throw">, grip: Grip): Hand {
  const explosive = explosiveInHand(play, actor, command);
  const item = explosive.name;
  if (explosive.delivery === "fired") play.forbid("needsLauncher", { item });
  const planted = explosive.delivery === "planted";
  const modes = command.mode ? [command.mode] : explosive.modes;
  if (planted && modes.length && modes.every((mode) => mode === "directional"))
    play.forbid("directionalThrown", { item });
  const target = targetOf(play, actor, command);
  const deploy = planted ? deployment(play, actor, command, explosive, target) : undefined;
  const attempt = { skill: "thrown", modifier: command.modifier, explosive: true, more: { ft: { dual: grip.ft } } };
  const strike = { attempt, explosive, shots: 1 };

  const land = (roll: Roll): void => {
    if (deploy) return deploy(roll);
    const thrown = takeFrom(explosive);
    if (roll.verdict === "fumble" && !thrown.neverDud) return layDud(play, target, thrown, command.as);
    landExplosive(play, thrown, target, roll, { by: actor.id, skill: "thrown" });
  };

  return {
    kind: "combat",
    speed: speedOfWeight(play, explosive.weight),
    side: target.side,
    ...(!planted && { strike }),
    perform() {
      remember(actor.creature, { ...command, at: target.victim?.id });
      play.tell({ type: "throws", by: actor.id, item, ...markOf(target) });
      playString(play, actor, target, { strike, grip }, land);
      return true;
    },
  };
}

/** `setting` says how well the planter sets it, once there. */
export function planting(play: Play, actor: Someone, command: CommandOf<"plant">, setting: () => Roll): Plan {
  const explosive = explosiveInHand(play, actor, command);
  const item = explosive.name;
  if (explosive.delivery !== "planted") throw new Refusal("notPlantable", { item });
  const target = targetOf(play, actor, { at: command.at, side: command.side ?? actor.creature.side });
  const deploy = deployment(play, actor, command, explosive, target);

  return {
    kind: "combat",
    speed: speedOfWeight(play, explosive.weight),
    perform() {
      play.tell({ type: "plants", by: actor.id, hidden: actor.creature.hidden, item, ...markOf(target) });
      if (!closeIn(play, actor, target.side)) return;
      const { verdict } = setting();
      const failed = verdict === "miss" || (verdict === "fumble" && explosive.neverDud);
      if (failed) play.tell({ type: "notPlanted", hidden: actor.creature.hidden, item });
      else deploy({ verdict });
    },
  };
}

const plant: Planner<"plant"> = (play, actor, command) => {
  if (command.carried) throw new Refusal("cannotBeCarried");
  return planting(play, actor, command, () => {
    const attempt = { skill: "planted", modifier: command.modifier, explosive: true };
    const [shot] = rollString(play, actor, attempt, { attempt, shots: 1 }) as [Shot];
    play.favors.offerOn(actor, [playShot(play, actor, shot, () => false)]);
    return shot;
  });
};

const detonate: Planner<"detonate"> = (play, actor, command) => {
  const { id, creature } = actor;
  const name = { name: creature.name };
  const detonators =
    command.with === undefined
      ? carried(creature, "detonator").map(([, detonator]) => detonator)
      : [held(play, creature, command.with, "detonator")];
  if (!detonators.length) throw new Refusal("noDetonator", name);
  const charges = play.devices().filter(({ device }) => device.mode === "command" && isLive(device));
  const pairedWith = (detonator: ItemOf<"detonator">): Placed[] =>
    answering(charges, channelOf(play, actor, detonator));
  const detonator = detonators.find((each) => pairedWith(each).length);
  if (!detonator) throw new Refusal("noCharges", name);
  const paired = pairedWith(detonator);
  const ready = paired.filter(
    ({ device, room }) => !isThisTurn(play.room(room), device.placed) && !play.room(room).preparing,
  );
  if (!ready.length) play.forbid("chargeNotReady");

  return {
    kind: "non-combat",
    perform() {
      play.tell({ type: "detonates", by: id, item: detonator.name });
      setOff(play, ready.length ? ready : paired, "command");
    },
  };
};

export const EXPLOSIVES_ACTIONS = { plant, detonate };
