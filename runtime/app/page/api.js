// Asks the host, and holds the app's words in the present language.

import { notify } from "./dom.js";
import { send } from "./transport.js";

export const LANGUAGES = ["cs", "en", "pl"];
const RETRY_MS = 1000;

/** @type {Record<string, string>} */
let words = {};

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

/** Tries until there is an answer, and says so meanwhile.
 * @template T @param {() => Promise<T>} attempt @param {AbortSignal} [until] @returns {Promise<T>} */
async function persisting(attempt, until) {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await attempt();
      if (tries) notify("");
      return answer;
    } catch {
      until?.throwIfAborted();
      notify(words.play ? say("offline") : "…");
      await sleep(RETRY_MS);
    }
  }
}

/** @param {string} language */
export async function speak(language) {
  if (document.documentElement.lang === language && words.play) return;
  const file = `words-${LANGUAGES.includes(language) ? language : "en"}.json`;
  words = await persisting(async () => (await fetch(file)).json());
  document.documentElement.lang = language;
}

export class Refused extends Error {
  /** @param {{key?: string, problem?: string}} answer @param {boolean} wasRepeated */
  constructor(answer, wasRepeated) {
    super(answer.problem || say(answer.key ?? "bad_request"));
    /** An earlier try may have arrived, and been carried out. */
    this.wasRepeated = wasRepeated;
  }
}

/** @param {string} path @param {object} body @param {AbortSignal} [until] */
export async function ask(path, body, until) {
  let tries = 0;
  const [status, answer] = await persisting(() => {
    tries++;
    return send(path, body);
  }, until);
  if (status !== 200) throw new Refused(answer, tries > 1);
  return answer;
}

/** @param {unknown} problem */
export function tell(problem) {
  if (problem instanceof Refused) notify(problem.message);
  else if (!(problem instanceof DOMException && problem.name === "AbortError")) throw problem;
}
