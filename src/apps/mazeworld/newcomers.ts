import { OWN_WRITE } from "../../models/system.ts";
import { locateRoom } from "../../referee/rooms.ts";
import { areasOf, freeSpot } from "../../referee/sides.ts";
import { actorOf } from "../../referee/survey.ts";
import type { CommandOf } from "../../rules/mazeworld/commands.ts";
import { Refusal } from "../../rules/reason.ts";
import type { RuleSet } from "../../rules/rule-set.ts";

/* An actor whose tokens are unlinked is only their pattern. Putting it on a Side makes a new creature from it. */

type Put = CommandOf<"put">;

/** Its name, or the next number after it if that is taken. */
function nameAmong(name: string, others: { name: string }[]): string {
  const numbers = others.flatMap((other) => {
    if (other.name === name) return [1];
    return other.name.startsWith(`${name} `) ? Number(other.name.slice(name.length)) || [] : [];
  });
  return numbers.length ? `${name} ${Math.max(...numbers) + 1}` : name;
}

/** A token on that Side. A room with no Region has nowhere for one to stand, so there it is an actor of its own. */
async function creatureFrom(rules: RuleSet, pattern: Actor.Implementation, { room, side }: Put): Promise<string> {
  const scene = locateRoom(room)?.scene;
  if (!scene) throw new Refusal("roomGone");
  const areas = areasOf(scene, rules);
  const area = areas.find((each) => each.room === room && each.side === side);
  const name = nameAmong(pattern.prototypeToken.name || pattern.name, [
    ...scene.tokens,
    ...game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink),
  ]);
  const token = await pattern.getTokenDocument({ name }, { parent: scene });
  const spot =
    area &&
    freeSpot(
      areas,
      area,
      token,
      scene.tokens.map(({ _source }) => _source),
    );
  const data = pattern.toObject();
  const made = spot
    ? (
        await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...spot, delta: { system: { side } } }], {
          ...OWN_WRITE,
        })
      )?.[0]?.actor
    : await Actor.create({
        ...data,
        _id: null,
        name,
        prototypeToken: { ...data.prototypeToken, name, actorLink: true },
      });
  if (!made) throw new Refusal("notMade", { name });
  return made.uuid;
}

export async function withNewcomers(rules: RuleSet, command: Put): Promise<Put> {
  const at: string[] = [];
  for (const id of command.at) {
    const actor = actorOf(id);
    const isPattern =
      actor && !actor.isToken && !actor.prototypeToken.actorLink && !hasLinkedToken(actor, command.room);
    at.push(isPattern ? await creatureFrom(rules, actor, command) : id);
  }
  return { ...command, at };
}

function hasLinkedToken({ id }: Actor.Implementation, room: string): boolean {
  return !!locateRoom(room)?.scene.tokens.some(({ actorLink, actorId }) => actorLink && actorId === id);
}
