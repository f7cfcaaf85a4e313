// The player's vitals and effects, the enemy's health, and the party's. None of it is announced.

import { countdown } from "./countdown.js";
import { byId, capitalised, gauge, make } from "./dom.js";
import { latest, on } from "./link.js";

const narrowScreen = matchMedia("(width < 52rem)");
const vitals = make("div", "vitals");
const effects = make("ul", "effects");
byId("gauges").append(vitals, effects);

/**
 * @param {string} kind
 * @param {string} label
 * @param {number} now
 * @param {number} most
 */
function outOf(kind, label, now, most) {
  return most > 0 ? [gauge(kind, capitalised(label), now / most, `${now}/${most}`)] : [];
}

function drawVitals() {
  const now = latest["Char.Vitals"];
  if (!now) {
    return;
  }
  const word = (/** @type {string} */ term) => latest["View.Game"]?.words[term] ?? term;
  const { enemy, enemypct = 0 } = now;
  const narrow = narrowScreen.matches;
  vitals.replaceChildren(
    ...outOf("health", word(narrow ? "hp" : "health"), now.hp, now.maxhp),
    ...outOf("sp", word(narrow ? "sp" : "spell_points"), now.mp, now.maxmp),
    ...outOf("ep", word(narrow ? "ep" : "endurance"), now.mv, now.maxmv),
    ...(now.resources ?? []).flatMap((one) => outOf("sp", one.name, one.now, one.max)),
    ...(now.adrenaline > 0
      ? [
          gauge(
            "plain",
            capitalised(word("adrenaline")).slice(0, narrow ? 3 : undefined),
            0,
            String(now.adrenaline),
          ),
        ]
      : []),
    ...(enemy
      ? [gauge("enemy", capitalised(enemy), enemypct / 100, `${enemypct}%`)]
      : outOf("xp", `Level ${latest["Char.Status"]?.level ?? ""}`, now.xp ?? 0, now.maxxp ?? 0)),
  );
}

on("Char.Vitals", drawVitals);
narrowScreen.addEventListener("change", drawVitals);

on("Char.Effects", (body) => {
  effects.replaceChildren(
    ...body.effects.map(({ name, harmful, stacks, ms_left }) =>
      make(
        "li",
        harmful ? "red" : "green",
        `${harmful ? "−" : "+"} ${name}${stacks > 1 ? ` ×${stacks}` : ""} `,
        ms_left ? countdown(ms_left) : "",
      ),
    ),
  );
});

on("Char.Party", ({ members }) => {
  byId("party-panel").hidden = members.length === 0;
  byId("party").replaceChildren(
    ...members.flatMap((one) => outOf("health", one.name, one.hp, one.maxhp)),
  );
});
