/** For each check of the self-check: the fact that should then fail, and code that breaks the GM's client in that way. */

/** What the breaks may use. */
export const TOOLS = `
  const wrap = (holder, name, change) => {
    const plain = holder[name];
    holder[name] = function (...given) { return change.call(this, plain.bind(this), ...given); };
  };
  const wrapGetter = (holder, name, change) => {
    while (!Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
    const { get } = Object.getOwnPropertyDescriptor(holder, name);
    Object.defineProperty(holder, name, { get() { return change.call(this, get.call(this)); } });
  };
  const rewrap = (wanted, change) => wrap(Hooks, "on", (on, name, listener) => on(name, name === wanted ? change(listener) : listener));
  const actors = CONFIG.Actor.documentClass.prototype;
  const tokens = CONFIG.Token.documentClass.prototype;
  const ignoreUpdates = (test) =>
    wrap(actors, "update", async function (update, data, options) { return test(this, data) ? undefined : update(data, options); })
`;

export const BREAKS = {
  markers: ["shown", () => Hooks.on("canvasReady", () => void (canvas.interface.visible = false))],
  effects: ["shown", () => (canvas.primary.addChild = (child) => child)],
  aiming: ["board", () => (document.querySelector("#board").id = "map")],
  sounds: ["loaded", () => (foundry.audio.Sound.prototype.load = async () => {})],
  hud: ["enabled", () => delete tokens.getBarAttribute],
  numbers: ["names", () => delete tokens._preCreate],
  tool: ["asked", () => (ui.controls.render = () => {})],
  copies: ["restored", () => (canvas.tokens.undoHistory = () => canvas.tokens.pasteObjects({ x: 0, y: 0 }))],
  tracker: ["order", () => delete CONFIG.Combat.documentClass.prototype._sortCombatants],

  tokens: ["bar", () => (tokens.getBarAttribute = () => null)],
  options: ["own", () => Hooks.on("preUpdateActor", (_actor, _changed, options) => delete options.mazeworld)],
  veto: ["written", () => rewrap("preUpdateActor", () => () => true)],
  settings: ["refused", () => rewrap("preUpdateSetting", () => () => true)],
  drag: ["seen", () => rewrap("preMoveToken", () => () => false)],
  regions: ["testPoint", () => (RegionDocument.prototype.testPoint = () => false)],
  packs: ["entries", () => game.packs.contents[0].index.set("lost", {})],

  hexes: [
    "neighbours",
    () =>
      wrap(TokenDocument.prototype, "getSnappedPosition", function (_snap, { x, y }) {
        return { x: Math.round(x / 100) * 100, y: Math.round(y / 100) * 100 };
      }),
  ],
  levels: [
    "wall",
    () =>
      Hooks.on(
        "preCreateScene",
        (scene) => scene.walls.size && scene.updateSource({ walls: [{ _id: scene.walls.contents[0].id, levels: [] }] }),
      ),
  ],

  cardForModules: ["shownApplied", () => (CONFIG.ChatMessage.documentClass.drawing.showApplied = () => {})],
  diceSoNice: ["landed", () => game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true })],
  itemPiles: [
    "told",
    () => {
      game.modules.set("item-piles", { id: "item-piles", active: true });
      game.itempiles = { API: {} };
    },
  ],

  displacement: ["stopped|trodden", () => (CONFIG.Token.movement.actions.displace.teleport = false)],
  waypoints: ["teleports", () => (CONFIG.Token.movement.actions.blink.teleport = false)],
  arrival: [
    "told",
    () =>
      rewrap(
        "moveToken",
        (listener) => (token, movement) => listener(token, { ...movement, origin: movement.destination }),
      ),
  ],
  doorIcon: ["ours", () => delete Object.getPrototypeOf(CONFIG.Canvas.doorControlClass.prototype)._onMouseDown],

  throw: ["rolls", () => Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ rolls: [] }))],
  mine: ["moved", () => Hooks.on("preMoveToken", () => false)],
  undo: ["icon", () => Hooks.on("preCreateActiveEffect", () => false)],
  timer: ["ticked", () => delete CONFIG.Combat.documentClass.prototype._onUpdate],

  padding: [
    "margin",
    () =>
      wrapGetter(Scene.prototype, "dimensions", function (found) {
        return this.height === 1300 ? { ...found, sceneY: 325 } : found;
      }),
  ],
  packedLevel: [
    "tokens",
    () =>
      wrap(Object.getPrototypeOf(game.packs.contents[0]), "getDocuments", async (get) => {
        const documents = await get();
        for (const scene of documents) if (scene instanceof Scene) scene.tokens.contents[0]._source.level = "elsewhere";
        return documents;
      }),
  ],
  pictures: ["loads", () => (OffscreenCanvasRenderingContext2D.prototype.drawImage = () => {})],
  drawn: ["blank", () => Object.defineProperty(Scene.prototype, "_picture", { value: null })],
  readySight: [
    "lit",
    () => Hooks.on("preCreateScene", (scene) => void scene.updateSource({ "environment.globalLight.enabled": false })),
  ],
  darkSight: [
    "sees",
    () => Hooks.on("preUpdateToken", (_token, changed) => changed.sight && Object.assign(changed.sight, { range: 0 })),
  ],

  ownKey: ["deleted", () => ignoreUpdates((actor, data) => actor.isToken && "system.skillPoints.own" in data)],
  inheritedKey: ["left", () => ignoreUpdates((_actor, data) => typeof data["system.skillPoints.base"] === "object")],
  nullField: ["emptied", () => ignoreUpdates((actor, data) => actor.isToken && data["system.blame"] === null)],
  inheritedItem: [
    "restored",
    () => Hooks.on("preCreateItem", ({ id, parent }) => !parent?.token?.baseActor.items.has(id)),
  ],

  redrawing: [
    "open",
    () => Hooks.on("updateItem", ({ sheet }) => sheet.element?.querySelector("details").removeAttribute("open")),
  ],
  creating: ["types", () => wrap(Item, "createDialog", (create, data, options) => create(data, options))],
  sidebar: [
    "lightChat",
    () => document.head.insertAdjacentHTML("beforeend", "<style>.chat-message{color:#eee}</style>"),
  ],
  editing: ["img", () => (foundry.applications.sheets.ActorSheetV2.prototype.submit = async () => {})],
  dialog: [
    "option",
    () =>
      wrap(
        Handlebars.helpers,
        "selectOptions",
        (list, ...given) => new Handlebars.SafeString(String(list(...given)).replaceAll("&lt;", "<")),
      ),
  ],
  sheets: [
    "pages",
    () => document.head.insertAdjacentHTML("beforeend", "<style>.mw-page.tab{display:block!important}</style>"),
  ],

  newSight: [
    "range",
    () => wrap(actors, "getTokenDocument", (make, data, how) => make({ ...data, sight: { range: 0 } }, how)),
  ],
  pause: ["heard", () => rewrap("pauseGame", () => () => {})],
  keys: ["keys", () => document.addEventListener("focusin", ({ target }) => (target.dataset.keyboardFocus = "true"))],
  minimize: ["minimized", () => (foundry.applications.api.ApplicationV2.prototype.minimize = async () => {})],
  initiative: ["speed", () => (CONFIG.Combatant.documentClass.prototype._getInitiativeFormula = () => "777")],

  clear: ["left", () => Hooks.on("preDeleteActor", () => false)],
  errors: [
    "stray",
    () =>
      Hooks.once("createScene", () => {
        const [who, from] = [game.actors.contents[0].name, location.host];
        const text = `${who} cannot load worlds/secret/map.webp or https://bucket.example/a.png from ${from}`;
        Hooks.callAll("error", "a module", `Error: ${text} at ${location.origin}/modules/spy/spy.js:1:2`);
      }),
  ],
};
