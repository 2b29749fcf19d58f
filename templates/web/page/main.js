// The preview and the studio are one page. The studio's part is loaded only if the server offers it.
import { follow, whyLost } from "./connection.js";
import { say } from "./dom.js";
import { GalleryView } from "./gallery.js";
import { pagesView } from "./pages.js";
import { part, showViews } from "./shell.js";
import { onNews, store } from "./store.js";

let hasStarted = false;

onNews(() => {
  part("notice").hidden = !store.isLost;
  say(part("notice"), whyLost());
  if (hasStarted || !store.state.run) return;
  hasStarted = true;
  if (store.state.studio) import("./studio/studio.js").then(({ startStudio }) => startStudio());
  else queueMicrotask(() => showViews([new GalleryView(null), pagesView("sheets"), pagesView("documents")]));
});
follow();
