import MagicString from "magic-string";
import type { Plugin } from "vite";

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
      const top = body.find(({ type }) => type !== "FunctionDeclaration")?.start ?? 0;
      for (const node of body) {
        if (node.type !== "FunctionDeclaration") continue;
        script.prependRight(node.start, `const ${node.id?.name} = `).appendLeft(node.end, ";");
        if (node.start > top) script.move(node.start, node.end, top);
      }
      return { code: script.toString(), map: script.generateMap({ hires: "boundary" }) };
    },
  };
}
