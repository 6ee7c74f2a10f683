import { clamp, compact, sum, uniq } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import type { Explosion, Flight, Site, Spectacle } from "../../rules/spectacle.ts";
import { lengthTo } from "./brush.ts";
import { type Cue, type Reach, TRAVEL } from "./cue.ts";
import type { Float } from "./floats.ts";
import type { SoundName } from "./mixer.ts";

/* Turns what one user may know of a card's actions into timed cues and sounds. It knows no Foundry. */

/** A place on the map, in pixels. */
export interface Spot {
  at: Point;
  level?: string | undefined;
}

/** Where things are, for one user and one action. */
export interface Stage {
  /** Where a creature is, if the user may know it. */
  creature(id: string): Spot | undefined;
  /** Where a site is, if it is on the map in view, and how far something reaches there. */
  site(site: Site): (Spot & { reach(of: Explosion): Reach }) | undefined;
  /** Whether the user is watching the place, on the map or in a panel. */
  hears(site: Site): boolean;
  colorOf(gas: string): number | undefined;
}

/** One action as a user may know it. */
export interface SeenAction {
  spectacles: Spectacle[];
  /** The words that float over each creature, the worst first. */
  results: Float[];
  stage: Stage;
  /** Whether this user looks through a creature's eyes. */
  plays(creature: string): boolean;
}

/** All that a card plays. Times are milliseconds from its start. */
export interface Script {
  cues: Cue[];
  sounds: { start: number; name: SoundName }[];
  /** Those that the user sees or hears. `burst` is missing for one that is not on the map. */
  explosions: { start: number; explosion: Explosion; burst: Burst | undefined; color: number | undefined }[];
}

/** Where an explosion is on the map, how far it reaches, and where its cone points. */
interface Burst extends Spot {
  reach: Reach;
  towards: Point | undefined;
}

/** Between two rounds of a burst, and between two actions. */
const GAP = { shot: 80, shell: 260, throw: 260, blow: 240, action: 300 };
/** A long chain, a long burst and a long card are squeezed into these times. */
const LONGEST = { chain: 3000, burst: 1200, card: 6000 };
const SOUNDS = { blast: "blast", cone: "blast", fire: "blast", flashbang: "flashbang", gas: "gas" } as const;

const travelOf = ({ kind }: Flight): number => TRAVEL[kind === "shell" ? "shot" : kind];

/** Writes one action's script. */
class Writer implements Script {
  readonly cues: Script["cues"] = [];
  readonly sounds: Script["sounds"] = [];
  readonly explosions: Script["explosions"] = [];
  /** When the last thing so far lands. */
  length = 0;
  /** When the next round may leave, and the next link go off. */
  #next = { flight: 0, link: 0 };
  readonly #action: SeenAction;

  constructor(action: SeenAction) {
    this.#action = action;
    const { spectacles } = action;
    const links = spectacles.filter(({ kind }) => kind === "explosion").length;
    const link = Math.min(TRAVEL.link, LONGEST.chain / links);
    for (const spectacle of spectacles) {
      if ("by" in spectacle) this.#fly(spectacle, Math.min(GAP[spectacle.kind], LONGEST.burst / spectacles.length));
      else if (spectacle.kind === "explosion") this.#explode(spectacle, link);
      else if (spectacle.kind === "fizzle") this.#fizzle(spectacle.at);
      else if (action.stage.hears(spectacle.at)) this.sounds.push({ start: this.length, name: "timer" });
    }
    this.#floatResults(this.length + (links ? TRAVEL.result : 0));
  }

  /** It is drawn only if the user may know both its ends. A shot is heard if they may know either. */
  #fly(flight: Flight, gap: number): void {
    const { stage } = this.#action;
    const { kind, by = "", hit } = flight;
    const start = this.#next.flight;
    const aimsAtCreature = kind !== "throw" && kind !== "shell" && flight.to.creature;
    const [from, to] = [stage.creature(by), aimsAtCreature ? stage.creature(aimsAtCreature) : stage.site(flight.to)];
    const isHeard = stage.hears(flight.to) || stage.hears({ creature: by });
    if (isHeard && (kind === "shot" || kind === "shell")) this.sounds.push({ start, name: "shot" });
    this.#next.flight += gap;
    this.length = Math.max(this.length, start + (from && to ? travelOf(flight) : 0));
    if (!from || !to) return;
    const path = { start, level: to.level, from: from.at, to: to.at };
    if (kind === "throw") this.cues.push({ kind, ...path });
    else if (kind === "blow") this.cues.push({ kind, ...path, hit });
    else this.cues.push({ kind: "shot", ...path, hit, heavy: kind === "shell" });
  }

  #fizzle(site: Site): void {
    const spot = this.#action.stage.site(site);
    if (spot) this.cues.push({ kind: "fizzle", start: this.length, at: spot.at, level: spot.level });
  }

  #explode(explosion: Explosion, link: number): void {
    const { stage } = this.#action;
    const { effects, blinded } = explosion;
    const start = Math.max(this.length, this.#next.link);
    this.length = start;
    this.#next.link = start + link;
    if (!stage.hears(explosion.at)) return;
    const [burst, color] = [this.#burstOf(explosion), stage.colorOf(explosion.gas ?? "")];
    this.explosions.push({ start, explosion, burst, color });
    for (const name of uniq(effects.map((effect) => SOUNDS[effect]))) this.sounds.push({ start, name });
    if (blinded.some((id) => this.#action.plays(id))) this.cues.push({ kind: "whiteOut", start });
    if (!burst) return;
    const { at, level, reach, towards: to } = burst;
    const hits = compact(uniq(explosion.hits).map((id) => stage.creature(id)?.at));
    const common = { start, level, at, reach };
    for (const kind of effects) {
      if (kind === "flashbang" || kind === "fire") this.cues.push({ kind, ...common });
      if (kind === "blast") this.cues.push({ kind, ...common, hits });
      if (kind === "gas" && color !== undefined) this.cues.push({ kind, ...common, color });
      // The token of a cone's victim may have walked on by now.
      if (kind === "cone" && to) this.cues.push({ kind, start, level, from: at, to, hits: hits.map(() => to) });
    }
  }

  #burstOf(explosion: Explosion): Burst | undefined {
    const { stage } = this.#action;
    const site = stage.site(explosion.at);
    if (!site) return undefined;
    const towards = explosion.towards && stage.site(explosion.towards)?.at;
    const reach = towards ? { radius: lengthTo(site.at, towards) } : site.reach(explosion);
    return { at: site.at, level: site.level, reach, towards };
  }

  #floatResults(start: number): void {
    for (const { creature, text, tone } of this.#action.results) {
      const spot = this.#action.stage.creature(creature);
      if (spot) this.cues.push({ kind: "result", start, ...spot, text, tone });
    }
  }
}

/** The actions play in turn. One with nothing to show takes no time, so a pause gives no secret action away. */
export function scriptOf(actions: SeenAction[]): Script {
  const written = actions
    .map((action) => new Writer(action))
    .filter(({ cues, sounds }) => cues.length || sounds.length);
  const lengths = written.map(({ length }) => length + GAP.action);
  const pace = clamp(LONGEST.card / sum(lengths.slice(0, -1)), 1);
  const inTurn = <T extends { start: number }>(listOf: (script: Script) => T[]): T[] =>
    written.flatMap((script, index) => {
      const begins = sum(lengths.slice(0, index)) * pace;
      return listOf(script).map((each) => ({ ...each, start: Math.round(begins + each.start) }));
    });
  return {
    cues: inTurn(({ cues }) => cues),
    sounds: inTurn(({ sounds }) => sounds),
    explosions: inTurn(({ explosions }) => explosions),
  };
}
