// Keys for walking and fighting. Each sends an ordinary command.

import { byId } from "./dom.js";
import { latest, send } from "./link.js";

/** @type {Record<string, string>} */
const NUMBER_PAD = {
  Numpad8: "north",
  Numpad9: "northeast",
  Numpad6: "east",
  Numpad3: "southeast",
  Numpad2: "south",
  Numpad1: "southwest",
  Numpad4: "west",
  Numpad7: "northwest",
  Numpad5: "look",
  NumpadSubtract: "up",
  NumpadAdd: "down",
};

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

/**
 * Gives a button a key, which it shows.
 * @param {HTMLElement} button
 * @param {string} code As `KeyboardEvent` has it.
 * @param {string} sign
 */
export function bind(button, code, sign = code.replace(/^(Key|Digit)/, "")) {
  button.dataset.key = code;
  button.dataset.sign = sign;
  button.ariaKeyShortcuts = `Alt+${code.replace(/^(Key|Digit)/, "")}`;
  return button;
}

/** @param {KeyboardEvent} event */
function commandFor(event) {
  const { target, code } = event;
  const isTyping = target instanceof HTMLInputElement;
  if (code in NUMBER_PAD) {
    return isTyping && (target.id !== "command" || target.value) ? undefined : NUMBER_PAD[code];
  }
  if (!event.altKey && target !== document.body) {
    return undefined;
  }
  const button = document.querySelector(`[data-key="${CSS.escape(code)}"]`);
  return button instanceof HTMLElement && !button.closest("[hidden]")
    ? button.dataset.command
    : ARROWS[code];
}

document.addEventListener(
  "keydown",
  (event) => {
    if (
      latest["View.Prompt"]?.asks !== "command" ||
      event.ctrlKey ||
      event.metaKey ||
      document.querySelector("dialog[open]")
    ) {
      return;
    }
    const command = commandFor(event);
    if (command) {
      send(command);
    } else if (event.key === "Escape" && event.target === byId("command")) {
      byId("command").blur();
    } else if (event.key === "Enter" && event.target === document.body) {
      byId("command").focus();
    } else {
      return;
    }
    event.preventDefault();
  },
  { capture: true },
);
