/*
 * A browser's translator replaces the page's text nodes. React still references the old nodes, so its next
 * mutation throws or has no visible effect. This patch records the children of each element that contains
 * text, and restores them just before React mutates that element. The translator then translates it again.
 */

/** Each element's children and their text, as React last rendered them. */
const renderedChildren = new WeakMap<Node, ReadonlyMap<Node, string | null>>();
const renderedParents = new WeakMap<Node, Node>();
/** Most translators run in an isolated world. The others call the patched methods below, as React does. */
let translatingParent: Node | undefined;

const { appendChild, insertBefore, removeChild } = Node.prototype;

/** React sets `__react*` properties on each node that it creates. */
function isReactNode(node: Node): boolean {
  return Object.keys(node).some((key) => key.startsWith("__react"));
}

function recordChildren(parent: Node): void {
  const children = [...parent.childNodes].filter(isReactNode);
  renderedChildren.set(parent, new Map(children.map((child) => [child, child.nodeValue])));
  for (const child of children) renderedParents.set(child, parent);
}

/** Moves only misplaced nodes, because a moved element loses the focus. */
function restoreChildren(parent: Node): void {
  const children = renderedChildren.get(parent);
  if (!children) return;
  for (const child of [...parent.childNodes]) if (!children.has(child)) child.remove();
  for (const [index, [child, text]] of [...children].entries()) {
    if (child.nodeValue !== text) child.textContent = text;
    const currentChild = parent.childNodes.item(index);
    if (currentChild !== child) insertBefore.call(parent, child, currentChild);
  }
}

function mutateRestored(parent: Node, mutate: () => void): void {
  restoreChildren(parent);
  mutate();
  recordChildren(parent);
}

function mutateChild<Child extends Node>(parent: Node, child: Child, mutate: () => void): Child {
  const containsText =
    renderedChildren.has(parent) || (child instanceof Text && isReactNode(child) && isReactNode(parent));
  if (containsText && !isReactNode(child)) {
    translatingParent = parent;
    queueMicrotask(() => (translatingParent = undefined));
  }
  // After inserting its own node, a translator synchronously removes the original.
  const isByTranslator = parent === translatingParent && (!isReactNode(child) || child.parentNode === parent);
  if (containsText && !isByTranslator) mutateRestored(parent, mutate);
  else mutate();
  return child;
}

/**
 * Call before React's first render. Wraps the four DOM operations with which React mutates text and children.
 */
export function installTranslationPatch(): void {
  Node.prototype.appendChild = function (child) {
    return mutateChild(this, child, () => appendChild.call(this, child));
  };
  Node.prototype.insertBefore = function (child, next) {
    return mutateChild(this, child, () => insertBefore.call(this, child, next));
  };
  Node.prototype.removeChild = function (child) {
    return mutateChild(this, child, () => removeChild.call(this, child));
  };
  Object.defineProperty(Text.prototype, "nodeValue", {
    configurable: true,
    get(this: Text): string {
      return this.data;
    },
    set(this: Text, text: string) {
      const parent = renderedParents.get(this);
      if (parent) mutateRestored(parent, () => (this.data = text));
      else this.data = text;
    },
  });
}
