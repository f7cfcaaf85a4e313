// Everything is put in the page through these, as text nodes, so nothing is ever parsed as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${type.name} called ${id}`);
  }
  return element;
}

/** @param {string} id */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/**
 * A button that sends a command, as anything with `data-command` does when it is clicked.
 * @param {string} command
 * @param {(Node | string)[]} children
 */
export function commandButton(command, ...children) {
  const button = make("button", "", ...children);
  button.dataset.command = command;
  return button;
}

/**
 * Replaces what an element holds, and leaves the keyboard's focus in the same place among them.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("button")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus();
}

/**
 * A labelled bar, whose figures are written beside it.
 * @param {string} kind
 * @param {string} label
 * @param {number} share From 0 to 1.
 * @param {string} figures
 */
export function gauge(kind, label, share, figures) {
  const bar = make("i", "bar");
  bar.style.setProperty("--share", String(Math.min(1, Math.max(0, share))));
  return make("div", `gauge ${kind}`, make("span", "", label), " ", make("b", "", figures), bar);
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
