import actionOrder from "./action-order.json" with { type: "json" };
import actors from "./actors.json" with { type: "json" };
import aftermath from "./aftermath.json" with { type: "json" };
import batch from "./batch.json" with { type: "json" };
import cards from "./cards.json" with { type: "json" };
import characters from "./characters.json" with { type: "json" };
import common from "./common.json" with { type: "json" };
import copying from "./copying.json" with { type: "json" };
import creatureSheet from "./creature-sheet.json" with { type: "json" };
import days from "./days.json" with { type: "json" };
import devices from "./devices.json" with { type: "json" };
import disclosure from "./disclosure.json" with { type: "json" };
import enemies from "./enemies.json" with { type: "json" };
import favors from "./favors.json" with { type: "json" };
import fortDole from "./fort-dole.json" with { type: "json" };
import gcs from "./gcs.json" with { type: "json" };
import gunfights from "./gunfights.json" with { type: "json" };
import gurps from "./gurps.json" with { type: "json" };
import health from "./health.json" with { type: "json" };
import inventory from "./inventory.json" with { type: "json" };
import knowledge from "./knowledge.json" with { type: "json" };
import levels from "./levels.json" with { type: "json" };
import like from "./like.json" with { type: "json" };
import mazeworld from "./mazeworld.json" with { type: "json" };
import mazeworldClassic from "./mazeworld-classic.json" with { type: "json" };
import missions from "./missions.json" with { type: "json" };
import modules from "./modules.json" with { type: "json" };
import moves from "./moves.json" with { type: "json" };
import panel from "./panel.json" with { type: "json" };
import preferences from "./preferences.json" with { type: "json" };
import preparing from "./preparing.json" with { type: "json" };
import questions from "./questions.json" with { type: "json" };
import selfCheck from "./self-check.json" with { type: "json" };
import sheets from "./sheets.json" with { type: "json" };
import tactics from "./tactics.json" with { type: "json" };
import tokenMarks from "./token-marks.json" with { type: "json" };
import tools from "./tools.json" with { type: "json" };
import trade from "./trade.json" with { type: "json" };
import traps from "./traps.json" with { type: "json" };
import updating from "./updating.json" with { type: "json" };

export default [
  actionOrder,
  actors,
  batch,
  cards,
  common,
  copying,
  devices,
  disclosure,
  enemies,
  creatureSheet,
  fortDole,
  gcs,
  gurps,
  inventory,
  knowledge,
  levels,
  like,
  mazeworld,
  mazeworldClassic,
  missions,
  modules,
  moves,
  panel,
  preferences,
  preparing,
  questions,
  selfCheck,
  sheets,
  tactics,
  tokenMarks,
  tools,
  gunfights,
  health,
  favors,
  days,
  aftermath,
  trade,
  characters,
  updating,
  traps,
];
