// Carries a request to the server. A published site has a file of this name that carries it to a worker.

import { remembered } from "./memory.js";

const LONGEST_WAIT_MS = 60_000;

/** Rejects if there was no answer. @param {string} path @param {object} body @returns {Promise<[number, any]>} */
export async function send(path, body) {
  const response = await fetch(`api/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Key": remembered("key") ?? "" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(LONGEST_WAIT_MS),
  });
  return [response.status, await response.json()];
}
