// Formats positions, numbers and quotations as text.

/**
 * @typedef {[number, number]} Position Row and column.
 * @typedef {number[][]} Rooms
 */

/** @param {Position} position */
export function place([r, c]) {
  return `(${r},${c})`;
}

/**
 * A number with a real minus sign, or ∞.
 * @param {number} number
 */
export function signed(number) {
  return number === Infinity ? "∞" : String(number).replace("-", "−");
}

/**
 * A change of health, such as +3.
 * @param {number} number
 */
export function change(number) {
  return number > 0 ? `+${number}` : signed(number);
}

/**
 * Such as "1 room" or "2 rooms".
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * The beginning of what someone wrote, in quotation marks.
 * @param {string} text
 */
export function quote(text) {
  return `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;
}

/**
 * @param {Rooms} rooms
 * @returns {Position}
 */
export function lastRoom(rooms) {
  return [rooms.length - 1, rooms[0].length - 1];
}
