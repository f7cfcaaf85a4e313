// The command line, with its history and its completion.

import { byId, find } from "./dom.js";
import { answer, latest, on, send } from "./link.js";

const MOST_REMEMBERED = 200;

const input = find("command", HTMLInputElement);

/** @type {string[]} */
const history = [];
let place = 0;
let draft = "";
/**
 * The lines that further presses of Tab will give.
 * @type {string[] | undefined}
 */
let completions;

/**
 * Puts the start of a command on the line, for the player to finish.
 * @param {string} words
 */
export function begin(words) {
  input.value = words;
  input.focus();
}

/** @param {number} step */
function browse(step) {
  draft = place === history.length ? input.value : draft;
  place = Math.min(history.length, Math.max(0, place + step));
  input.value = history[place] ?? draft;
}

/** @param {string} line */
function completionsOf(line) {
  const start = line.lastIndexOf(" ") + 1;
  const typed = line.slice(start).toLowerCase();
  const { carried = [], worn = [] } = latest["View.Items"] ?? {};
  const things = [...(latest["View.Room"]?.things ?? []), ...carried, ...worn].map(
    (thing) => thing.word,
  );
  const abilities = latest["View.Abilities"]?.abilities.map((one) => one.name.toLowerCase()) ?? [];
  const recent = [...byId("log").children]
    .slice(-50)
    .reverse()
    .flatMap((said) => said.textContent?.toLowerCase().match(/\p{L}{3,}/gu) ?? []);
  const words =
    start === 0
      ? [...(latest["View.Game"]?.commands ?? []), ...abilities]
      : [...things, ...abilities, ...recent];
  return [...new Set(words)]
    .filter((word) => typed && word !== typed && word.startsWith(typed))
    .map((word) => line.slice(0, start) + word);
}

// With nothing left to complete, Tab moves on as usual, so the keyboard is never trapped here.
input.addEventListener("keydown", (event) => {
  if (
    input.type === "password" ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.defaultPrevented
  ) {
    return;
  }
  completions = event.key === "Tab" ? (completions ?? completionsOf(input.value)) : undefined;
  const completed = completions?.shift();
  if (completed) {
    input.value = completed;
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    browse(event.key === "ArrowUp" ? -1 : 1);
  } else if (event.key === "PageUp" || event.key === "PageDown") {
    byId("log").scrollBy(0, (event.key === "PageUp" ? -0.85 : 0.85) * byId("log").clientHeight);
  } else {
    return;
  }
  event.preventDefault();
});
input.addEventListener("input", () => (completions = undefined));

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = input.value;
  input.value = "";
  if (input.type === "password") {
    return answer(line);
  }
  // Someone may type a password after the command, though it asks for that separately.
  const safe = line.replace(/^(\s*pass(?:w|wo|wor|word)?)\s+\S.*/i, "$1 …");
  send(safe);
  if (safe.trim() && safe !== history.at(-1)) {
    history.push(safe);
    history.splice(0, history.length - MOST_REMEMBERED);
  }
  place = history.length;
});

on("View.Prompt", ({ secret }) => {
  if (secret !== (input.type === "password")) {
    input.value = "";
  }
  input.type = secret ? "password" : "text";
  input.ariaLabel = secret ? "Password" : "Command";
});
