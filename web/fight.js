// The four spots, who stands in them, and the blows that are on their way.

/** @import { Fighter, Messages } from "./gmcp.js" */
import { countdown, fill } from "./countdown.js";
import { byId, capitalised, commandButton, gauge, make } from "./dom.js";
import { bind } from "./keys.js";
import { on } from "./link.js";

/** The parts of a spot stay in the page, so that a tap is not lost to a redrawing. */
const spots = [
  ["left", "ArrowLeft", "←"],
  ["centre", "ArrowUp", "↑"],
  ["right", "ArrowRight", "→"],
  ["back", "ArrowDown", "↓"],
].map(([name = "", key = "", sign]) => {
  const step = bind(commandButton(`step ${name}`, name), key, sign);
  step.ariaLabel = `step ${name}`;
  const [warning, fighters] = [make("b", "warning"), make("div", "fighters")];
  warning.role = "img";
  const box = make("div", `spot ${name}`, step, warning, fighters);
  byId("spots").append(box);
  return { name, box, warning, fighters };
});

/** @type {Map<number, HTMLElement>} */
let tokens = new Map();

/**
 * @param {Fighter} fighter
 * @param {number | undefined} target The player's own.
 */
function tokenFor(fighter, target) {
  const { id, side, guards, aim, charge, soft } = fighter;
  const token = tokens.get(id) ?? commandButton("");
  token.dataset.command = side === "enemy" ? `kill ${fighter.word}` : `look ${fighter.word}`;
  token.className = `fighter ${side}`;
  const notes = [
    side === "enemy" && (id === target ? "target" : "enemy"),
    fighter.helpless && "helpless",
    soft && `soft ${soft}`,
    guards && `guards ${guards.join(" and ")}`,
    charge ? `charging ${charge}` : aim && `aims ${aim}`,
  ];
  token.replaceChildren(
    gauge(
      side === "enemy" ? "enemy" : "health",
      side === "you" ? "You" : capitalised(fighter.name.replace(/^(the|an?) /, "")),
      fighter.hppct / 100,
      `${fighter.hppct}%`,
    ),
    make(
      "small",
      "",
      fighter.open ? make("mark", "", "Open") : "",
      " ",
      notes.filter(Boolean).join(" · "),
    ),
  );
  return token;
}

/**
 * @param {Fighter} fighter
 * @param {Messages["View.Fight"]} fight
 */
function warningOf({ name, telegraph }, { now, round_ms = 0 }) {
  if (!telegraph) {
    return [];
  }
  const { shape, lands_at, rounds, poise, maxpoise, guard, in_path } = telegraph;
  const advice = [
    in_path ? "You are in its path." : "You are clear.",
    guard && `A guard at the ${guard} stops it.`,
  ];
  return make(
    "div",
    in_path ? "telegraph in-path" : "telegraph",
    make(
      "p",
      "",
      make("b", "", `${capitalised(name)}: ${shape}`),
      " ",
      countdown(lands_at - now, true),
      " ",
      make("span", "", advice.filter(Boolean).join(" ")),
    ),
    gauge("poise", "Poise", poise / maxpoise, `${poise}/${maxpoise}`),
    fill(make("i", "fuse"), lands_at - now, rounds * round_ms),
  );
}

on("View.Fight", (fight) => {
  const { fighters, now, round_ms = 0, round_at = 0 } = fight;
  const hadFocus = document.activeElement?.closest("#fight, #manoeuvres");
  byId("fight").hidden = fighters.length === 0;
  document.body.classList.toggle("fighting", fighters.length > 0);
  if (hadFocus && fighters.length === 0) {
    byId("command").focus();
  }

  fill(/** @type {HTMLElement} */ (byId("beat").firstElementChild), round_at - now, round_ms);
  byId("telegraphs").replaceChildren(...fighters.flatMap((fighter) => warningOf(fighter, fight)));
  tokens = new Map(fighters.map((fighter) => [fighter.id, tokenFor(fighter, fighters[0]?.target)]));
  for (const spot of spots) {
    const struck = fighters.some(({ telegraph }) => telegraph?.spots.includes(spot.name));
    const standing = fighters
      .filter((fighter) => fighter.spot === spot.name)
      .flatMap(({ id }) => tokens.get(id) ?? []);
    spot.box.classList.toggle("struck", struck);
    spot.warning.ariaLabel = struck ? "danger" : "safe";
    spot.warning.textContent = struck ? "!!" : "";
    if (
      standing.length !== spot.fighters.childElementCount ||
      standing.some((token, i) => token !== spot.fighters.children[i])
    ) {
      spot.fighters.replaceChildren(...standing);
    }
  }
});
