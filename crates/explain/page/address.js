// Reads and writes the page's state as a link: `#v=3&grid=1,-3;0,2&tab=memo&step=12&code=java&end`.
//
// A link that has `v` and no `end` was cut short. Versions 1 and 2 have neither, and are otherwise
// the same: version 1 has only `tab` and `step`.

import { isRecord } from "./grades.js";
import { LESSONS } from "./lessons/all.js";
import { parsePaste } from "./paste/paste.js";
import { BadInput, errorMessage, isSameGrid, parseRows } from "./rooms.js";
import { study } from "./study.js";
import { quote } from "./text.js";
/** @import { LessonInfo, Language } from "./study.js" */
/** @import { Rooms } from "./text.js" */

/**
 * @typedef {object} Place
 * @property {Rooms} rooms
 * @property {LessonInfo} info The lesson.
 * @property {number} step
 * @property {Language} language
 * @property {string | null} quiz A quiz's grades so far.
 *
 * @typedef {{text: string, message: string}} Refusal The text of a link's grid, and why it could not be read.
 */

/** @param {Place} place */
export function writeAddress({ rooms, info, step, language, quiz }) {
  const parts = [
    "v=3",
    !isSameGrid(rooms, study.rooms) && `grid=${rooms.join(";")}`,
    `tab=${info.name}&step=${step}`,
    language !== study.languages[0] && `code=${language.name}`,
    quiz !== null && `quiz=${quiz}`,
    "end",
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/**
 * What a fragment names. A part that is missing or bad gets its default, but a bad grid leaves the
 * `current` one.
 * @param {string} fragment
 * @param {Rooms} current
 * @returns {Place & {warnings: string[], refusal?: Refusal}}
 */
export function readAddress(fragment, current) {
  const parts = split(fragment);
  const { rooms = current, warnings, refusal } = readGrid(parts);
  /** @type {<T>(key: string, parse: (text: string) => T | undefined) => T | undefined} */
  const part = (key, parse) => {
    const text = parts.get(key);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) warnings.push(`This page has no ${key} ${quote(text)}, which the link asks for.`);
    return value;
  };
  /** @type {<T extends {name: string}>(list: T[]) => (name: string) => T | undefined} */
  const named = (list) => (name) => list.find((entry) => entry.name === name);

  const info = part("tab", named(study.lessons)) ?? named(study.lessons)(study.first) ?? study.lessons[0];
  const isQuiz = (/** @type {string} */ grades) => LESSONS[info.name].hasQuiz && isRecord(grades, rooms);
  return {
    rooms,
    info,
    step: part("step", (text) => (/^\d+$/.test(text) ? Number(text) : undefined)) ?? 0,
    language: part("code", named(study.languages)) ?? study.languages[0],
    quiz: part("quiz", (grades) => (isQuiz(grades) ? grades : undefined)) ?? null,
    warnings,
    refusal,
  };
}

/**
 * The parts of a link that may have been through a mail or a chat: escaped once or twice, with
 * `&amp;` for `&`, or with the punctuation of a sentence at its end.
 * @param {string} fragment
 */
function split(fragment) {
  // Unlike `decodeURIComponent`, this takes an escape that was cut in half. A plus sign stays one.
  const unescape = (/** @type {string} */ text) =>
    new URLSearchParams(`_=${text.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("_") ?? "";
  const text = unescape(unescape(fragment.slice(1))).replaceAll("&amp;", "&");
  return new Map(withoutPunctuation(text).split("&").map((part) => {
    const [key, ...value] = part.split("=");
    return [key, value.join("=")];
  }));
}

/**
 * Drops what a sentence put after a link. A bracket that closes one of the link's own is kept.
 * @param {string} link
 */
function withoutPunctuation(link) {
  const tally = (/** @type {RegExp} */ marks) => link.match(marks)?.length ?? 0;
  let strayBrackets = tally(/[)\]}]/g) - tally(/[([{]/g);
  let end = link.length;
  for (; end > 0; end--) {
    const last = link[end - 1];
    if (/[)\]}]/.test(last) && strayBrackets > 0) strayBrackets -= 1;
    else if (!/[\s.,;:!?…*_`'"’”»>]/.test(last)) break;
  }
  return link.slice(0, end);
}

/**
 * @param {Map<string, string>} parts
 * @returns {{rooms?: Rooms, warnings: string[], refusal?: Refusal}}
 */
function readGrid(parts) {
  const text = parts.get("grid");
  const isCut = parts.has("v") && !parts.has("end");
  const warnings = isCut ? ["This link was cut short."] : [];
  if (text === undefined) return { rooms: study.rooms, warnings };

  const endsInGrid = Array.from(parts.keys()).at(-1) === "grid";
  const isBare = !/[[{(\n]/.test(text);
  try {
    if (isCut && endsInGrid) throw new BadInput("Some of its grid may be missing.");
    const rooms = isBare ? parseRows(bareRows(text), study.maxSide) : parsePaste(text, study.maxSide);
    // In version 2 the page always wrote a tab after the grid. But a person may have left it out.
    if (isBare && endsInGrid && !parts.has("tab") && !parts.has("v")) {
      warnings.push(`This link ends in its grid, so it may have been cut short. It gives ${rooms.length}×${rooms[0].length}.`);
    }
    return { rooms, warnings };
  } catch (error) {
    const message = errorMessage(error);
    warnings.push(message, "The link's grid is not shown. Its text is under “Edit grid”, where you can fix it.");
    return { warnings, refusal: { text: isBare ? text.replaceAll(";", "\n") : text, message } };
  }
}

/**
 * In a link, a semicolon ends a row.
 * @param {string} text
 */
function bareRows(text) {
  const rows = text.split(";").map((row) => row.trim()).filter(Boolean);
  return rows.map((row) => row.replace(/,$/, "").split(row.includes(",") ? "," : /\s+/));
}
