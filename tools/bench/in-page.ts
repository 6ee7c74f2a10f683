/*
 * What runs inside a client of the table. The text of each export is put into the page, so these functions may call
 * each other, and nothing else of the bench.
 */
import type { Card } from "../../src/models/card.ts";
import type { Cast } from "./fights.ts";

export async function until(done: () => unknown): Promise<void> {
  const deadline = performance.now() + 120_000;
  while (!done()) {
    if (performance.now() > deadline) throw new Error(`Waited two minutes for ${String(done)}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/** The milliseconds from `start` until `done` holds and the page is laid out. */
export async function timed(start: () => unknown, done: () => unknown = () => true): Promise<number> {
  const began = performance.now();
  await start();
  await until(done);
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

export async function fromPack<T = Item.Implementation>(rules: string, pack: string): Promise<T[]> {
  return (await game.packs.get(`mazeworld.${rules}-${pack}`)?.getDocuments()) as T[];
}

/** Replaces the world with one fight, in combat: the players' thrower, and an unlinked token for each foe. */
export async function stage({ cast, throwerAt }: { cast: Cast; throwerAt: number[] }): Promise<void> {
  for (const all of [game.messages, game.combats, game.scenes, game.actors])
    await Promise.all(all.contents.map((each) => each.delete()));
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await game.settings.set("mazeworld", "rules", cast.rules);
  await game.settings.set("mazeworld", "answerSeconds", 1);
  const names = new Set([cast.thrower, ...cast.foes.map(({ name }) => name)]);
  const packed = (await fromPack<Actor.Implementation>(cast.rules, "creatures")).filter(({ name }) => names.has(name));
  await Actor.createDocuments(
    packed.map((actor) => ({
      ...game.actors.fromCompendium(actor, { clearFolder: true }),
      ownership: { default: actor.name === cast.thrower ? OWNER : NONE },
    })),
  );
  const grenade = (await fromPack(cast.rules, "items")).find(({ name }) => name === cast.grenade)?.toObject();
  const stack = { ...grenade, name: "Bench grenade", system: { ...grenade?.system, quantity: 99, held: true } };
  await game.actors.getName(cast.thrower)?.createEmbeddedDocuments("Item", [stack as Item.CreateData]);
  const tokens = [{ name: cast.thrower, at: throwerAt }, ...cast.foes].map(({ name, at: [x = 0, y = 0] }, index) => {
    const actor = game.actors.getName(name);
    const place = { x: x * 100, y: y * 100, width: 1, height: 1 };
    return { ...actor?.toObject().prototypeToken, ...place, actorId: actor?.id, actorLink: index === 0 };
  });
  const width = Math.max(2000, ...tokens.map(({ x }) => x + 100));
  const scene = await Scene.create({ name: "Bench", width, height: 1400, padding: 0, tokenVision: false });
  await scene?.createEmbeddedDocuments("Token", tokens as TokenDocument.CreateData[]);
  await scene?.activate();
  const combat = await Combat.create({ scene: scene?.id, active: true });
  const combatants = scene?.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat?.createEmbeddedDocuments("Combatant", combatants ?? []);
  await combat?.startCombat();
}

export function onStage(): {
  thrower: Actor.Implementation;
  grenade: Item.Implementation;
  foe: TokenDocument.Implementation;
} {
  const [hero, foe] = game.scenes.active?.tokens.contents ?? [];
  const grenade = hero?.actor?.items.getName("Bench grenade");
  if (!hero?.actor || !grenade || !foe) throw new Error("No fight is staged.");
  return { thrower: hero.actor, grenade, foe };
}

export function target(): void {
  onStage().foe.object?.setTarget(true);
}

export async function openGrenade(): Promise<void> {
  await onStage().grenade.sheet?.render(true);
}

export async function closeWindows(): Promise<void> {
  for (const open of Array.from(foundry.applications.instances.values()))
    if (open.element.matches(".mazeworld")) await open.close();
}

/** Returns a counter of the real clicks in this client. */
export function countClicks(): { clicks: number } {
  const counter = { clicks: 0 };
  addEventListener("click", ({ isTrusted }) => (counter.clicks += Number(isTrusted)), { capture: true });
  return counter;
}

export function lastCard(): { victims: number; bytes: number; asked: boolean } {
  const stored = (game.messages.contents.at(-1) as ChatMessage.Implementation).toObject();
  const { sending } = stored.system as object as Card;
  return {
    victims: document.querySelectorAll(`[data-message-id="${stored._id}"] .mw-line[data-creature^=Scene]`).length,
    asked: !!sending.answers?.length,
    bytes: new Blob([JSON.stringify(stored)]).size,
  };
}

export function undo(): Promise<number> {
  return timed(() => game.mazeworld.undo());
}

/** Copies of a foe's token, placed at once. A MazeWorld room first gets a primed mine, on a Side where nobody stands. */
export async function placeTokens({ count, rules }: { count: number; rules: string }): Promise<void> {
  const { foe } = onStage();
  const mine = (await fromPack(rules, "items"))
    .map((item) => item.toObject())
    .find(({ system }) => /"pressure"/.test(JSON.stringify(system)));
  if (mine) {
    const item = { ...mine.system, type: "explosive", name: mine.name };
    await game.mazeworld.play({ do: "place-device", item, mode: "pressure", side: 3 });
  }
  await foe.parent?.createEmbeddedDocuments(
    "Token",
    Array.from({ length: count }, () => foe.toObject()),
  );
}

export function openThrow(): Promise<void> {
  const { thrower, grenade, foe } = onStage();
  return game.mazeworld.act("throw", { actor: thrower, with: grenade.id, at: foe.actor?.uuid });
}

export async function clickToCard(): Promise<number> {
  await openThrow();
  const applied = (): number => document.querySelectorAll("#chat .mw-card[data-state=applied]").length;
  const before = applied();
  return timed(
    () => document.querySelector<HTMLElement>(".mw-action [type=submit]")?.click(),
    () => applied() > before,
  );
}

export async function odds(): Promise<{ first: number; settled: number }> {
  const chart = (): HTMLElement | null => document.querySelector(".mw-chart");
  const first = await timed(openThrow, chart);
  const rest = await timed(
    () => undefined,
    () => chart()?.dataset.settled === "true",
  );
  return { first, settled: first + rest };
}

/** Until the referee has marked the round as ended, and has nothing left to write. */
export function tick(): Promise<number> {
  const combat = game.combats.contents[0];
  const mark = `"${combat?.id}":${combat?.round}`;
  const ended = (): boolean => JSON.stringify(game.scenes.active?.flags).includes(mark);
  return timed(
    () => combat?.nextRound(),
    () => ended() && !document.querySelector("#chat .mw-card[data-state=applying]"),
  );
}

export function openPanel(): Promise<number> {
  return timed(
    () => game.mazeworld.openBattlespace(),
    () => document.querySelector(".application.mazeworld .window-content > *"),
  );
}

/** Gives the thrower `times` as many items. */
export async function burden(times: number): Promise<void> {
  const { thrower } = onStage();
  const items = thrower.items.map((item) => ({ ...item.toObject(), _id: null }));
  await thrower.createEmbeddedDocuments("Item", Array.from({ length: times - 1 }, () => items).flat());
}

export function openCreature(): Promise<number> {
  return timed(() => onStage().thrower.sheet?.render(true));
}

/** The slowest to open of one item of each kind. */
export async function openItems(rules: string): Promise<number> {
  const kinds = new Map((await fromPack(rules, "items")).map((item) => [item.type, item.toObject()]));
  const { thrower } = onStage();
  let slowest = 0;
  for (const data of kinds.values()) {
    const [item] = (await thrower.createEmbeddedDocuments("Item", [data as Item.CreateData])) ?? [];
    slowest = Math.max(slowest, await timed(() => item?.sheet?.render(true)));
    await closeWindows();
  }
  return slowest;
}

/** Draws the last card `count` times over, as a log of so many would. */
export async function drawCards(count: number): Promise<number> {
  const message = game.messages.contents.at(-1) as ChatMessage.Implementation;
  const log = document.querySelector("#chat .chat-log") as HTMLElement;
  const drawn: HTMLElement[] = [];
  const time = await timed(async () => {
    while (drawn.length < count) drawn.push(log.appendChild(await message.renderHTML()));
  });
  for (const card of drawn) card.remove();
  return time;
}

/** From pasting the text, through the preview and its confirmation, until the items are in the world. */
export async function importItems({ csv, count }: { csv: string; count: number }): Promise<number> {
  const Spreadsheets = game.settings.menus.get("mazeworld.spreadsheetsMenu")
    ?.type as typeof foundry.applications.api.ApplicationV2;
  const { element } = await new Spreadsheets().render({ force: true });
  const box = element.querySelector("[name=pasted]") as HTMLTextAreaElement;
  const confirm = (): HTMLElement | null => element.querySelector("[type=submit]:enabled");
  box.value = csv;
  const preview = await timed(() => box.dispatchEvent(new Event("input", { bubbles: true })), confirm);
  return (
    preview +
    (await timed(
      () => confirm()?.click(),
      () => game.items.size === count,
    ))
  );
}

/** The figures of a MazeWorld creature that the bench of the enemies reads. */
export function fighters(): { actor: Actor.Implementation; acted: string; declared: string }[] {
  const actors = game.scenes.active?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  return actors.map((actor) => ({ acted: "", declared: "", ...actor.toObject().system, actor }));
}

export function gunsOf(actor: Actor.Implementation): { id: string; rounds: number; capacity: number }[] {
  const items = actor.items.map((item) => ({ rounds: 0, capacity: 0, ...item.toObject().system, id: item.id ?? "" }));
  return items.filter(({ capacity }) => capacity);
}

/** Fills the guns, and makes everyone too tough to fall, so that each round is the same job. */
export async function refit(): Promise<void> {
  for (const { actor } of fighters()) {
    const filled = gunsOf(actor).map(({ id, capacity }) => ({ _id: id, system: { rounds: capacity } }));
    await actor.updateEmbeddedDocuments("Item", filled);
    await actor.update({ system: { pool: 100_000, maxPool: 100_000 } });
  }
}

/** How many enemies have acted in this round and have fired a gun, and how many creatures have declared. */
export function tally(): { acted: number; fired: number; declared: number } {
  const enemies = fighters().filter(({ actor }) => !actor.hasPlayerOwner);
  return {
    acted: enemies.filter(({ acted }) => acted.endsWith(` ${game.combat?.round}`)).length,
    fired: enemies.filter(({ actor }) => gunsOf(actor).some(({ rounds, capacity }) => rounds < capacity)).length,
    declared: fighters().filter(({ declared }) => declared).length,
  };
}

export async function declareForHeroes(): Promise<void> {
  await game.settings.set("mazeworld", "turns", "declare");
  for (const { actor } of fighters())
    if (actor.hasPlayerOwner) await game.mazeworld.play({ do: "dodge", by: actor.uuid });
}

export function openEnemies(): Promise<number> {
  return timed(
    () => game.mazeworld.openEnemies(),
    () => document.querySelector(".mw-enemies .mw-page"),
  );
}

/** Nobody owns the thrower afterwards, so no time goes on asking a player whether to dive. */
export async function toughen(system: object): Promise<void> {
  await onStage().thrower.update({ system, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } });
}

/** From the click that plays them until their card is applied. */
export async function playEnemies(): Promise<number> {
  await openEnemies();
  const button = document.querySelector<HTMLElement>(".mw-enemies [data-action=play]");
  if (!button) throw new Error("No enemy has anything to do.");
  const applied = (): number => document.querySelectorAll("#chat .mw-card[data-state=applied]").length;
  const before = applied();
  return timed(
    () => button.click(),
    () => applied() > before,
  );
}

/** How many foes have an attack of theirs on record. */
export function attackers(): number {
  return fighters().filter(({ actor }) => foundry.utils.getProperty(actor.toObject(), "system.lastAttack.with")).length;
}
