/* What runs inside a client for MazeWorld's campaign. It is put into the page as `in-page.ts` is, and may call that. */
import type * as InPage from "./in-page.ts";

declare const { fromPack, onStage, timed, until }: typeof InPage;

/** From a click until the chat shows one more applied card. */
export async function pressForCard(button: string): Promise<number> {
  const applied = (): number => document.querySelectorAll("#chat .mw-card[data-state=applied]").length;
  await until(() => document.querySelector(button));
  const before = applied();
  return timed(
    () => document.querySelector<HTMLElement>(button)?.click(),
    () => applied() > before,
  );
}

/** Gives the thrower this gun, and makes the first foe too tough to fall. */
export async function arm(gun: object): Promise<void> {
  const { thrower, foe } = onStage();
  await thrower.items.getName("Glock 17")?.update({ system: gun });
  await foe.actor?.update({ system: { pool: 100_000, maxPool: 100_000 } });
}

export function openGun(shots: number): Promise<void> {
  const { thrower, foe } = onStage();
  const gun = thrower.items.getName("Glock 17");
  return game.mazeworld.act("attack", { actor: thrower, with: gun?.id, at: foe.actor?.uuid, shots });
}

export function roundsLeft(): unknown {
  return foundry.utils.getProperty(onStage().thrower.items.getName("Glock 17")?.toObject() ?? {}, "system.rounds");
}

/** Ends the combat with every foe dead. */
export async function winFight(): Promise<void> {
  const foes = game.scenes.active?.tokens.contents.slice(1) ?? [];
  await Promise.all(foes.map(async ({ actor }) => actor?.update({ system: { pool: 0 } })));
  await game.combats.contents[0]?.delete();
}

export function openLoot(): Promise<void> {
  return game.mazeworld.act("loot-all", { actor: onStage().thrower });
}

/** Makes the thrower one of a party of so many, all in Pain. */
export async function gatherParty(size: number): Promise<void> {
  const { thrower } = onStage();
  await thrower.update({ system: { pain: 50 } });
  await Actor.createDocuments(Array.from({ length: size - 1 }, () => thrower.toObject()));
}

export function openCampaign(): Promise<number> {
  return timed(
    () => game.mazeworld.openCampaign(),
    () => document.querySelector(".mw-campaign tbody tr"),
  );
}

/** An open shop with so many of the compendium's wares, and a thrower who can afford any. */
export async function openForBusiness(count: number): Promise<void> {
  const { thrower } = onStage();
  const wares = (await fromPack("mazeworld", "items"))
    .map((item) => item.toObject())
    .filter(
      ({ system }) => foundry.utils.getProperty(system, "value") && !foundry.utils.getProperty(system, "natural"),
    );
  const items = Array.from({ length: count }, (_, index) => {
    const ware = wares[(index * 7) % wares.length];
    return { ...ware, _id: null, name: `${ware?.name} ${index}`, system: { ...ware?.system, worn: false } };
  });
  const system = { shop: { service: "store", open: true } };
  await Actor.create({ name: "Bench shop", type: thrower.type, system, items } as Actor.CreateData);
  await thrower.update({ system: { money: 1_000_000 } });
}

/** Opens the shop from the Campaign window, and puts its first ware in the basket. */
export async function browse(): Promise<{ open: number; choose: number }> {
  const press = (button: string) => () => document.querySelector<HTMLElement>(button)?.click();
  await openCampaign();
  const open = await timed(press("[data-action=visitShop]"), () => document.querySelector(".mw-shop .mw-row"));
  const choose = await timed(press('.mw-shop [data-by="1"]'), () => document.querySelector(".mw-shop .mw-chosen"));
  return { open, choose };
}
