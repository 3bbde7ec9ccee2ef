// A board that has been flicked glides on. A finger that comes down to stop it means nothing else.

/** In milliseconds. A glide scrolls in every frame, so after so long without scrolling it has ended. */
const AT_REST = 150;

/**
 * Returns the test for a press.
 * @param {HTMLElement} viewport
 * @returns {(press: PointerEvent) => boolean} Whether it stops a glide.
 */
export function watchGlide(viewport) {
  // The browser cancels a press when it begins to pan. The page's own scrolling has no such start.
  let isPanning = false;
  let scrolledAt = -Infinity;
  viewport.addEventListener("pointercancel", () => {
    isPanning = true;
  });
  viewport.addEventListener("scroll", ({ timeStamp }) => {
    if (isPanning) scrolledAt = timeStamp;
  });
  return ({ pointerType, timeStamp }) => {
    isPanning = false;
    return pointerType === "touch" && timeStamp - scrolledAt < AT_REST;
  };
}
