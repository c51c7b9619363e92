// Brings what is on show up to date in place. To replace it would lose the focus, a table's
// scrolling and a tap that is under way, once a second in a run that is being played.

/**
 * Makes `shown` like `wanted`, which it may take apart. An element keeps its own listeners.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function patch(shown, wanted) {
  for (const { name } of [...shown.attributes]) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  fresh.forEach((child, index) => {
    const was = old[index];
    if (!was) shown.append(child);
    else if (was.isEqualNode(child)) return;
    else if (was instanceof Element && child instanceof Element && was.tagName === child.tagName)
      patch(was, child);
    else was.replaceWith(child);
  });
  for (const spare of old.slice(fresh.length)) spare.remove();
}
