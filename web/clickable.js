// Finds the exits, things and suggested commands in the game's text.

/** @import { Run } from "./ansi.js" */
import { make } from "./dom.js";
import { latest } from "./link.js";

/**
 * @param {string} text
 * @param {"command" | "thing"} does
 * @param {string} value
 */
function link(text, does, value) {
  const element = make("span", "link", text);
  element.dataset[does] = value;
  return element;
}

/** @param {string} words */
function isCommand(words) {
  const [verb = ""] = words.split(" ");
  return (latest["View.Game"]?.commands ?? []).includes(verb);
}

/**
 * Makes a link of each 'quoted command'.
 * @param {string} text
 */
export function withSuggestions(text) {
  return text
    .split(/(?<=(?:^|\W)')([a-z][\w .-]{0,40})(?='(?:\W|$))/)
    .map((part, i) => (i % 2 === 1 && isCommand(part) ? link(part, "command", part) : part));
}

/** @param {string} line */
export function withExits(line) {
  return line
    .split(/(?<=[:,] )([^,]+)/)
    .map((part, i) => (i % 2 === 1 && part !== "none" ? link(part, "command", part) : part));
}

/**
 * Makes a link of the word that names something in the room.
 * @param {string} text
 */
function withThing(text) {
  const words = new Set(
    latest["View.Room"]?.things.map((thing) => thing.word.replace(/^\d+\./, "")),
  );
  const parts = text.split(/([\p{L}-]+)/u);
  const at = parts.findIndex((part) => words.has(part.toLowerCase()));
  return parts.map((part, i) => (i === at ? link(part, "thing", part.toLowerCase()) : part));
}

/**
 * @param {Run} run
 * @param {boolean} inRoomList Whether it is in the list of what a room holds.
 */
export function withLinks({ text, colour }, inRoomList) {
  if (colour === "cyan" && isCommand(text)) {
    return [link(text, "command", text)];
  }
  return inRoomList && ["yellow", "green", "blue"].includes(colour)
    ? withThing(text)
    : withSuggestions(text);
}
