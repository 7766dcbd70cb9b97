// Helpers that find, create and scroll elements.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function findIn(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} ${selector}`);
  return found;
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  return findIn(document, `#${id}`, type);
}

/** @param {string} id */
export function element(id) {
  return find(id, HTMLElement);
}

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Leaves text that is already right alone: a large board is slow to lay out again, and a screen
 * reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Record<string, () => void>} actions By the id of their button. */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
}

/**
 * Scrolls `scroller`, and never the window, so that `target` is in view. It is centred if there is
 * no room around it for a neighbour of its own size.
 * @param {Element} scroller
 * @param {Element} target
 */
export function reveal(scroller, target) {
  const [view, box] = [scroller.getBoundingClientRect(), target.getBoundingClientRect()];
  /** @type {(start: number, size: number, room: number) => number} */
  const shift = (start, size, room) => (start < 1.6 * size || start + 2 * size > room ? start + (size - room) / 2 : 0);
  scroller.scrollBy(
    shift(box.left - view.left, box.width, scroller.clientWidth),
    shift(box.top - view.top, box.height, scroller.clientHeight),
  );
}

/**
 * Gives a scroller's parent a class for each edge past which there is more to see.
 * @param {HTMLElement} scroller
 */
export function shadeCutEdges(scroller) {
  const shade = () => {
    const hidden = {
      "more-above": scroller.scrollTop,
      "more-left": scroller.scrollLeft,
      "more-below": scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop,
      "more-right": scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft,
    };
    for (const [edge, pixels] of Object.entries(hidden)) scroller.parentElement?.classList.toggle(edge, pixels > 2);
  };
  scroller.addEventListener("scroll", shade);
  const sizes = new ResizeObserver(shade);
  for (const box of [scroller, ...scroller.children]) sizes.observe(box);
}
