import { compact, groupBy, sortBy, uniq } from "es-toolkit";
import { iconPath } from "../../../../rules/icons.ts";
import type { Icon } from "../../../../rules/rule-set.ts";
import { baseLimbHealth } from "../../../../rules/rulesets/mazeworld/body-presets.ts";
import { type Design, isTrait, MOST_OF_A_WARE } from "../../../../rules/rulesets/mazeworld/creation/choices.ts";
import { characterOf } from "../../../../rules/rulesets/mazeworld/creation/index.ts";
import { likeliestRound, roundsFor } from "../../../../rules/rulesets/mazeworld/creation/outfitting.ts";
import { areLevels, clash, pursesOf } from "../../../../rules/rulesets/mazeworld/creation/spending.ts";
import { isCombatSkill, skillsOffered, spentOn } from "../../../../rules/rulesets/mazeworld/creation/training.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import type { Item } from "../../../../rules/rulesets/mazeworld/items.ts";
import { levelAt, pointsIn, rankIn, skillOf } from "../../../../rules/rulesets/mazeworld/skills.ts";
import { agilityTerms } from "../../../../rules/rulesets/mazeworld/stats.ts";
import { isWare, worthOf } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";
import { totalOf } from "../../../../rules/shared/terms.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { signed } from "../../../../text/translator.ts";
import { entryWords } from "../entry-words.ts";
import { itemFacts } from "../items.ts";
import { wareFacts } from "../ware-facts.ts";
import { traitPrice, traitSummary } from "../trait-facts.ts";
import { lotOf, raised } from "./draft.ts";

/* What each page of the guide shows. */

export interface Shown {
  design: Design;
  localizer: Localizer;
  /** What is typed into the search for gear, and the kind of item that is listed. */
  search: string;
  kind: string;
}

// prettier-ignore
const PORTRAITS: Icon[] = [
  "game-icons:bandit", "game-icons:spy", "game-icons:hooded-figure", "game-icons:miner", "game-icons:barbute",
  "game-icons:pirate-captain", "game-icons:viking-head", "game-icons:monk-face", "game-icons:nun-face",
  "game-icons:woman-elf-face", "game-icons:female-vampire",
];

const joined = (parts: unknown[]): string => compact(parts).join(" · ");
const factsOf = (item: Item, localizer: Localizer): string =>
  joined(itemFacts(item, localizer).map(({ text }) => text));
const money = (localizer: Localizer, sum: number): string => localizer.say("Creation.money", { sum });

function bodyOf(creature: Creature, localizer: Localizer): string {
  const agility = signed(localizer, totalOf(agilityTerms(creature)));
  return localizer.say("Creation.body", { ...localizer.blanks(creature), health: baseLimbHealth(creature), agility });
}

const levelIn = (creature: Creature, skill: string, localizer: Localizer): string =>
  localizer.label("level", levelAt(rankIn(creature, skill)));

function skillsIn(creature: Creature, localizer: Localizer): string[] {
  return Object.keys(creature.skillPoints).map(
    (skill) => `${localizer.label("skill", skill)}: ${levelIn(creature, skill, localizer)}`,
  );
}

const name = ({ design: { img, species } }: Shown) => ({
  ownPicture: PORTRAITS.map(iconPath).includes(img) ? "" : img,
  pictures: ["", ...PORTRAITS.map(iconPath)].map((value, index) => ({
    value,
    src: value || species.img,
    number: index + 1,
    chosen: value === img,
  })),
});

const species = ({ design, localizer }: Shown) => ({
  options: sortBy(design.offer.species, [({ traitPoints }) => -traitPoints, "name"]).map((each) => ({
    name: each.name,
    label: entryWords(localizer, each.name),
    img: each.img,
    chosen: each === design.species,
    facts: bodyOf(each, localizer),
    more: each === design.species && [entryWords(localizer, each.notes), joined(skillsIn(each, localizer))],
    price: localizer.say("Creation.traitPoints", { count: each.traitPoints }),
  })),
});

const traits = ({ design, localizer }: Shown) => ({
  options: sortBy(design.offer.items.filter(isTrait), [({ points }) => Number(points > 0), "name"]).map((trait) => {
    const chosen = design.traits.includes(trait);
    const rival = !chosen && design.traits.find((each) => clash(each, trait) && !areLevels(each, trait));
    return {
      name: trait.name,
      label: entryWords(localizer, trait.name),
      img: trait.img,
      chosen,
      barred: !!rival,
      facts: rival
        ? localizer.say("Creation.rival", { name: entryWords(localizer, rival.name) })
        : traitSummary(trait, localizer),
      price: traitPrice(trait, localizer),
      estimate: trait.estimates.includes("points"),
    };
  }),
});

function skills({ design, localizer }: Shown) {
  const character = characterOf(design);
  const weapons = design.offer.items.filter((item) => item.type === "weapon");
  const bySkill = groupBy(sortBy(weapons, [worthOf]), skillOf);
  const rows = skillsOffered(design).map((id) => {
    const [spent, next] = [spentOn(design, id), raised(design, id, game.user.isGM)];
    const [cheapest] = bySkill[id] ?? [];
    return {
      id,
      name: localizer.label("skill", id),
      facts: cheapest && `${cheapest.name}, ${money(localizer, worthOf(cheapest))}`,
      level: levelIn(character, id, localizer),
      points: isCombatSkill(id) && pointsIn(character, id),
      spent,
      trained: pointsIn(character, id) > 0,
      cost: next === undefined ? 0 : next - spent,
    };
  });
  return { skills: sortBy(rows, [({ facts }) => Number(!!facts), "name"]) };
}

const lacksRounds = (item: Item, { gear }: Design): boolean =>
  item.type === "weapon" && !!item.calibre && !item.rounds && !roundsFor(item, gear).length;

function offerFacts(item: Item, { species, offer }: Design, localizer: Localizer): string {
  if (item.type !== "weapon") return factsOf(item, localizer);
  const round = item.loadedWith ?? likeliestRound(item, species, offer.items);
  const holds = item.capacity > 1 && localizer.say("Creation.holds", { capacity: item.capacity });
  return joined([...wareFacts(item, localizer, round, ["capacity"]), holds]);
}

/** Weapons that the character is trained with come first, and rounds for the guns that it has. */
function gear({ design, localizer, search, kind }: Shown) {
  const character = characterOf(design);
  const left = pursesOf(design).gear;
  const wares = design.offer.items.filter(isWare);
  const wanted = search.trim().toLowerCase();
  const wordsOf = (item: Item): string =>
    joined([item.name, item.type === "weapon" && localizer.label("skill", skillOf(item))]);
  const rows = wares
    .filter((item) => (wanted ? wordsOf(item).toLowerCase().includes(wanted) : item.type === kind))
    .map((item) => {
      const skill = item.type === "weapon" && rankIn(character, skillOf(item)) > 0 && skillOf(item);
      const gun = design.gear.find((each) => each.type === "weapon" && roundsFor(each, [item]).length);
      const [count, cost] = [lotOf(item), lotOf(item) * worthOf(item)];
      return {
        item,
        cost,
        suits: skill ? levelIn(character, skill, localizer) : gun && localizer.say("Creation.fits", { name: gun.name }),
        facts: offerFacts(item, design, localizer),
        price: (count > 1 ? `×${count}: ` : "") + money(localizer, cost),
        dear: cost > left && !game.user.isGM,
      };
    });
  const kinds = uniq(["weapon", "ammunition", "armor", "explosive", "gear", ...wares.map(({ type }) => type)]);
  return {
    search,
    kind,
    most: MOST_OF_A_WARE,
    kinds: kinds.map((id) => ({ id, label: localizer.label("wareKind", id), chosen: !wanted && id === kind })),
    wares: sortBy(rows, [({ suits }) => Number(!suits), ({ item }) => item.name.toLowerCase()]),
    basket: design.gear.map((item) => ({
      item,
      price: money(localizer, worthOf(item) * item.quantity),
      lacksRounds: lacksRounds(item, design),
    })),
  };
}

function result({ design, localizer }: Shown) {
  const character = characterOf(design);
  const left = pursesOf(design);
  const line = (item: Item) => ({
    name: entryWords(localizer, item.name) + (item.quantity > 1 ? ` ×${item.quantity}` : ""),
    img: item.img,
    facts: isTrait(item) ? traitSummary(item, localizer) : factsOf(item, localizer),
  });
  return {
    character,
    species: entryWords(localizer, character.species),
    body: bodyOf(character, localizer),
    levels: [...skillsIn(character, localizer), money(localizer, character.money)],
    lines: sortBy(Object.values(character.items), [(item) => (isTrait(item) ? 0 : isWare(item) ? 1 : 2)]).map(line),
    reminders: compact([
      left.skills > 0 && localizer.say("Creation.unspent", { left: left.skills }),
      ...design.gear.map(
        (item) => lacksRounds(item, design) && localizer.say("Creation.noRoundsFor", { name: item.name }),
      ),
    ]),
  };
}

export const PAGES = { name, species, traits, skills, gear, result };
export type Step = keyof typeof PAGES;
