import type { Page } from "@playwright/test";

/** How a translator changes text nodes: Chrome's replaces them, and Firefox's mutates them. */
export type TranslatorMode = "swaps" | "rewrites" | "swaps from within the page";

/** Runs in the browser. Converts all text to upper case, in every frame. */
function translateEachFrame(mode: TranslatorMode) {
  function translate(text: Text) {
    const parent = text.parentElement;
    const isDone = mode === "rewrites" ? text.data === text.data.toUpperCase() : parent?.matches("font");
    if (!parent?.translate || isDone) return;
    while (text.nextSibling instanceof Text && mode !== "swaps from within the page") {
      text.appendData(text.nextSibling.data);
      text.nextSibling.remove();
    }
    if (mode === "rewrites") return void (text.nodeValue = text.data.toUpperCase());
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    parent.insertBefore(font, text);
    parent.removeChild(text);
  }

  function translateTree(node: Node) {
    if (node instanceof Text) translate(node);
    else [...node.childNodes].forEach(translateTree);
  }

  (function translateFrame() {
    translateTree(document.body);
    requestAnimationFrame(translateFrame);
  })();
}

/** A browser's own translator shares the page's nodes but not its scripts, so this one runs in an isolated world too. */
export async function enableTranslator(page: Page, mode: TranslatorMode) {
  if (mode === "swaps from within the page") return page.evaluate(translateEachFrame, mode);
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  await session.send("Runtime.evaluate", {
    contextId: world.executionContextId,
    expression: `(${translateEachFrame})(${JSON.stringify(mode)})`,
  });
}
