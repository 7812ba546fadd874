// Builds elements. A string always becomes text, never markup.

/** @typedef {Node | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | ReadonlyArray<Leaf | ReadonlyArray<Leaf | ReadonlyArray<Leaf>>>} Child Booleans and nulls show nothing. */
/**
 * Attributes by their HTML names. `true` sets one bare, and `false` or null leaves it out, except
 * that `aria-*` spells them. `on<event>` takes a listener, `style` an object with CSS names, and
 * `class` a string or a list whose falsy entries are dropped.
 * @typedef {{[name: string]: unknown, [listener: `on${string}`]: ((event: any) => unknown) | null | undefined}} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | null} [attributes] @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | null} [attributes] @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Replaces an element's children. @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(fragment(children));
}

/** @param {ReadonlyArray<unknown>} children */
function fragment(children) {
  const nodes = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) nodes.append(child);
    else if (child != null && typeof child !== 'boolean') nodes.append(String(child));
  }
  return nodes;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes | null | undefined} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  element.append(fragment(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null) continue;
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === 'style') {
      // The policy forbids the style attribute, but not the CSS object model.
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (name === 'class' && Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(' '));
    } else if (name === 'value' && (element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement)) {
      element.value = String(value);
    } else if (typeof value === 'boolean' && !name.startsWith('aria-')) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

let lastId = 0;

/** An id that no other element of the page has. */
export const uniqueId = () => `id${++lastId}`;

export const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Hands the user a file. @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
