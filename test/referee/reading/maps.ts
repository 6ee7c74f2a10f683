/** Builds scenes for the tests of Levels and hexes. */
import type { Fight } from "../../support/fight.ts";

/**
 * Makes and activates a scene whose spaces are one of the rule set's units. `cast` is by name: each token's data, with
 * the `system` of its new actor. The token named Hero belongs to player1.
 */
export async function makeMap(table: Fight, prefix: string, plan: object, cast: Record<string, object> = {}) {
  await table.run(
    "gm",
    `const { grid, ...plan } = argument;
    const scene = await Scene.create({ name: "Map", width: 2000, height: 1400, padding: 0, tokenVision: false, ...plan,
      grid: { type: 1, size: 100, distance: 1, units: "", ...grid } });
    await scene.activate();`,
    plan,
  );
  await addCast(table, prefix, cast);
}

export function addCast(table: Fight, prefix: string, cast: Record<string, object>) {
  return table.run(
    "gm",
    `const scene = game.scenes.active;
    const player = game.users.players[0];
    const made = await Actor.createDocuments(Object.entries(argument).map(([name, { system, items }]) => ({
      name, type: "${prefix}Creature", system, items, ownership: name === "Hero" ? { [player.id]: 3 } : {},
    })));
    const tokens = [];
    for (const each of made) {
      const { system, items, ...data } = argument[each.name];
      tokens.push(await each.getTokenDocument({ ...data, actorLink: true }));
    }
    await scene.createEmbeddedDocuments("Token", tokens);`,
    cast,
  );
}

/** Sends a GM's command, in which creatures go by name and `room` is the scene's first. Returns the card's events. */
export function order(table: Fight, command: object) {
  return table.run(
    "gm",
    `const uuid = (name) => (Array.isArray(name) ? name.map(uuid) : name && actor(name).uuid);
    const room = argument.room && game.scenes.active.id + "_" + argument.room;
    const reply = await game.mazeworld.play({ ...argument, by: uuid(argument.by), at: uuid(argument.at), room });
    if (reply.status !== "done") return reply;
    const { events = [] } = game.messages.contents.at(-1)?.system.toObject() ?? {};
    return events.map((event) => ({ ...event, who: event.who && fromUuidSync(event.who).name }));`,
    command,
  );
}

export async function clickMap(table: Fight, seat: string, point: { x: number; y: number }) {
  const frame = await table.seat(seat);
  const position = await frame.evaluate((at) => ({ ...canvas.stage.toGlobal(at) }), point);
  await frame.locator("#board").click({ position });
  await table.settled();
}

/** The words of the markers that a client has drawn, in their layer over the tokens. */
export const markerTexts = (table: Fight, seat: string) =>
  table.run(
    seat,
    "return canvas.interface.children.find(({ zIndex }) => zIndex === 740).children.map(({ text }) => text)",
  );
