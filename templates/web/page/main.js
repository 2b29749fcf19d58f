// The preview and the studio are one page. The studio's part is loaded only if the server offers it.

import { followServer, whyLost } from "./connection.js";
import { setText } from "./dom.js";
import { GalleryView } from "./gallery.js";
import { pagesView } from "./pages.js";
import { elementById, showViews } from "./shell.js";
import { onNews, store } from "./store.js";

let hasStarted = false;

onNews(() => {
  elementById("notice").hidden = !store.isLost;
  setText(elementById("notice"), whyLost());
  if (hasStarted || !store.state.run) return;
  hasStarted = true;
  if (store.state.studio) import("./studio/studio.js").then(({ startStudio }) => startStudio());
  else queueMicrotask(() => showViews([new GalleryView(null), pagesView("sheets"), pagesView("documents")]));
});
followServer();
