// Builds the page. Text only ever becomes a text node, so no author's words can be markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {Element} element @param {Record<string, unknown>} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) /** @type {HTMLElement} */ (element).style.setProperty(name, String(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || name === "alt") element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (Array.isArray(child)) filled(element, {}, child);
    else if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @param {string} selector a tag and its classes, as in `p.note` @param {Record<string, unknown>} attributes @param {Child[]} children */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  filled(element, attributes, children);
  return element;
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  return name && svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/** Makes icons of the large set known. @param {Record<string, string | null | undefined>} outlines by name */
export function addIcons(outlines) {
  for (const [id, d] of Object.entries(outlines)) {
    if (!d || document.getElementById(id)) continue;
    const drawn = svg("path", { d, fill: "currentColor", stroke: "none" });
    document.querySelector("body > [hidden] > svg")?.append(svg("symbol", { id, viewBox: "0 0 512 512" }, drawn));
  }
}

/** @param {string} classes @param {string} picture @param {string} label @param {() => unknown} onclick */
export function button(classes, picture, label, onclick, attributes = {}) {
  return h(
    `button.button.${classes}`,
    { type: "button", "data-id": label, title: label, onclick, ...attributes },
    icon(picture),
    h("span", {}, label),
  );
}

/** A button that shows only its icon. @param {string} picture @param {string} label @param {() => unknown} onclick */
export function tool(picture, label, onclick, attributes = {}) {
  return h(
    "button.button.tool",
    { type: "button", "data-id": label, title: label, "aria-label": label, onclick, ...attributes },
    icon(picture),
  );
}

/** @param {string} selector @param {ParentNode} within */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Replaces the page, and keeps the focus, the scrolling and what is unfolded.
 * @param {Child} content @param {() => void} fit gives things their size, before they are scrolled */
export function show(content, fit = () => {}) {
  const root = /** @type {HTMLElement} */ (document.getElementById("root"));
  const focused = all("[data-id]", root).find((each) => each === document.activeElement)?.dataset.id;
  const open = all("details[open]", root).map((each) => each.dataset.id);
  const scrolled = new Map(
    all("[data-scrolls]", root).map((it) => [it.dataset.scrolls, [it.scrollLeft, it.scrollTop]]),
  );
  root.replaceChildren(...filled(document.createElement("div"), {}, [content]).childNodes);
  for (const each of all("details", root)) if (open.includes(each.dataset.id)) each.setAttribute("open", "");
  fit();
  for (const each of all("[data-scrolls]", root)) {
    const [left, top] = scrolled.get(each.dataset.scrolls) ?? [each.scrollLeft, each.scrollTop];
    each.scrollTo(left, top);
  }
  const again = all("[data-id]:not(:disabled)", root).find((each) => each.dataset.id === focused);
  if (focused) (again ?? all("[data-home]", root)[0])?.focus({ preventScroll: true });
}

let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), 3000 + 50 * text.length);
}

export function closeDialogs() {
  for (const each of all("dialog")) /** @type {HTMLDialogElement} */ (each).close();
}

/** It opens over any other. Each of its buttons closes it.
 * @param {string} title @param {Child} content @param {[string, (() => unknown)?][]} buttons the last is the main one */
export function dialog(title, content, ...buttons) {
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const box = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }));
  const row = buttons.map(([label, then], at) =>
    button(at === buttons.length - 1 ? "main" : "", "", label, () => {
      box.close();
      then?.();
    }),
  );
  box.append(heading, h("div.content", { tabindex: 0 }, content), h("div.row", {}, row));
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}
