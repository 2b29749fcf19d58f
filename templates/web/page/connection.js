// Follows the server's news, and finds the server again when it is lost.
import { pause, whenChanged } from "./dom.js";
import { picturesSettled } from "./pictures.js";
import { get, oneAtATime, Refused } from "./requests.js";
import { announce, onNews, store, viewState } from "./store.js";

const RETRY_MS = 500;
let polling = new AbortController();
let lacksSecret = false;
let isLeaving = false;

export function whyLost() {
  return lacksSecret
    ? "pnp has a new address, so nothing is saved yet. Open the address that it printed, and this page carries on."
    : "pnp has stopped, so nothing is saved or redrawn. This page reconnects when it runs again.";
}

/**
 * Throws unless a new server has the same game and accepts our secret. Another game reloads the page.
 * @param {State} state
 */
async function rejoin(state) {
  const old = store.state.studio;
  const now = state.studio;
  if (old?.folder !== now?.folder || old?.is_new !== now?.is_new) {
    if (!isLeaving) location.reload();
    isLeaving = true;
    throw new Refused("This is another game.", 0);
  }
  if (now) await get("/studio/offers");
}

export const loadDeck = oneAtATime(async () => {
  // The whole table may be long, and what is on screen comes first.
  await picturesSettled();
  store.deck = await get("/deck", { lang: store.state.language });
  announce();
});

/** Asks for news again and again. A second call ends the first. */
async function poll() {
  polling.abort();
  polling = new AbortController();
  const { signal } = polling;
  // The server answers once it has news after this.
  let after = "";
  while (!signal.aborted) {
    try {
      const state = await get("/state", { after, lang: viewState.language }, signal);
      if (store.state.run && state.run !== store.state.run) await rejoin(state);
      store.state = { ...store.state, ...state };
      store.isLost = false;
      after = String(store.state.news);
    } catch (error) {
      if (signal.aborted) return;
      lacksSecret = error instanceof Refused && error.status === 403;
      store.isLost = true;
      after = "";
    }
    announce();
    if (store.isLost) await pause(RETRY_MS);
  }
}

export function followServer() {
  const whenLanguageChanges = whenChanged();
  const whenDataChanges = whenChanged();
  onNews(() => {
    const { run, data_version, language } = store.state;
    whenLanguageChanges(viewState.language, poll);
    if (data_version) whenDataChanges([run, data_version, language, store.isLost], loadDeck);
  });
  whenLanguageChanges(viewState.language, poll);
}
