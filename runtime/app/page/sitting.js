// One device at one game: its latest scene, and the requests that change it.

import { ask, Refused, say, sleep, speak, tell } from "./api.js";
import { Choice } from "./choice.js";
import { warnOfPass, warnOfUndo } from "./dialogs.js";
import { addIcons, closeDialogs, h, notify, show } from "./dom.js";

// No request is held open, so any number of tabs leaves the browser its connections.
const PAUSE_MS = { thinking: 100, waiting: 400, hidden: 3000 };
// The second tap of a double tap must not land on whatever the first has brought under the finger.
const DOUBLE_TAP_MS = 350;

export class Sitting {
  /** @param {string} token @param {(sitting: Sitting, before?: Scene) => void} draw */
  constructor(token, draw) {
    this.token = token;
    this.draw = draw;
    this.scene = /** @type {Scene} */ ({ news: "" });
    /** The seats at the screen. @type {number[]} */
    this.seats = [];
    this.choice = new Choice(this);
    this.busy = false;
    /** It rises whenever an answer that is on its way becomes outdated. */
    this.era = 0;
    this.left = new AbortController();
    this.wake = () => {};
    const { signal } = this.left;
    for (const event of ["visibilitychange", "news"]) document.addEventListener(event, () => this.wake(), { signal });
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !document.querySelector("dialog") && this.choice.clear(),
      { signal },
    );
    addEventListener("resize", () => this.redraw(), { signal });
    this.follow();
  }

  leave() {
    this.left.abort();
  }

  redraw() {
    if (this.scene.version && !this.left.signal.aborted) this.draw(this);
  }

  /** @param {string} name @param {object} body */
  ask(name, body = {}) {
    const known = { seats: this.seats, version: this.scene.version };
    return ask(`games/${encodeURIComponent(this.token)}/${name}`, { ...known, ...body }, this.left.signal);
  }

  async follow() {
    while (!this.left.signal.aborted) {
      const era = this.era;
      try {
        const scene = await this.ask("scene", { after: this.scene.news });
        if (scene.news) await speak(scene.language);
        if (scene.icons?.some((/** @type {string} */ id) => !document.getElementById(id)))
          addIcons((await this.ask("icons")).icons);
        if (scene.news && era === this.era) this.take(scene);
      } catch (problem) {
        if (problem instanceof Refused && !this.scene.version) {
          return show(h("main.curtain", {}, h("h1", {}, problem.message), h("a.button", { href: "#" }, say("home"))));
        }
        tell(problem);
      }
      const pause = PAUSE_MS[document.hidden ? "hidden" : this.scene.thinking ? "thinking" : "waiting"];
      if (era !== this.era && !this.scene.news) continue;
      await new Promise((resume) => {
        this.wake = () => resume(null);
        setTimeout(resume, pause);
      });
    }
  }

  /** @param {Scene} scene */
  take(scene) {
    const before = this.scene;
    this.era++;
    this.scene = scene;
    this.seats = scene.present ?? [];
    // What is open may be a secret of the one who has just left the screen.
    if (scene.curtain || String(before.present) !== String(scene.present)) closeDialogs();
    this.choice.follow(before);
    if (!this.left.signal.aborted) this.draw(this, before);
  }

  /** Sends what changes the game, until it arrives. The host takes it only for the scene in which it was chosen.
   * @param {string} name @returns {Promise<Warning | undefined>} what the player must first hear */
  async change(name, body = {}) {
    if (this.busy) return;
    const started = performance.now();
    this.busy = true;
    document.body.setAttribute("aria-busy", "true");
    const answer = await this.ask(name, body).catch((problem) => (problem.wasRepeated ? undefined : tell(problem)));
    if (answer?.news) {
      this.choice.forget();
      this.take(answer);
    }
    this.wake();
    await sleep(started + DOUBLE_TAP_MS - performance.now());
    this.busy = false;
    document.body.removeAttribute("aria-busy");
    return answer?.warning;
  }

  /** @param {Correction[]} chosen */
  async play(...chosen) {
    const body = { moves: chosen.map(({ seat, move }) => ({ seat, move })), version: this.scene.version };
    const warning = await this.change("play", body);
    if (warning) warnOfPass(this, chosen[0], warning, () => this.change("play", { ...body, sure: true }));
  }

  async undo() {
    const body = { version: this.scene.version };
    if (await this.change("undo", body)) warnOfUndo(() => this.change("undo", { ...body, sure: true }));
  }

  /** With no seats, the curtain falls. @param {number[]} seats */
  sit(seats) {
    this.era++;
    this.seats = seats;
    this.scene = { ...this.scene, news: "" };
    this.choice.forget();
    this.wake();
  }

  async hint() {
    notify(say("thinking"));
    const { version, button } = (await this.ask("hint").catch(tell)) ?? {};
    const isGood = button && version === this.scene.version && !this.scene.curtain;
    notify(isGood ? "" : say("no_hint"));
    if (isGood) this.choice.suggest(button);
  }
}
