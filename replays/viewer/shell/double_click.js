// The first click of a double one may move things about. The second must not press whatever has
// come to lie under the pointer.

/** @param {AbortSignal} signal Listens until it aborts. */
export function guardDoubleClicks(signal) {
  /** @type {{ control: Element, box: DOMRect } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function hear(event) {
    const { target, detail, clientX: x, clientY: y } = event;
    const control = target instanceof Element ? target.closest("button, a") : null;
    if (detail > 1 && first && control !== first.control) {
      const { left, right, top, bottom } = first.box;
      if (x >= left && x <= right && y >= top && y <= bottom) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    first = control && { control, box: control.getBoundingClientRect() };
  }

  addEventListener("click", hear, { capture: true, signal });
}
