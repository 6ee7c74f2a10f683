import type { BodyPart } from "../../../rules/rulesets/mazeworld/creature.ts";

/** One part as a rounded box about its centre, turned by `angle` degrees. */
export interface Shape {
  id: string;
  x: number;
  y: number;
  length: number;
  width: number;
  round: number;
  angle: number;
}

export interface Picture {
  viewBox: string;
  shapes: Shape[];
}

/** Each part is wide enough for "12 / 15", whichever way it points. */
const GAP = 2;
const LIMB = { length: 54, width: 40 };
const EXTREMITY = { length: 36, width: 40 };
const HEAD = 46;
const TRUNK_WIDTH = 82;
const ROW = 43;

/**
 * Lays out any body from its plan alone. The head and trunk stand in a column. A creature with up to two legs is
 * seen from the front; any other from above, with its limbs in pairs along its sides and its tail behind.
 */
export function pictureOf(parts: Record<string, BodyPart>): Picture {
  const all = Object.entries(parts).map(([id, part]) => ({ id, ...part }));
  type Part = (typeof all)[number];
  const isAppendage = (part: BodyPart | undefined): boolean => part?.group === "limb" || part?.group === "extremity";
  const shapes = new Map<string, Shape>();

  /** Draws a limb from a point, and then the parts that hang from its end. */
  const drawLimb = (part: Part, x: number, y: number, angle: number): void => {
    if (shapes.has(part.id)) return;
    const { length, width } = part.group === "limb" ? LIMB : EXTREMITY;
    const [dx, dy] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    shapes.set(part.id, {
      id: part.id,
      x: x + (dx * length) / 2,
      y: y + (dy * length) / 2,
      length,
      width,
      round: 15,
      angle,
    });
    const children = all.filter(({ on, group }) => on === part.id && isAppendage({ ...part, group }));
    children.forEach((child, index) =>
      drawLimb(child, x + dx * (length + GAP), y + dy * (length + GAP), angle + spread(index, children.length, 70)),
    );
  };

  // Whether it hangs from another limb. Parts that hang from each other in a circle do not, so that each is drawn.
  const hangs = (part: Part, depth = 0): boolean => {
    const parent = all.find(({ id }) => id === part.on);
    return (
      !!parent &&
      isAppendage(parent) &&
      depth < all.length &&
      (!isAppendage(all.find(({ id }) => id === parent.on)) || hangs(parent, depth + 1))
    );
  };
  const roots = all.filter((part) => isAppendage(part) && !hangs(part));
  const legs = roots.filter(({ leg }) => leg);
  const upright = legs.length <= 2;
  const beside = [
    ...roots.filter((part) => part.arm && !part.leg),
    ...roots.filter((part) => part.wing && !part.arm && !part.leg),
    ...(upright ? [] : legs),
  ];
  const loose = roots.filter((part) => !beside.includes(part));
  const above = loose.filter((part) => part.group === "extremity" && !part.leg);
  const below = loose.filter((part) => !above.includes(part));

  const heads = all.filter(({ group }) => group === "head");
  heads.forEach(({ id }, index) => {
    shapes.set(id, {
      id,
      x: spread(index, heads.length, HEAD + GAP),
      y: -HEAD / 2 - GAP,
      length: HEAD,
      width: HEAD,
      round: HEAD / 2,
      angle: 0,
    });
  });
  const trunk = all.filter((part) => part.group !== "head" && !isAppendage(part));
  const rows = Math.ceil(beside.length / 2);
  const height = Math.max(upright ? 92 : 110, rows * ROW, trunk.length * 44);
  const weight = (part: Part): number => (part.group === "lower-body" ? 0.62 : 1);
  const whole = trunk.reduce((sum, part) => sum + weight(part), 0);
  let top = 0;
  for (const part of trunk) {
    const share = (height * weight(part)) / whole;
    shapes.set(part.id, {
      id: part.id,
      x: 0,
      y: top + share / 2,
      length: TRUNK_WIDTH,
      width: share - GAP,
      round: upright ? 14 : 26,
      angle: 0,
    });
    top += share;
  }

  beside.forEach((part, index) => {
    const row = Math.floor(index / 2);
    const along = rows > 1 ? row / (rows - 1) : 0;
    const droop = upright ? (rows > 1 ? along * 90 - 30 : part.wing ? 10 : 80) : along * 64 - 32;
    const y = upright ? (rows > 1 || part.wing ? 20 : 4) + row * 34 : 20 + along * (height - 40);
    const x = TRUNK_WIDTH / 2 + (droop > 45 ? LIMB.width / 2 + GAP : GAP);
    drawLimb(part, index % 2 ? x : -x, y, index % 2 ? droop : 180 - droop);
  });
  below.forEach((part, index) =>
    drawLimb(
      part,
      spread(index, below.length, ROW),
      height + GAP,
      90 - spread(index, below.length, below.length > 2 ? 22 : 4),
    ),
  );
  above.forEach((part, index) =>
    drawLimb(
      part,
      spread(index, above.length, ROW),
      heads.length ? -HEAD : -GAP,
      -90 + spread(index, above.length, 36),
    ),
  );

  const shown = [...shapes.values()];
  const margin = ({ length, width, angle }: Shape, turn: number): number => {
    const radians = ((angle + turn) * Math.PI) / 180;
    return (Math.abs(Math.cos(radians)) * length + Math.abs(Math.sin(radians)) * width) / 2 + 4;
  };
  const side = Math.max(100, ...shown.map((shape) => Math.abs(shape.x) + margin(shape, 0)));
  const highest = Math.min(0, ...shown.map((shape) => shape.y - margin(shape, 90)));
  const lowest = Math.max(100, ...shown.map((shape) => shape.y + margin(shape, 90)));
  return { viewBox: [-side, highest, side * 2, lowest - highest].map(Math.round).join(" "), shapes: shown };
}

/** The offset of one of several things that are set evenly about a middle. */
function spread(index: number, count: number, step: number): number {
  return (index - (count - 1) / 2) * step;
}
