// One device at one game: its latest scene, what is selected, and the requests that change them.

import { ask, Refused, say, speak, wordsFor } from "./api.js";
import { h, notify, show } from "./dom.js";

const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
// The second tap of a double tap must not land on whatever the first has brought under the finger.
const DOUBLE_TAP_MS = 350;

export class Sitting {
  /** @param {string} token @param {(sitting: Sitting, isNew: boolean) => void} draw */
  constructor(token, draw) {
    this.token = token;
    this.draw = draw;
    this.scene = /** @type {Scene} */ ({ news: "" });
    /** The seats at the screen. @type {number[]} */
    this.seats = [];
    /** The keys of the pieces that were tapped. @type {string[]} */
    this.selected = [];
    /** @type {Refusal[]} */
    this.refusals = [];
    /** @type {Move | undefined} */
    this.hinted = undefined;
    this.busy = false;
    this.waiting = new AbortController();
    this.left = new AbortController();
    // A device that has slept may hold a connection which is long dead.
    document.addEventListener("visibilitychange", () => this.waiting.abort(), { signal: this.left.signal });
    addEventListener("keydown", (event) => event.key === "Escape" && this.select([]), { signal: this.left.signal });
    this.follow();
  }

  leave() {
    this.left.abort();
    this.waiting.abort();
  }

  /** @param {string} name @param {object} body @param {AbortSignal} [signal] */
  ask(name, body = {}, signal = undefined) {
    const known = { seats: this.seats, version: this.scene.version };
    return ask(`games/${encodeURIComponent(this.token)}/${name}`, { ...known, ...body }, signal);
  }

  async follow() {
    while (!this.left.signal.aborted) {
      this.waiting = new AbortController();
      const waiting = this.waiting;
      const timer = setTimeout(() => waiting.abort(), LONGEST_WAIT_MS);
      try {
        const scene = await this.ask("scene", { after: this.scene.news }, waiting.signal);
        await speak(scene.language);
        if (!waiting.signal.aborted && scene.news !== this.scene.news) this.take(scene);
      } catch (problem) {
        if (waiting.signal.aborted) continue;
        if (problem instanceof Refused && !this.scene.version) {
          show(h("main.curtain", {}, h("h1", {}, problem.message), h("a.button", { href: "#" }, say("home"))));
          return;
        }
        notify(wordsFor(problem));
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      } finally {
        clearTimeout(timer);
      }
    }
  }

  /** @param {Scene} scene */
  take(scene) {
    const isNew = scene.version !== this.scene.version || Boolean(this.scene.curtain);
    this.scene = scene;
    this.seats = scene.present ?? [];
    if (isNew) Object.assign(this, { selected: [], refusals: [], hinted: undefined });
    if (!this.left.signal.aborted) this.draw(this, isNew);
  }

  /** Sends what changes the game. The server takes it only for the scene in which it was chosen. @param {string} name */
  async change(name, body = {}) {
    if (this.busy) return;
    const [started, before] = [performance.now(), this.scene.news];
    this.busy = true;
    document.body.setAttribute("aria-busy", "true");
    try {
      const scene = await this.ask(name, body);
      // If something has come meanwhile, this answer may be the older one.
      if (this.scene.news === before) this.take(scene);
      this.waiting.abort();
    } catch (problem) {
      notify(wordsFor(problem));
    }
    await new Promise((resume) => setTimeout(resume, started + DOUBLE_TAP_MS - performance.now()));
    this.busy = false;
    document.body.removeAttribute("aria-busy");
  }

  /** @param {Correction} chosen */
  play({ move, seat }) {
    return this.change("play", { move, seat });
  }

  /** Hides the table until one of these comes to the screen. @param {Seats[]} curtain */
  handOver(curtain) {
    this.take({ ...this.scene, curtain, present: [] });
    this.waiting.abort();
  }

  /** @param {number[]} seats */
  sit(seats) {
    this.seats = seats;
    this.scene = { ...this.scene, news: "" };
    this.waiting.abort();
  }

  /** The moves that name all these pieces. @param {string[]} keys */
  movesWith(keys) {
    return this.scene.moves.filter((move) => keys.every((key) => move.pieces.includes(key)));
  }

  /** @param {string} key @param {boolean} atOnce whether a piece's only move needs no second tap */
  tap(key, atOnce) {
    if (this.selected.includes(key)) return this.select([]);
    const both = [...this.selected, key];
    const moves = this.movesWith(both);
    const isWhole = moves.length === 1 && moves[0].pieces.every((each) => both.includes(each));
    if (isWhole && (atOnce || both.length > 1)) return this.play(moves[0]);
    if (moves.length) return this.select(both);
    if (atOnce || both.length > 1) this.whyNot(both).then(([first]) => first && notify(first.text));
    return atOnce || this.select([key]);
  }

  /** @param {string[]} pieces @returns {Promise<Refusal[]>} */
  async whyNot(pieces) {
    return (await this.ask("why", { pieces }).catch(() => ({ refusals: [] }))).refusals;
  }

  /** @param {string[]} keys */
  async select(keys) {
    if (!this.scene.version || this.scene.curtain) return;
    Object.assign(this, { selected: keys, refusals: [], hinted: undefined });
    this.draw(this, false);
    const refusals = keys.length ? await this.whyNot(keys) : [];
    if (this.selected === keys && refusals.length) {
      this.refusals = refusals;
      this.draw(this, false);
    }
  }

  async hint() {
    notify(say("thinking"));
    const { version, button } = await this.ask("hint").catch(() => ({}));
    if (this.scene.curtain) return;
    this.hinted = version === this.scene.version && button ? button : undefined;
    this.selected = [];
    notify(this.hinted ? "" : say("no_hint"));
    this.draw(this, false);
  }
}
