// Components describe elements with `h`, and `render` makes the page match. Elements are kept from one
// view to the next, so focus, scrolling and the button under a finger survive. Strings are only ever text.

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Drawing>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag with its classes: "button.card".
 * @param {Record<string, any> | null} [props] Attributes, `on…` handlers, `key`, and `vars` for CSS.
 * @param {Content[]} children
 * @returns {Drawing}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const given = props || {};
  const switched = Object.keys(given.class || {}).filter((name) => given.class[name]);
  const names = [...classes, ...switched].join(" ");
  const identity = `${tag} ${classes[0]} ${given.key}`;
  return { tag, identity, props: { ...given, class: names || null }, children: flatten(children) };
}

/** @param {Element} parent @param {Content} content */
export function render(parent, content) {
  const children = flatten([content]);
  const spare = Array.from(parent.childNodes);
  const nodes = children.map((child) => {
    const place = spare.findIndex((node) => identityOf(drawn.get(node)) === identityOf(child));
    return place < 0 ? create(parent, child) : spare.splice(place, 1)[0];
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, place) => {
    const child = children[place];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] || null);
  });
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Content[]} content @param {(Drawing | string)[]} flat */
function flatten(content, flat = []) {
  for (const item of content) {
    if (Array.isArray(item)) flatten(item, flat);
    else if (typeof item === "number") flat.push(String(item));
    else if (item) flat.push(item);
  }
  return flat;
}

/** @param {Drawing | string | undefined} child */
function identityOf(child) {
  return typeof child === "object" ? child.identity : "text";
}

/** @param {Element} parent @param {Drawing | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} node @param {Drawing} drawing */
function update(node, drawing) {
  if (drawn.get(node) === drawing) return; // A component that remembers its drawing costs nothing.
  const before = (drawn.get(node) || { props: /** @type {Record<string, any>} */ ({}) }).props;
  drawn.set(node, drawing);
  if (drawing.children.length || node.firstChild) render(node, drawing.children);
  for (const name of Object.keys({ ...before, ...drawing.props })) {
    const value = drawing.props[name];
    // A menu shows what the server holds, even after a choice that was refused.
    const menu = name === "value" && drawing.tag === "select" && document.activeElement !== node;
    const same =
      name === "vars" ? JSON.stringify(value) === JSON.stringify(before.vars) : value === before[name];
    if (name !== "key" && (!same || menu)) setProp(node, name, value);
  }
}

/** @param {HTMLElement} node @param {string} name @param {any} value */
function setProp(node, name, value) {
  if (name === "vars")
    Object.keys(value || {}).forEach((key) => node.style.setProperty(`--${key}`, value[key]));
  else if (name.startsWith("on") || name === "value" || name === "checked")
    Object.assign(node, { [name]: value });
  else if (value === null || value === undefined) node.removeAttribute(name);
  else if (typeof value !== "boolean" || name.startsWith("aria-")) node.setAttribute(name, value);
  else if (value) node.setAttribute(name, "");
  else node.removeAttribute(name);
}
