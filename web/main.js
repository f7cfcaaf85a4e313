// Each module listens to the link for itself. This joins up what is left, and connects.

import "./company.js";
import "./fight.js";
import "./gauges.js";
import "./log.js";
import "./login.js";
import "./manoeuvres.js";
import "./map.js";
import "./search.js";
import { byId, find } from "./dom.js";
import { begin } from "./entry.js";
import { connect, on, send } from "./link.js";
import { offerFor } from "./panels.js";
import { keep, recall } from "./storage.js";

const hasMouse = matchMedia("(pointer: fine)");

/** @param {boolean} shown On a narrow screen, they take the place of the text. */
function showPanels(shown) {
  document.body.classList.toggle("panels-shown", shown);
  byId("show-panels").ariaExpanded = String(shown);
}

document.addEventListener("click", ({ target }) => {
  const clicked = target instanceof Element ? target.closest("[data-command], [data-thing]") : null;
  const { command, thing } = clicked instanceof HTMLElement ? clicked.dataset : {};
  // A word in capitals, as in `tell NAME`, is for the player to fill in.
  const blank = command?.search(/ [A-Z]{2,}/) ?? -1;
  if (thing) {
    offerFor(thing);
  } else if (command && blank >= 0) {
    begin(command.slice(0, blank + 1));
  } else if (command) {
    send(command);
    showPanels(false);
  }
});

// A click on a command leaves the keyboard where it was, and so a phone's stays up.
document.addEventListener("mousedown", (event) => {
  if (
    event.target instanceof Element &&
    event.target.closest("[data-command], #map, #entry button")
  ) {
    event.preventDefault();
  }
});
byId("log").addEventListener("click", () => {
  if (hasMouse.matches && getSelection()?.isCollapsed) {
    byId("command").focus();
  }
});

byId("show-panels").addEventListener("click", () =>
  showPanels(!document.body.classList.contains("panels-shown")),
);
byId("show-options").addEventListener("click", () =>
  find("options", HTMLDialogElement).showModal(),
);

const theme = find("theme", HTMLSelectElement);
document.documentElement.style.colorScheme = theme.value = recall("theme") ?? "";
theme.addEventListener("change", () =>
  keep("theme", (document.documentElement.style.colorScheme = theme.value)),
);

// Safari lays the keyboard over the page, where other browsers make the page shorter.
visualViewport?.addEventListener("resize", () => {
  const { height = 0, scale = 1 } = visualViewport ?? {};
  document.body.style.height = scale === 1 ? `${height}px` : "";
  if (scale === 1) {
    scrollTo(0, 0);
  }
});

on("View.Game", ({ name }) => (document.title = byId("title").textContent = name));
connect();
