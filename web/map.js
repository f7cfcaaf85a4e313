// Draws the rooms around the player, and the buttons for this room's exits.

/** @import { Placed } from "./atlas.js" */
import { Atlas, COMPASS } from "./atlas.js";
import { byId, commandButton, find, refill } from "./dom.js";
import { latest, on, send } from "./link.js";

const STEP = 34;
const REACH = 4;

const map = find("map", SVGSVGElement);

/** @type {Atlas | undefined} */
let atlas;
let owner = "";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {Placed} from */
function waysFrom({ x, y, room }) {
  return Object.keys(room?.exits ?? {})
    .map((way) => {
      const [, across = 0, down = 0] = COMPASS.get(way) ?? [];
      return `M${x * STEP} ${y * STEP}l${across * STEP * 0.72} ${down * STEP * 0.72}`;
    })
    .join("");
}

/**
 * @param {Placed} place
 * @param {number} here
 */
function roomShape({ num, x, y, room }, here) {
  const marks = [room?.exits.u && "↑", room?.exits.d && "↓", room?.details.includes("shop") && "¤"]
    .filter(Boolean)
    .slice(0, 2);
  const name = room?.name ?? "Not yet seen";
  const element = shape(
    "g",
    {
      class: num === here ? "here" : room ? "seen" : "unseen-room",
      transform: `translate(${x * STEP} ${y * STEP})`,
      role: "button",
      "aria-label": `Walk to: ${name}`,
    },
    shape("title", {}, name),
    shape("rect", {
      x: -11,
      y: -11,
      width: 22,
      height: 22,
      rx: room?.environment === "wild" ? 2 : 8,
    }),
    shape("text", { y: 4 }, marks.join("")),
  );
  element.addEventListener("click", () => atlas && send(atlas.route(here, num)));
  return element;
}

function draw() {
  const [room, name] = [latest["Room.Info"], latest["Char.Status"]?.name];
  if (!room || !name) {
    return;
  }
  if (!atlas || name !== owner) {
    owner = name;
    atlas = new Atlas(name);
  }
  atlas.see(room);
  const placed = [...atlas.around(room.num, REACH).values()];
  map.replaceChildren(
    shape("path", { d: placed.map(waysFrom).join("") }),
    ...placed.map((place) => roomShape(place, room.num)),
  );
  byId("place").textContent = room.area;
  const exits = Object.keys(room.exits).map((way) => COMPASS.get(way)?.[0] ?? way);
  refill(
    byId("exits"),
    exits.map((way) => commandButton(way, way)),
  );
}

on("Room.Info", draw);
on("Char.Status", ({ name }) => name !== owner && draw());
