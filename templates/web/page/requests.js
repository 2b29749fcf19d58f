// Talking to the server.

const given = new URLSearchParams(location.search).get("key");
if (given) localStorage.setItem("key", given);

/** A tab that was left open takes the secret of the next server from the tab which that one opens. */
export function secret() {
  return localStorage.getItem("key") ?? "";
}

export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if there was no answer.
   * @param {Decision} [decision]
   */
  constructor(message, status, decision) {
    super(message);
    this.status = status;
    this.decision = decision;
  }
}

/** @param {string} path @param {Record<string, string | number>} [query] */
export function address(path, query = {}) {
  return `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Returns the address for a picture or a link, which can't send the secret as a header.
 * @param {string} path
 */
export function addressWithSecret(path) {
  return address(path, { key: secret() });
}

/** @param {string} url @param {RequestInit} options @returns {Promise<any>} */
async function ask(url, options) {
  const lost = () => {
    throw new Refused("pnp is not answering, so nothing was saved.", 0);
  };
  const answer = await fetch(url, { ...options, headers: { "X-Pnp-Key": secret() } }).catch(lost);
  const content = await answer.json().catch(lost);
  if (!answer.ok) throw new Refused(content.error, answer.status, content.decision);
  return content;
}

/** @param {string} path @param {Record<string, string | number>} [query] @param {AbortSignal} [signal] */
export function get(path, query, signal) {
  return ask(address(path, query), { signal });
}

/** @param {string} path @param {unknown} asked @param {Blob} [file] */
export function post(path, asked, file) {
  const json = JSON.stringify(asked);
  return ask(file ? address(path, { asked: json }) : path, { method: "POST", body: file ?? json });
}

/**
 * Wraps a load so that one runs at a time, and one more follows if it is asked for meanwhile.
 * @param {() => Promise<unknown>} load
 */
export function oneAtATime(load) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<unknown> | null} */
  let waiting = null;
  return () => {
    waiting ??= running.then(() => {
      waiting = null;
      running = load().catch((error) => {
        // A lost server has its own notice, and the next news loads again.
        if (!(error instanceof Refused)) console.error(error);
      });
      return running;
    });
    return waiting;
  };
}
