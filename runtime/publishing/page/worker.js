// Runs the engine away from the page. Requests and the bots' moves take turns, and each is stored before it is told.

import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

const LARGE = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "engine.zip", "sets.json"];
const START = "from vlastovka.runtime.publishing.in_browser import Site; Site";

/** @type {any} */
let python;
/** @type {any} */
let site;
let folder = "";
let isVolatile = false;
let stored = "";
let work = Promise.resolve();

/** Counts what arrives. It also gives the WebAssembly its type, which some hosts do not know. @param {number} total */
function watchDownloads(total) {
  const plainFetch = fetch;
  let received = 0;
  self.fetch = async (address, options) => {
    const answer = await plainFetch(address, options);
    if (!answer.ok) {
      postMessage({ failure: `${answer.status} ${answer.url}` });
      return answer;
    }
    const counting = new TransformStream({
      transform(chunk, onward) {
        received += chunk.length;
        postMessage({ progress: received / total });
        onward.enqueue(chunk);
      },
    });
    const headers = { "Content-Type": answer.url.endsWith(".wasm") ? "application/wasm" : "" };
    return new Response(answer.body?.pipeThrough(counting), { headers });
  };
}

/** Resolves to whether it worked. @param {boolean} isLoading */
function synchronise(isLoading) {
  return new Promise((done) => python.FS.syncfs(isLoading, (/** @type {unknown} */ failure) => done(!failure))).catch(
    () => false,
  );
}

/** @param {string} path @returns {string} */
function listing(path) {
  const { mode, mtime } = python.FS.stat(path);
  const names = /** @type {string[]} */ (python.FS.isDir(mode) ? python.FS.readdir(path).slice(2) : []);
  return [path, Number(mtime), ...names.map((name) => listing(`${path}/${name}`))].join();
}

/** While the browser refuses, the games go on in memory, and each request tries again. */
async function store() {
  const now = listing(folder);
  if (now === stored || !folder.startsWith("/vlastovka")) return;
  isVolatile = !(await synchronise(false));
  if (!isVolatile) stored = now;
}

/** @param {{store: string, sizes: Record<string, number>}} given */
async function start({ store: name, sizes }) {
  watchDownloads(LARGE.reduce((sum, each) => sum + sizes[each], 0));
  const [engine, sets] = [
    fetch("engine.zip").then((it) => it.arrayBuffer()),
    fetch("sets.json").then((it) => it.text()),
  ];
  python = await loadPyodide({ indexURL: new URL("pyodide/", location.href).href, createPyodideModule });
  python.unpackArchive(await engine, "zip");
  folder = `/vlastovka-${encodeURIComponent(name)}`;
  python.FS.mkdir(folder);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, folder);
  // If the stored games cannot be read, writing would delete them.
  isVolatile = !(await synchronise(true));
  if (isVolatile) folder = "/tmp";
  stored = listing(folder);
  site = python.runPython(START)(await sets, folder);
  postMessage({ isReady: true });
}

/** @param {{path: string, body: string}} request */
async function answer({ path, body }) {
  const [status, said] = JSON.parse(site.answer(path, body));
  await store();
  postMessage({ answer: [status, { ...said, volatile: isVolatile }] });
  setTimeout(() => next(letABotMove));
}

async function letABotMove() {
  if (!site.let_a_bot_move()) return;
  await store();
  postMessage({ news: true });
}

/** @param {() => Promise<void>} job */
function next(job) {
  work = work.then(job).catch((failure) => postMessage({ failure: String(failure) }));
}

addEventListener("message", ({ data }) => next(() => (data.path ? answer(data) : start(data))));
