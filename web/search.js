// Searches the text, from the newest line back.

import { byId, find } from "./dom.js";

const form = byId("search");
const sought = find("sought", HTMLInputElement);

/** @param {number} step -1 for the match before the one that is marked, and 1 for the one after. */
function search(step) {
  const words = sought.value.toLowerCase();
  const matches = [...byId("log").children].filter(
    (line) => words && line.textContent?.toLowerCase().includes(words),
  );
  const marked = document.querySelector(".found");
  const from = marked && matches.includes(marked) ? matches.indexOf(marked) + step : -1;
  const at = (from + matches.length) % matches.length;
  marked?.classList.remove("found");
  matches[at]?.classList.add("found");
  matches[at]?.scrollIntoView({ block: "center" });
  byId("found").textContent =
    matches.length > 0 ? `${at + 1} of ${matches.length}` : words && "None";
}

function finish() {
  form.hidden = true;
  sought.value = "";
  search(0);
  byId("command").focus();
}

byId("show-search").addEventListener("click", () => {
  form.hidden = false;
  sought.focus();
});
sought.addEventListener("input", () => search(0));
sought.addEventListener("keydown", (event) => event.key === "Escape" && finish());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search(-1);
});
byId("search-later").addEventListener("click", () => search(1));
byId("search-done").addEventListener("click", finish);
