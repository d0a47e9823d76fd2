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

/** @param {string} classes @param {string} picture @param {string} label @param {() => unknown} onclick */
export function button(classes, picture, label, onclick, attributes = {}) {
  return h(
    `button.button.${classes}`,
    { type: "button", "data-id": label, title: label, onclick, ...attributes },
    icon(picture),
    h("span", {}, label),
  );
}

/** Replaces the page, and keeps the focus, the scrolling and what is unfolded. @param {Child[]} children */
export function show(...children) {
  const root = /** @type {HTMLElement} */ (document.getElementById("root"));
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  const focused = all("[data-id]").find((each) => each === document.activeElement)?.dataset.id;
  const open = all("details[open]").map((each) => each.dataset.id);
  const scrolled = new Map(all("[data-scrolls]").map((each) => [each.dataset.scrolls, each.scrollTop]));
  root.replaceChildren(...filled(document.createElement("div"), {}, children).childNodes);
  for (const each of all("details")) if (open.includes(each.dataset.id)) each.setAttribute("open", "");
  for (const each of all("[data-scrolls]")) each.scrollTop = scrolled.get(each.dataset.scrolls) ?? 0;
  if (focused)
    (all("[data-id]").find((each) => each.dataset.id === focused) ?? all("[data-home]")[0])?.focus({
      preventScroll: true,
    });
}

let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), 3000 + 50 * text.length);
}

/** @param {string} title @param {string} closing the label of its button @param {Child[]} children */
export function dialog(title, closing, ...children) {
  document.querySelector("dialog")?.remove();
  const heading = h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  const box = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-labelledby": "dialog-title" }));
  box.append(
    heading,
    h("div.content", { tabindex: 0 }, children),
    button("main", "", closing, () => box.close()),
  );
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}
