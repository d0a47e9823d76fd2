// Carries a request to the worker in which the engine runs, in place of the app's file of this name.

import { remember, remembered } from "./memory.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [bar, note] = /** @type {[HTMLProgressElement, HTMLElement]} */ ([...loading.children].slice(1));
note.textContent = "";
let isStopped = false;

/** Covers the page for good. @param {string} key @param {string} cause */
async function stop(key, cause = "") {
  isStopped = true;
  const { say } = await import("./api.js");
  worker.terminate();
  bar.remove();
  note.textContent = `${say(key)} ${cause}`;
  document.body.replaceChildren(loading);
}

const site = await (await fetch("site.json")).json();
// The saves go by the game's name, as some hosts give each version another address. At one address they outlast a new name.
const store = remembered(`store ${location.pathname}`) ?? site.store;
remember(`store ${location.pathname}`, store);

const worker = new Worker("worker.js", { type: "module" });
/** @type {((answer: [number, any]) => void)[]} */
const waiting = [];
worker.postMessage({ store, sizes: site.files });
worker.addEventListener("error", ({ message }) => stop("not_started", message ?? ""));
worker.addEventListener("message", ({ data }) => {
  if (data.answer) waiting.shift()?.(data.answer);
  if (data.news) document.dispatchEvent(new Event("news"));
  if (data.failure) stop("not_started", data.failure);
  if (data.progress < 1) bar.value = data.progress;
  if (data.progress >= 1) bar.removeAttribute("value");
  if (data.isReady) begin();
});

// Only one tab at a time has the saves, or each would write over the other's.
const tabs = new BroadcastChannel(`vlastovka ${store}`);
tabs.postMessage("mine");
tabs.addEventListener("message", () => stop("other_tab"));

// A new version is loaded at once, but not by a tab that has been stopped.
const workers = navigator.serviceWorker;
if (workers?.controller) workers.addEventListener("controllerchange", () => isStopped || location.reload());

function begin() {
  loading.remove();
  workers?.register("offline.js").catch(() => {}); // the site then works only online
}

/** @param {string} path @param {object} body @returns {Promise<[number, any]>} */
export function send(path, body) {
  if (path === "start") navigator.storage?.persist?.();
  worker.postMessage({ path, body: JSON.stringify(body) });
  return new Promise((answered) => waiting.push(answered));
}
