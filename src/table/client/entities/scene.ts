import { type IPointData, Rectangle } from "pixi.js";
import type { Data } from "../../shared/protocol.ts";
import { canvas, drawCanvas } from "../canvas.ts";
import type { DocumentCollection } from "../collection.ts";
import { ArrayField, SchemaField, type DataField } from "../data/fields.ts";
import { manifest, strict } from "../session.ts";
import { world } from "../world.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import * as f from "./schema.ts";
import type { TokenDocument } from "./token.ts";

type Segment = [IPointData, IPointData];

const DOOR_OPEN = 1;

/** Whether the line through one segment has the other's ends on opposite sides. */
function parts([a, b]: Segment, [one, other]: Segment): boolean {
  const side = ({ x, y }: IPointData): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return side(one) * side(other) < 0;
}

export class WallDocument extends Document {
  static override documentName = "Wall";
  declare c: [number, number, number, number];

  static override defineSchema(): Record<string, DataField> {
    const c = new ArrayField(f.number(0, { integer: true }), { min: 4, max: 4 });
    return {
      ...f.common(),
      c,
      move: f.number(20),
      sight: f.number(20),
      dir: f.number(),
      door: f.number(),
      ds: f.number(),
    };
  }

  _blocks(from: IPointData, to: IPointData): boolean {
    const { move, door, ds } = this._source;
    const [x0, y0, x1, y1] = this.c;
    const ends: Segment = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    return Boolean(move) && !(door && ds === DOOR_OPEN) && parts(ends, [from, to]) && parts([from, to], ends);
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare backgroundColor: string;
  declare grid: { type: number; size: number; distance: number; units: string; color: string; alpha: number };
  declare tokens: DocumentCollection<TokenDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  declare walls: DocumentCollection<WallDocument>;

  static override defineSchema(): Record<string, DataField> {
    const { type = 1, distance = 1, units = "" } = manifest.grid ?? {};
    return {
      ...f.common(),
      ...f.filed(),
      active: f.flag(),
      navigation: f.flag(true),
      width: f.number(4000, { integer: true, positive: true }),
      height: f.number(3000, { integer: true, positive: true }),
      padding: f.number(0.25, { min: 0, max: 0.5 }),
      backgroundColor: f.text("#999999"),
      background: f.object({ src: null }),
      tokenVision: f.flag(true),
      grid: new SchemaField({
        type: f.number(Number(type), { choices: [0, 1, 2, 3, 4, 5] }),
        size: f.number(100, { integer: true, min: 20 }),
        distance: f.number(Number(distance), { positive: true }),
        units: f.text(String(units)),
        color: f.text("#000000"),
        alpha: f.number(0.2, { min: 0, max: 1 }),
      }),
      tokens: new f.EmbeddedField("Token"),
      regions: new f.EmbeddedField("Region"),
      walls: new f.EmbeddedField("Wall"),
    };
  }

  override _initialize(): void {
    super._initialize();
    const { size, type } = this.grid;
    this.grid = strict("scene.grid", { ...this.grid, sizeX: size, sizeY: size, isGridless: type === 0 });
  }

  /** The padding is rounded up to whole grid spaces. */
  get dimensions() {
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const { size, distance } = this.grid;
    const pad = (length: number): number => Math.ceil((length * padding) / size) * size;
    const [sceneX, sceneY] = [pad(sceneWidth), pad(sceneHeight)];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    const sceneRect = new Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
    const rect = new Rectangle(0, 0, width, height);
    const lengths = { size, distance, distancePixels: size / distance, width, height };
    return strict("scene.dimensions", { ...lengths, rect, sceneX, sceneY, sceneWidth, sceneHeight, sceneRect });
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(world.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  async view(): Promise<this> {
    if (!this.isView) await drawCanvas(this);
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const resized = ["width", "height", "padding", "grid"].some((key) => key in changed);
    if (this.isView ? resized : changed.active) void drawCanvas(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void drawCanvas(null);
  }
}
