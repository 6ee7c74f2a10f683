import { OWN_WRITE } from "../../../models/system.ts";
import { range } from "es-toolkit";
import { scratchId } from "../../../models/scratch.ts";
import { markersOf, showPreview } from "../../canvas/markers.ts";
import { Easel } from "../../effects/easel.ts";
import { comesTrue, holds, same, skip } from "../checking.ts";
import { type Checks, makeCombat, placeToken, view } from "../stage.ts";

const tokenLayer = () => canvas?.tokens as foundry.canvas.layers.TokenLayer;

const isNear = (one: PIXI.IPointData | undefined, other: PIXI.IPointData): boolean =>
  !!one && Math.hypot(one.x - other.x, one.y - other.y) < 1;

const allUnder = (object: PIXI.DisplayObject): PIXI.DisplayObject[] =>
  object instanceof PIXI.Container ? [object, ...object.children.flatMap(allUnder)] : [object];

/** Whether some work asks to create a document with its old id. The creation itself is cancelled. */
async function keepsId(hook: "preCreateActor" | "preCreateToken", work: () => Promise<unknown>) {
  let keeps: boolean | undefined;
  const listener = Hooks.on(hook, (_document: unknown, _data: unknown, { keepId }: { keepId?: boolean | null }) => {
    keeps = !!keepId;
    return false;
  });
  await work().finally(() => Hooks.off(hook, listener));
  return keeps;
}

/** What the system adds to the canvas and to Foundry's own screens, with its scene in view. */
export const checks: Checks = {
  async markers({ scene }) {
    await view(scene);
    const [text, at] = [scratchId(), { x: 450, y: 550 }];
    showPreview([{ kind: "text", at, text, size: 20, color: 0xffffff }]);
    try {
      const stage = canvas?.stage as PIXI.Container;
      const label = allUnder(stage).find((each) => each instanceof PIXI.Text && each.text === text);
      holds({ there: label, shown: label?.worldVisible && label.getLocalBounds().width > 0 });
      holds({ placed: isNear(label && stage.toLocal(label.getGlobalPosition()), at) });
      same(label?.parent.children.length, markersOf(scene).filter(({ kind }) => kind === "text").length + 1, ["there"]);
    } finally {
      showPreview([]);
    }
  },

  async effects({ scene }) {
    await view(scene);
    const [easel, at] = [new Easel(scene), { x: 451, y: 551 }];
    let ticked = false;
    try {
      easel.show(false, (brush) => brush.dab({ shape: "glow", at, size: 100, color: 0, alpha: 1 }));
      canvas?.app?.ticker.addOnce(() => (ticked = true));
      // A hidden tab has no frames.
      await comesTrue(() => ({ ticked: ticked || document.hidden }));
      const stage = canvas?.stage as PIXI.Container;
      const sprites = allUnder(stage).filter((each) => each instanceof PIXI.Sprite);
      holds({
        shown: sprites.some((each) => each.worldVisible && isNear(stage.toLocal(each.getGlobalPosition()), at)),
      });
    } finally {
      easel.destroy();
    }
  },

  async aiming({ scene }) {
    await view(scene);
    const steps = range(1, 10).map((tenths) => tenths / 10);
    const points = steps.flatMap((across) => steps.map((down) => ({ x: across * innerWidth, y: down * innerHeight })));
    const onBoard = points.find(({ x, y }) => document.elementsFromPoint(x, y).some(({ id }) => id === "board"));
    holds({ board: onBoard });
    const point = onBoard as PIXI.IPointData;
    holds({ point: isNear(canvas?.canvasCoordinatesFromClient(point), canvas?.stage?.toLocal(point) ?? point) });
  },

  async hud({ scene, hero }) {
    await view(scene);
    const { hud } = tokenLayer();
    hero.object?.control();
    try {
      if (hero.object) await (hud as unknown as { bind(token: object): unknown }).bind(hero.object);
      const box = (): HTMLInputElement | null => document.querySelector("#token-hud input[name=bar1]");
      await comesTrue(() => ({ box: box() }));
      holds({ enabled: !box()?.disabled });
      holds({ actions: document.querySelector("#token-hud .mw-hud button") });
    } finally {
      await hud.close();
      hero.object?.release();
    }
  },

  async numbers({ scene, foe }) {
    const base = foe.baseActor ?? foe.actor;
    await base.update({ prototypeToken: { name: "N", actorLink: false, appendNumber: true } }, { ...OWN_WRITE });
    const token = (await base.getTokenDocument({ x: 800, y: 800, hidden: true }, { parent: scene })).toObject();
    const placed = (await scene.createEmbeddedDocuments("Token", [token, token])) ?? [];
    const names = placed.flatMap(({ name, actor }) => [name, actor?.name]);
    await scene.deleteEmbeddedDocuments(
      "Token",
      placed.map(({ id }) => id ?? ""),
    );
    await base.update({ prototypeToken: { appendNumber: false } }, { ...OWN_WRITE });
    same(names, ["N 1", "N 1", "N 2", "N 2"], ["names"]);
  },

  /** It asks twice, since a drawing that was already due would answer the first time. */
  async tool({ scene }) {
    await view(scene);
    let answers = 0;
    const hook = Hooks.on("getSceneControlButtons", ({ tokens }) => void (answers += Number(!!tokens?.tools)));
    try {
      for (let tries = 0; tries < 2; tries++) {
        const before = answers;
        void ui.controls?.render({ reset: true });
        await comesTrue(() => ({ asked: answers > before }));
      }
    } finally {
      Hooks.off("getSceneControlButtons", hook);
    }
  },

  /** Each is refused before it is made. Only its options matter. */
  async copies({ scene, hero, foe }) {
    await view(scene);
    const layer = tokenLayer();
    const spare = await placeToken(scene, foe.baseActor ?? foe.actor, { x: 800, y: 800, actorLink: false });
    same(
      await keepsId("preCreateActor", async () =>
        hero.actor.clone({ name: hero.actor.name, type: hero.actor.type }, { save: true }),
      ),
      false,
      ["copy"],
    );
    holds({ controlled: spare.object?.control() });
    layer.copyObjects();
    same(await keepsId("preCreateToken", () => layer.pasteObjects({ x: 600, y: 600 })), false, ["copy"]);
    await spare.delete();
    same(await keepsId("preCreateToken", () => layer.undoHistory()), true, ["restored"]);
  },

  async tracker(stage) {
    await view(stage.scene);
    const combat = await makeCombat(stage);
    const places = combat.combatants.map(({ id }, index) => ({ _id: id, initiative: 3 - index }));
    await combat.updateEmbeddedDocuments("Combatant", places);
    same(
      combat.turns.map(({ initiative }) => initiative),
      [1, 2, 3],
      ["order"],
    );
    const [first, second] = combat.turns;
    Object.defineProperty(first, "visible", { value: false });
    await ui.combat?.render();
    if (game.combat !== combat) skip("combat");
    const row = (id?: string | null): Element | null => document.querySelector(`#combat [data-combatant-id="${id}"]`);
    await comesTrue(() => ({ listed: row(second?.id), leftOut: !row(first?.id) }));
  },
};
