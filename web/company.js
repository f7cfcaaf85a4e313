// Mail, news, friends, the bank, and any trade that is under way.

import { byId, commandButton, make, refill } from "./dom.js";
import { latest, on } from "./link.js";

/**
 * @param {string} command
 * @param {string} label
 */
function row(command, label, note = "") {
  return make("li", "", commandButton(command, label), make("small", "", note));
}

on("View.Company", ({ mail, news, friends, banked_coins, banked_items, trade = [] }) => {
  const coins = latest["View.Game"]?.words[banked_coins === 1 ? "coin" : "coins"];
  const rows = [
    ...(news ? [row("news", "News from the staff", "new")] : []),
    ...mail.flatMap(({ from, read, parcel }, i) =>
      read && !parcel
        ? []
        : row(`mail ${i + 1}`, `${parcel ? "Parcel" : "Letter"} from ${from}`, read ? "" : "new"),
    ),
    ...friends.flatMap(({ name, playing }) =>
      playing ? row(`tell ${name} WORDS`, name, "playing") : [],
    ),
    ...(banked_coins + banked_items > 0
      ? [
          row(
            "bank",
            "In the bank",
            `${banked_coins} ${coins}${banked_items > 0 ? ` and ${banked_items} more` : ""}`,
          ),
        ]
      : []),
  ];
  const offers = trade.map(({ name, offer, accepted }) =>
    make("p", "", `${name} offers ${offer}${accepted ? ", and has accepted" : ""}.`),
  );
  const choices = [
    commandButton("trade offer THINGS", "Offer"),
    commandButton("trade accept", "Accept"),
    commandButton("trade cancel", "Cancel"),
  ];
  refill(byId("company"), rows);
  refill(byId("trade"), offers.length > 0 ? [...offers, ...choices] : []);
  byId("company-panel").hidden = rows.length + offers.length === 0;
});
