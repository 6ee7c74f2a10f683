import { isNewerWorld, localizerInPlay } from "../../models/settings.ts";
import { notify, sharedLocalizer, SYSTEM } from "../../models/system.ts";
import { tabLock } from "../../referee/network/tab-lock.ts";
import { giveSight } from "../../referee/upkeep/sight.ts";
import { inform } from "../base.ts";
import { assignCharacters, heroesOf, newcomersTo, owns, players, replaceLostCharacters } from "./assign-characters.ts";

type Hero = Actor.Implementation;

/** Starting a ready fight and dealing its heroes take turns, across all the GMs' tabs. */
export const oneAtATime = tabLock("readyFight");

const namesOf = (named: { name: string }[]): string => sharedLocalizer().list(named.map(({ name }) => name));

/** The players of whom the GM has been told that no hero is left for them. */
const leftOut = new Set<User.Implementation>();

/** Deals the heroes, and tells the GM who has which. */
export async function deal(heroes: Hero[], how: { everyone: boolean }): Promise<void> {
  const localizer = sharedLocalizer();
  if (await assignCharacters(heroes, how)) {
    const lines = players().flatMap((player) => {
      const own = heroes.filter((hero) => owns(player, hero));
      return own.length ? [localizer.say("Deal.plays", { player: player.name, heroes: namesOf(own) })] : [];
    });
    notify("info", lines.join(" "));
  }
  const without = newcomersTo(heroes).filter((player) => how.everyone || !leftOut.has(player));
  for (const player of without) leftOut.add(player);
  if (without.length) notify("warn", localizer.say("Deal.noneLeft", { players: namesOf(without) }));
}

/** In each ready fight, the first hero has a grenade. */
export function explainNoPlayers([hero]: Hero[]): Promise<void> {
  const localizer = localizerInPlay();
  const blanks = { hero: hero?.name ?? "", firstStep: localizer.say("NoPlayers.firstStep") };
  const lines = ["text", "add", "invite"].map((key) => localizer.say(`NoPlayers.${key}`, blanks));
  return inform("MW.NoPlayers.title", lines);
}

/** Heroes are dealt to new players only while a ready fight's scene is the active one. */
async function seeToPlayers(): Promise<void> {
  const heroes = (): Hero[] => heroesOf(game.scenes.active);
  if (newcomersTo(heroes()).length) await oneAtATime(() => deal(heroes(), { everyone: false }));
  await replaceLostCharacters(heroes());
  await giveSight();
}

let told: string | undefined;
let introduction: { remove?(): void } | undefined;

/** Tells a player once which heroes are theirs, in their own language. It stays up until they open a sheet. */
async function introduce(): Promise<void> {
  const { user } = game;
  const own = heroesOf(game.scenes.active).filter((hero) => owns(user, hero));
  const ids = own.map(({ id }) => id).join();
  if (ids === (told ?? user.flags[SYSTEM]?.introduced)) return;
  introduction?.remove?.();
  if (!own.length) return;
  told = ids;
  const text = sharedLocalizer().say("Deal.yours", { heroes: namesOf(own) });
  introduction = ui.notifications?.info(foundry.utils.escapeHTML(text), { permanent: true });
  await user.setFlag(SYSTEM, "introduced", ids);
}

/**
 * Call it when the game is ready. Foundry's User Management reloads the GM's client, which therefore never hears
 * `createUser` for the players that it adds.
 */
export function welcomePlayers(): void {
  const check = foundry.utils.debounce(() => {
    if (isNewerWorld()) return;
    // Foundry shows a write that fails, and the next check tries it again.
    if (game.user.isActiveGM) seeToPlayers().catch(console.warn);
    else if (!game.user.isGM) introduce().catch(console.warn);
  }, 50);
  for (const hook of ["createUser", "deleteUser", "userConnected", "createActor", "createScene"] as const)
    Hooks.on(hook, check);
  Hooks.on("updateUser", (_user, changed) => "role" in changed && check());
  Hooks.on("renderActorSheetV2", () => introduction?.remove?.());
  Hooks.on("mazeworld.ownership", check);
  Hooks.on("updateToken", (_token, changed) => ("actorId" in changed || "actorLink" in changed) && check());
  Hooks.on("updateScene", (_scene, changed) => ("active" in changed || !!changed.flags?.[SYSTEM]?.heroes) && check());
  check();
}
