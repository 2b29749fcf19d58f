// The pictures on the tiles that a new game or component is chosen from.
import { addressWithSecret } from "../requests.js";

/**
 * Loads the tiles' pictures one at a time. All at once they take every connection, and a choice would have to wait.
 * @param {HTMLElement} holder
 * @param {string} route A picture's address, without its tile's value.
 */
export async function drawTiles(holder, route) {
  for (const picture of holder.querySelectorAll("img")) {
    if (!holder.isConnected) return;
    picture.src = addressWithSecret(`${route}/${picture.closest("button")?.value}`);
    await new Promise((resolve) => Object.assign(picture, { onload: resolve, onerror: resolve }));
  }
}
