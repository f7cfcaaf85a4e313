// What is here, what the player carries, and their quests.

/** @import { Thing } from "./gmcp.js" */
import { withSuggestions } from "./clickable.js";
import { byId, capitalised, commandButton, find, make, refill } from "./dom.js";
import { latest, on, send } from "./link.js";

const menu = find("menu", HTMLDialogElement);

/** @param {Thing} thing */
function offer(thing) {
  byId("menu-title").textContent = capitalised(thing.name);
  byId("menu-commands").replaceChildren(
    ...thing.commands.map((command) => commandButton(command, command)),
  );
  menu.showModal();
}

/**
 * Offers what can be done with the thing here that a word in the text names.
 * @param {string} word
 */
export function offerFor(word) {
  const thing = latest["View.Room"]?.things.find((one) => one.word.replace(/^\d+\./, "") === word);
  if (thing) {
    offer(thing);
  } else {
    send(`look ${word}`);
  }
}

/**
 * Things of one name share a line, which stands for the first of them.
 * @param {Thing[]} things
 */
function listed(things) {
  return things.flatMap((thing) => {
    const same = things.filter(({ name, slot }) => name === thing.name && slot === thing.slot);
    const button = make("button", "", capitalised(thing.name));
    button.addEventListener("click", () => offer(thing));
    const note = thing.slot ?? (same.length > 1 ? `×${same.length}` : "");
    return same[0] === thing ? make("li", "", button, make("small", "", note)) : [];
  });
}

menu.addEventListener("click", () => menu.close());

on("View.Room", ({ things }) => refill(byId("here"), listed(things)));

on("View.Items", ({ carried, worn }) => {
  refill(byId("carried"), listed(carried));
  refill(byId("worn"), listed(worn));
});

on("Char.Status", ({ gold }) => {
  byId("pack-title").textContent =
    `Carrying · ${gold} ${latest["View.Game"]?.words[gold === 1 ? "coin" : "coins"]}`;
});

on("View.Quests", ({ quests }) => {
  byId("quests").replaceChildren(
    ...quests.flatMap(({ name, next }) => [
      make("dt", "", name),
      make("dd", "", ...withSuggestions(next)),
    ]),
  );
});
