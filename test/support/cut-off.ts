/** Runs in a page. Names each text under `selector` that is clipped, or spills out of its control or window. */
export function cutOff(selector: string): string[] {
  const SLACK = 1;
  const found = new Set<string>();
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && element.clientWidth !== 1;

  /** A browser does not tell what a select or a placeholder hides, so it is measured against a copy that fits. */
  function fitsControl(control, text) {
    const isSelect = control.matches("select");
    const copy = control.cloneNode(false);
    copy.removeAttribute("name");
    if (isSelect) copy.append(new Option(text));
    copy.style.cssText = "position:fixed;width:auto;min-width:0;max-width:none;field-sizing:content";
    control.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return needed <= control.offsetWidth + SLACK;
  }

  function fitsBoxes(node, root) {
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    let scrolls = false;
    for (let box = node.parentElement; root.contains(box); box = box.parentElement) {
      const { display, overflowX, overflowY, position } = getComputedStyle(box);
      if (box.clientWidth === 1) return true;
      if (["inline", "contents"].includes(display) || box instanceof SVGElement) continue;
      const { left, right, bottom } = box.getBoundingClientRect();
      if (text.left < left - SLACK || text.right > right + SLACK) return false;
      scrolls ||= ["auto", "scroll"].includes(overflowY);
      // A font's box is a little taller than a tight line.
      if (!scrolls && overflowX !== "visible" && text.bottom > bottom + 3) return false;
      if (position === "absolute" && box !== root) return true;
    }
    return true;
  }

  for (const root of document.querySelectorAll(selector)) {
    for (const control of [...root.querySelectorAll("select, input[placeholder]:placeholder-shown")].filter(shown)) {
      // A sheet's choices are all ours, so each must fit. A dialog's may be users' names, so the chosen one must.
      const choices = control.name.startsWith("system.") ? control.options : control.selectedOptions;
      for (const text of choices ? [...choices].map((option) => option.text) : [control.placeholder]) {
        if (!fitsControl(control, text)) found.add(`${control.name}: ${text}`);
      }
    }
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = node.textContent.trim();
      if (!text || node.parentElement.closest("select, textarea") || !shown(node.parentElement)) continue;
      if (!fitsBoxes(node, root)) found.add(text);
      if (/\bMW\.\w|{\w+}/.test(text)) found.add(`not translated: ${text}`);
    }
  }
  return [...found];
}

/** The system's windows and cards. A window that is folded up shows only the start of its title. */
export const OURS = ".mazeworld.application:not(.minimized), .mw-card";
