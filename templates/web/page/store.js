// What the page knows, and where the designer is in it.

export const store = {
  /** @type {State} */
  state: {
    news: -1,
    run: "",
    version: 0,
    data_version: 0,
    outside_version: 0,
    checked_version: 0,
    title: "",
    language: "",
    languages: [],
    components: [],
    findings: [],
    claims: [],
  },
  /** @type {Deck} */
  deck: { version: 0, components: [] },
  isLost: false,
};

/** What the designer has chosen to see. It outlives a reload. */
export const viewState = {
  view: "",
  language: "",
  side: "face",
  search: "",
  field: "",
  value: "",
  guides: false,
  printed: false,
  zoom: 3,
  /**
   * By view: the figure at the top of the window, and how far down it starts.
   * @type {Record<string, [string, number]>}
   */
  anchors: {},
  /** @type {boolean | null} */
  showsFindings: null,
  component: "",
  row: 0,
  /** @type {Side} */
  designSide: "face",
  layer: "",
  file: "game.yaml",
  document: "",
  tableHeight: 220,
};
const FIRST_VIEW_STATE = { ...viewState };
Object.assign(viewState, JSON.parse(sessionStorage.getItem("place") ?? "{}"));

/** @type {(() => void)[]} */
const listeners = [];

/**
 * Calls the listener whenever the store or the view's state has changed.
 * @param {() => void} listener
 */
export function onNews(listener) {
  listeners.push(listener);
}

export function announce() {
  for (const listener of listeners) listener();
}

export function saveViewState() {
  sessionStorage.setItem("place", JSON.stringify(viewState));
}

/** What was selected in one game means nothing in the next. */
export function resetViewState() {
  Object.assign(viewState, FIRST_VIEW_STATE);
  saveViewState();
}

/**
 * Changes the view's state, and redraws the page.
 * @param {Partial<typeof viewState>} changes
 */
export function go(changes) {
  Object.assign(viewState, changes);
  saveViewState();
  announce();
}

/** Returns a text that changes whenever a picture may have changed. */
export function edition() {
  return `${store.state.run} ${store.state.version} ${store.state.language} ${viewState.printed}`;
}

/**
 * Returns a cell as it was typed.
 * @param {Cell | undefined} cell
 */
export function cellText(cell) {
  return typeof cell === "object" ? cell.typed : (cell ?? "");
}
