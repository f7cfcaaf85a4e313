// The rooms that the player has seen, and the ways between them.

/** @import { Room } from "./gmcp.js" */
import { keep, recall } from "./storage.js";

const MOST_ROOMS = 5000;
const LONGEST_ROUTE = 50;

/**
 * Each direction's name, and its step across and down the map.
 * @type {Map<string, [string, number, number]>}
 */
export const COMPASS = new Map([
  ["n", ["north", 0, -1]],
  ["ne", ["northeast", 1, -1]],
  ["e", ["east", 1, 0]],
  ["se", ["southeast", 1, 1]],
  ["s", ["south", 0, 1]],
  ["sw", ["southwest", -1, 1]],
  ["w", ["west", -1, 0]],
  ["nw", ["northwest", -1, -1]],
  ["u", ["up", 0, 0]],
  ["d", ["down", 0, 0]],
]);

/** @typedef {{ num: number, x: number, y: number, room?: Room }} Placed */

export class Atlas {
  /** @type {Map<number, Room>} */
  #rooms;
  #key;
  #saving = 0;

  /** @param {string} owner Each character has its own. */
  constructor(owner) {
    this.#key = `map ${owner}`;
    this.#rooms = new Map(JSON.parse(recall(this.#key) ?? "[]"));
  }

  /**
   * The room that has gone longest unseen makes way, once there are too many.
   * @param {Room} room
   */
  see(room) {
    this.#rooms.delete(room.num);
    this.#rooms.set(room.num, room);
    if (this.#rooms.size > MOST_ROOMS) {
      this.#rooms.delete(this.#rooms.keys().next().value ?? 0);
    }
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => keep(this.#key, JSON.stringify([...this.#rooms])), 2000);
  }

  /**
   * Lays out this floor around a room. Where two rooms would share a place, the nearer has it.
   * @param {number} centre
   * @param {number} reach How many steps from it, in any direction.
   */
  around(centre, reach) {
    /** @type {Map<number, Placed>} */
    const placed = new Map([[centre, { num: centre, x: 0, y: 0, room: this.#rooms.get(centre) }]]);
    const taken = new Set(["0 0"]);
    for (const from of placed.values()) {
      for (const [way, num] of Object.entries(from.room?.exits ?? {})) {
        const [, across = 0, down = 0] = COMPASS.get(way) ?? [];
        const [x, y] = [from.x + across, from.y + down];
        if (
          !placed.has(num) &&
          !taken.has(`${x} ${y}`) &&
          Math.max(Math.abs(x), Math.abs(y)) <= reach
        ) {
          taken.add(`${x} ${y}`);
          placed.set(num, { num, x, y, room: this.#rooms.get(num) });
        }
      }
    }
    return placed;
  }

  /**
   * The command that walks the shortest known way, or as much of it as one command may.
   * @param {number} from
   * @param {number} to
   */
  route(from, to) {
    /** @type {Map<number, string[]>} */
    const routes = new Map([[from, []]]);
    for (const [num, steps] of routes) {
      if (num === to) {
        const [first = "look"] = steps;
        return steps.length > 1
          ? `run ${steps.slice(0, LONGEST_ROUTE).join(",")}`
          : (COMPASS.get(first)?.[0] ?? first);
      }
      for (const [way, next] of Object.entries(this.#rooms.get(num)?.exits ?? {})) {
        if (!routes.has(next)) {
          routes.set(next, [...steps, way]);
        }
      }
    }
    return "look";
  }
}
