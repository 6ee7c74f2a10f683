/** The canvas as a system sees it. The screen paints it. */
import { delay } from "es-toolkit";
import { Container, Ticker, type IPointData } from "pixi.js";
import { isOnLevel } from "../shared/levels.ts";
import type { Actor } from "./entities/actor.ts";
import type { Scene } from "./entities/scene.ts";
import type { TokenDocument } from "./entities/token.ts";
import { announce, Hooks } from "./hooks.ts";
import { loadPicture, pictureAt } from "./pictures.ts";
import { generation, session, strict, strictInstances, track, welcome } from "./session.ts";
import { eyesOn, isInSight, type Eye } from "./sight.ts";
import { me } from "./world.ts";

let placeables = new WeakMap<TokenDocument, Token>();

export class Token {
  controlled = false;
  isTargeted = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  /** A token is seen if a point near its centre is (api:CanvasVisibility). One that is controlled always is. */
  get isVisible(): boolean {
    const { document } = this;
    if (document.hidden && !me().isGM) return false;
    return (
      this.controlled || isInSight(document.getCenterPoint(document._source), document.getSize().width / 4, eyes())
    );
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    announce("selection");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? canvas.tokens.placeables.filter((other) => other !== this) : [];
    for (const other of others) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    this.isTargeted = targeted;
    Hooks.callAll("targetToken", me(), this, targeted);
    announce("selection");
  }
}
strictInstances(Token);

function placeableOf(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

/** Whether it is on the Level in view. Other Levels that can be seen from that one are not modelled. */
export const isInView = (document: Pick<TokenDocument, "_source">): boolean =>
  isOnLevel(document, canvas.scene?._level?.id);

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return canvas.scene?.tokens.filter(isInView).map(placeableOf) ?? [];
  },
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  },
  get(id: string): Token | undefined {
    const document = canvas.scene?.tokens.get(id);
    return document && isInView(document) ? placeableOf(document) : undefined;
  },
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  },
});

export const eyes = (): Eye[] | null => eyesOn(canvas.scene, tokens.placeables);

export const stage = new Container();

/** What a system adds to `canvas.primary`. It is under the fog (api:PrimaryCanvasGroup, api:RenderedCanvasGroup). */
export const primary = stage.addChild(new Container());

export const isShown = (): boolean => !(window.frameElement as HTMLElement).inert;

/** Foundry's runs all the time. This one runs only while it has a listener, and like a hidden tab's, not off screen. */
class BoardTicker extends Ticker {
  override autoStart = true;

  override update(time?: number): void {
    if (!isShown()) return;
    super.update(time);
    announce("frame");
  }
}

export const canvas = strict("canvas", {
  ready: false,
  scene: null as Scene | null,
  stage: welcome.canvas ? stage : undefined,
  interface: undefined as Container | undefined,
  app: welcome.canvas ? strict("canvas.app", { ticker: new BoardTicker() }) : undefined,
  tokens,
  primary: strict("canvas.primary", {
    addChild: (child: Container): Container => primary.addChild(child),
    /** The scene's picture (api:PrimaryCanvasGroup). */
    get background() {
      const image = pictureAt(canvas.scene?._picture);
      const texture = { valid: !!image, width: image?.naturalWidth ?? 1, height: image?.naturalHeight ?? 1 };
      return strict("canvas.primary.background", { visible: !!image, texture });
    },
  }),
  visibility: strict("canvas.visibility", {
    testVisibility: (point: IPointData, { tolerance = 2 } = {}): boolean => isInSight(point, tolerance, eyes()),
  }),
  canvasCoordinatesFromClient: ({ x, y }: IPointData): IPointData => ({
    x: (x - stage.x) / stage.scale.x,
    y: (y - stage.y) / stage.scale.y,
  }),
  get dimensions() {
    return this.scene?.dimensions ?? null;
  },
  get grid() {
    return this.scene?.grid ?? null;
  },
});

if (generation === 14) Object.defineProperty(canvas, "level", { get: () => canvas.scene?._level ?? null });

let drawing = Promise.resolve();

async function redraw(scene: Scene | null): Promise<void> {
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  canvas.ready = false;
  canvas.interface?.destroy({ children: true });
  canvas.interface = undefined;
  for (const child of primary.removeChildren()) child.destroy({ children: true });
  placeables = new WeakMap();
  canvas.scene = scene;
  session.viewedSceneId = scene?.id ?? null;
  if (scene) {
    Hooks.callAll("canvasInit", canvas);
    await Promise.all([delay(0), scene._picture && loadPicture(scene._picture)]);
    canvas.interface = stage.addChild(new Container());
    canvas.ready = true;
    Hooks.callAll("canvasReady", canvas);
  }
  announce("canvas");
}

/** Drawing takes time, and destroys whatever was added to the canvas before. */
export function drawCanvas(scene: Scene | null): Promise<void> {
  if (welcome.canvas) drawing = track(drawing.then(() => redraw(scene)));
  return drawing;
}
