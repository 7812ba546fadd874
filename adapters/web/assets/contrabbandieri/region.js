// Parts of a page that follow the game. They are patched in place, so that the focus, a selection
// and a click under way all survive an update.
import { fill, h } from '../shell/index.js';
import { onChange } from './state.js';

/**
 * An element whose content is `view()`, now and after each change. A node that stays keeps its first
 * listeners, so give a `data-key` to whatever has one, or to the row that holds it, and have the
 * listener read the game when it runs.
 * @param {AbortSignal} signal @param {import('../shell/dom.js').Attributes} attributes @param {() => import('../shell/index.js').Child} view
 */
export function region(signal, attributes, view) {
  const element = h('div', { 'data-region': true, tabindex: -1, ...attributes }, view());
  onChange(signal, () => {
    const draft = h('div');
    fill(draft, view());
    const hadFocus = element.contains(document.activeElement);
    patchChildren(element, draft);
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
  });
  return element;
}

/** Names each child by its key, or else by its place among the siblings of its kind. @param {Node} parent */
function named(parent) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map([...parent.childNodes].map((node) => {
    const kind = `${node.nodeName} ${node instanceof Element ? (node.getAttribute('data-key') ?? '') : ''}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${counts.get(kind)} ${kind}`, node];
  }));
}

/** @param {Element} parent @param {Element} draft */
function patchChildren(parent, draft) {
  const [present, wanted] = [named(parent), named(draft)];
  for (const [name, node] of present) if (!wanted.has(name)) node.remove();
  let next = parent.firstChild;
  for (const [name, fresh] of wanted) {
    const kept = present.get(name);
    if (kept) patch(kept, fresh);
    if (kept === next) next = kept.nextSibling;
    else parent.insertBefore(kept ?? fresh, next);
  }
}

/** @param {Node} node @param {Node} fresh */
function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof HTMLElement || node instanceof SVGElement) || !(fresh instanceof Element)) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    // A button sets aria-busy itself, while its action runs.
    if (!fresh.hasAttribute(name) && name !== 'aria-busy') node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) === value) continue;
    if (name === 'style') node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  patchChildren(node, fresh);
}
