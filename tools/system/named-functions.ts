import { countBy } from "es-toolkit";
import MagicString from "magic-string";
import type { ESTree, Plugin } from "vite";

/** Naming a constant's value costs about as much as this many mentions of its name. */
const FEW_MENTIONS = 4;

/** An arrow function or a class takes its name from its constant. Here it takes it from a key: `{ roll: () => {} }.roll`. */
function nameByKey(
  script: MagicString,
  { id, init }: ESTree.VariableDeclarator,
  mentions: Record<string, number>,
): void {
  const isNameless = init?.type === "ArrowFunctionExpression" || (init?.type === "ClassExpression" && !init.id);
  if (!isNameless || id.type !== "Identifier" || (mentions[id.name] ?? 0) <= FEW_MENTIONS) return;
  script.prependRight(init.start, `{ ${id.name}: `).appendLeft(init.end, ` }.${id.name}`);
}

/**
 * A stack trace needs a function's name only where it is defined, but the minifier keeps it at every call too.
 * This writes `function roll() {}` as `const roll = function roll() {}`, whose first name may be shortened. Each goes to
 * the top of the script, because a declaration may be called from above its place.
 */
export function namedFunctions(): Plugin {
  return {
    name: "named-functions",
    renderChunk(code) {
      const script = new MagicString(code);
      const { body } = this.parse(code);
      // A word after a dot or a quotation mark, or before a colon, is no mention of a constant.
      const mentions = countBy(code.match(/(?<![.\w$"])[\w$]+(?![\w$:])/g) ?? [], String);
      const top = body.find(({ type }) => type !== "FunctionDeclaration")?.start ?? 0;
      for (const node of body) {
        if (node.type === "VariableDeclaration")
          for (const each of node.declarations) nameByKey(script, each, mentions);
        if (node.type !== "FunctionDeclaration") continue;
        script.prependRight(node.start, `const ${node.id?.name} = `).appendLeft(node.end, ";");
        if (node.start > top) script.move(node.start, node.end, top);
      }
      return { code: script.toString(), map: script.generateMap({ hires: "boundary" }) };
    },
  };
}
