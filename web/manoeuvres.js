// A button and a key for each manoeuvre and ability.

import { countdown } from "./countdown.js";
import { byId, commandButton, make, refill } from "./dom.js";
import { bind } from "./keys.js";
import { latest, on } from "./link.js";

/** Each group's name, and each of its commands with its key and any shorter label. */
const GROUPS = Object.entries({
  "": [
    ["dodge", "D"],
    ["charge", "G"],
    ["attack", "A"],
    ["flee", "F"],
  ],
  guard: [
    ["guard left", "Z", "left"],
    ["guard top", "X", "top"],
    ["guard right", "C", "right"],
    ["guard off", "V", "off"],
  ],
  aim: [
    ["aim left", "Q", "←"],
    ["aim down-left", "W", "↙"],
    ["aim up", "E", "↑"],
    ["aim down", "R", "↓"],
    ["aim up-right", "T", "↗"],
    ["aim right", "Y", "→"],
    ["aim down-right", "U", "↘"],
    ["aim random", "I", "random"],
  ],
  " ": [
    ["swing", "N"],
    ["switch", "S"],
    ["ready", "J"],
    ["sheathe", "K"],
    ["stop", "P"],
    ["tactics", "M"],
  ],
});

on("View.Game", ({ commands }) => {
  byId("manoeuvres").replaceChildren(
    ...GROUPS.flatMap(([name, members]) => {
      const buttons = members
        .filter(([command = ""]) => commands.includes(command.split(" ")[0] ?? ""))
        .map(([command = "", key, label = command]) => {
          const button = bind(commandButton(command, label, make("small", "")), `Key${key}`);
          button.ariaLabel = button.title = command;
          return button;
        });
      return buttons.length > 0
        ? make("div", name ? "group" : "group first", make("span", "", name.trim()), ...buttons)
        : [];
    }),
  );
});

on("View.Fight", ({ fighters }) => {
  const [you] = fighters;
  byId("manoeuvres").hidden = !you;
  const soft = fighters.find((fighter) => fighter.id === you?.target)?.soft;
  const threat = fighters.find(({ telegraph }) => telegraph?.in_path)?.telegraph;
  const remedy = threat && (threat.spots.length < 4 ? "dodge" : `guard ${threat.guard}`);
  for (const button of byId("manoeuvres").querySelectorAll("button")) {
    const [verb, choice = ""] = button.dataset.command?.split(" ") ?? [];
    if (verb === "aim") {
      button.ariaPressed = String(choice === (you?.aim ?? "random"));
      button.lastChild?.replaceWith(
        make("small", "", soft && latest["View.Game"]?.aims[choice] === soft ? "soft" : ""),
      );
    } else if (verb === "guard") {
      button.ariaPressed = String((you?.guards ?? ["off"]).includes(choice));
    }
    button.classList.toggle("main", button.dataset.command === remedy);
  }
});

on("View.Abilities", ({ abilities, now }) => {
  refill(
    byId("abilities"),
    abilities.map(({ name, command, cost, ready_at }, i) => {
      const button = commandButton(
        command,
        name,
        " ",
        make("small", "", cost),
        " ",
        countdown(ready_at - now),
      );
      return i < 10 ? bind(button, `Digit${(i + 1) % 10}`) : button;
    }),
  );
});
