// Talks to the server, and holds the app's words in the present language.

/** @type {Record<string, string>} */
let words = {};

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} language */
export async function speak(language) {
  if (document.documentElement.lang === language && words.play) return;
  words = await (await fetch(`/api/words/${encodeURIComponent(language)}`)).json();
  document.documentElement.lang = language;
}

export class Refused extends Error {
  /** @param {number} status @param {{key?: string, problem?: string}} answer */
  constructor(status, answer) {
    super(answer.problem || say(answer.key ?? "bad_request"));
    this.status = status;
  }
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export async function ask(path, body, signal) {
  const headers = { "Content-Type": "application/json", "X-Key": localStorage.getItem("key") ?? "" };
  const response = await fetch(`/api/${path}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  const answer = await response.json();
  if (!response.ok) throw new Refused(response.status, answer);
  return answer;
}

/** @param {unknown} problem */
export function wordsFor(problem) {
  return problem instanceof Refused ? problem.message : say("offline");
}
