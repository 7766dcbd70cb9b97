// How rooms and numbers are written.

/* exported place, signed, change, count */

/**
 * @typedef {[number, number]} Position Row and column.
 * @typedef {number[][]} Rooms
 */

/** @param {Position} position */
function place([r, c]) {
  return `(${r},${c})`;
}

/**
 * A number with a real minus sign, or ∞.
 * @param {number} number
 */
function signed(number) {
  return number === Infinity ? "∞" : String(number).replace("-", "−");
}

/**
 * A change of health, such as +3.
 * @param {number} number
 */
function change(number) {
  return number > 0 ? `+${number}` : signed(number);
}

/**
 * Such as "1 room" or "2 rooms".
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
