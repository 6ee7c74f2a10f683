import type { CommandOf, Ruling } from "../commands.ts";
import type { Play } from "../play.ts";

/** Carries out one kind of ruling by the GM. */
export type Ruler<D extends Ruling["do"]> = (play: Play, command: CommandOf<D>) => void;
