// Times that run down in the page, between one message and the next.

import { make } from "./dom.js";

/** @param {HTMLElement} element */
function update(element) {
  const left = Math.max(0, Number(element.dataset.ends) - performance.now()) / 1000;
  const seconds = element.dataset.tenths ? left.toFixed(1) : Math.ceil(left);
  const text = left === 0 ? "" : left > 90 ? `${Math.round(left / 60)}m` : `${seconds}s`;
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * Shows the time left, and is empty once that has passed.
 * @param {number} msLeft
 */
export function countdown(msLeft, inTenths = false) {
  const element = make("span", "countdown");
  element.dataset.ends = String(performance.now() + msLeft);
  element.dataset.tenths = inTenths ? "yes" : "";
  update(element);
  return element;
}

/**
 * Has a bar fill over a time, of which some has gone already.
 * @param {HTMLElement} bar
 * @param {number} msLeft
 * @param {number} msInAll
 */
export function fill(bar, msLeft, msInAll) {
  bar.getAnimations().forEach((running) => running.cancel());
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    bar.animate(
      { scale: ["0 1", "1 1"] },
      { duration: msInAll, delay: msLeft - msInAll, fill: "both" },
    );
  }
  return bar;
}

setInterval(() => {
  for (const element of document.querySelectorAll(".countdown:not(:empty)")) {
    update(/** @type {HTMLElement} */ (element));
  }
}, 100);
