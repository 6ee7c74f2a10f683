/** The figures as Markdown tables, which read well in a terminal and go into docs/performance.md as they are. */

/** By rule set, then by what was timed: milliseconds at the usual size and at ten times it. */
export type Timings = Record<string, Record<string, [usual: number, tenfold: number]>>;

const FIGURES: Record<string, [what: string, goal?: string]> = {
  speedup: ["The dice library's time over ours", "2 or more"],
  growth: ["Time for 600 victims over 60", "12 or less"],
  requests6: ["Write requests on v14, 6 victims", "3"],
  requests60: ["Write requests on v14, 60 victims", "3"],
  roundTripsV13: ["Waits for the server on v13", "3"],
  gmClicks: ["The GM's clicks", "0"],
  playerClicks: ["The player's clicks", "2"],
  enemyClicks: ["The GM's clicks to play eight enemies", "2"],
  enemyRoundTrips: ["Waits for the server meanwhile", "3"],
  declaredRoundTrips: ["Waits to resolve a turn of ten actions", "6"],
  prepClicks: ["The GM's clicks to prepare three rooms", "25 or less"],
  frameMs: ["Our work in a frame of a blast among 60, in ms", "2 or less"],
  worstFrameMs: ["The same in its slowest frame, in ms", "16 or less"],
  paintMs: ["The table's painting of a frame, with no GPU, in ms"],
  gcsMs: ["Importing a GCS character of 56 kB, in ms"],
  gcsLargeMs: ["The same of 5.4 MB, in ms"],
  bundleKb: ["The script that Foundry loads, in kB", "800 or less"],
  cardKb: ["The stored card, in kB", "32 or less"],
  resolveMs: ["Resolving the job, in ms"],
  diceRollerMs: ["The library rolling its dice, in ms"],
  rolls: ["Rolls in the job, on average"],
};

export const rounded = (value: number): number => (value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

function table([heading = [], ...rows]: string[][]): string {
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  return [heading, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export function figuresTable(figures: Record<string, number>): string {
  const rows = Object.entries(FIGURES).map(([key, [what, goal = ""]]) => [`\`${key}\``, what, `${figures[key]}`, goal]);
  return table([["Key", "What", "Measured", "Goal"], ...rows]);
}

export function timingsTable(timings: Timings): string {
  const columns = Object.values(timings);
  const rows = [...new Set(columns.flatMap(Object.keys))].map((what) => [
    what,
    ...columns.map((of) => of[what]?.join(" / ") ?? ""),
  ]);
  return table([["ms: usual / ten times", ...Object.keys(timings)], ...rows]);
}
