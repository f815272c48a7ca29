// Keeps the app's words changing under a browser's own translator.
//
// go-app holds on to each text node that it made, and a translator swaps those
// for nodes of its own. So just before go-app touches an element whose text was
// swapped, its own children are put back. The translator then sees new text, and
// translates it.

/** @type {WeakMap<Node, Node[]>} */
const ownChildren = new WeakMap();

const childMethods = /** @type {const} */ (["appendChild", "removeChild", "replaceChild"]);

/** @param {Node} node */
const isText = (node) => node.nodeType === Node.TEXT_NODE;

/** @param {MutationRecord} change */
const swapsWords = (change) => [...change.addedNodes, ...change.removedNodes].some((node) => isText(node) || node.nodeName === "FONT");

/**
 * Works out the children that an element had before these changes.
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function childrenBefore(parent, changes) {
  /** @type {Node[]} */
  let children = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.filter((change) => change.target === parent).reverse()) {
    const added = [...addedNodes];
    children = children.filter((child) => !added.includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** @param {Node} parent */
function putBack(parent) {
  const own = ownChildren.get(parent);
  if (!own) return;
  ownChildren.delete(parent);
  for (const method of childMethods) Reflect.deleteProperty(parent, method);
  for (const text of own.filter(isText)) Reflect.deleteProperty(text, "nodeValue");
  for (const child of [...parent.childNodes]) if (!own.includes(child)) child.remove();
  // A child that is in its place is not moved, or it would lose the keyboard.
  own.forEach((child, place) => parent.childNodes[place] === child || parent.insertBefore(child, parent.childNodes[place] ?? null));
}

/**
 * Has each of go-app's ways of changing an element put its own children back first.
 * @param {Node} parent
 * @param {Node[]} own
 */
function guard(parent, own) {
  ownChildren.set(parent, own);
  for (const method of childMethods) {
    const value = (/** @type {Node[]} */ ...nodes) => {
      putBack(parent);
      return Reflect.apply(parent[method], parent, nodes);
    };
    Object.defineProperty(parent, method, { value, configurable: true });
  }
  for (const text of own.filter(isText)) {
    const set = (/** @type {string} */ words) => {
      putBack(parent);
      text.nodeValue = words;
    };
    Object.defineProperty(text, "nodeValue", { get: () => text.textContent, set, configurable: true });
  }
}

/**
 * Watches for changes that go-app did not make.
 * @returns {() => void} to be called as go-app ends each drawing, so that its changes are not taken for a translator's
 */
export function watchTranslators() {
  const observer = new MutationObserver((changes) => {
    for (const parent of new Set(changes.filter(swapsWords).map((change) => change.target))) {
      if (!ownChildren.has(parent)) guard(parent, childrenBefore(parent, changes));
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => void observer.takeRecords();
}
