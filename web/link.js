// The WebSocket to the server, and the one place that the rest of the page hears news from.

/** @import { Events, Messages } from "./gmcp.js" */

const SUPPORTS = [
  "Char.Vitals",
  "Char.Status",
  "Char.Effects",
  "Char.Party",
  "Room",
  "Comm",
  "View",
];
const PING_MS = 25_000;

/** @type {Map<string, ((body: never) => void)[]>} */
const listeners = new Map();

/**
 * The last of each message.
 * @type {Partial<Messages>}
 */
export const latest = {};

/** @type {WebSocket | undefined} */
let socket;
let awaitsPing = false;

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(body: Events[Name]) => void} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/**
 * @param {string} name
 * @param {unknown} [body]
 */
function tell(name, body) {
  for (const listener of listeners.get(name) ?? []) {
    listener(/** @type {never} */ (body));
  }
}

export function connect() {
  // Relative, so that a proxy can serve the page under any path.
  const address = new URL("ws", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const opened = new WebSocket(address, "gmcp.mudstandards.org");
  const decoder = new TextDecoder();
  socket = opened;
  awaitsPing = false;
  opened.binaryType = "arraybuffer";
  opened.onopen = () => {
    opened.send('Core.Hello {"client":"the web page"}');
    opened.send(`Core.Supports.Set ${JSON.stringify(SUPPORTS)}`);
    tell("opened");
  };
  opened.onmessage = ({ data }) => {
    awaitsPing = false;
    if (typeof data === "string") {
      hear(data);
    } else {
      tell("text", decoder.decode(data, { stream: true }));
    }
  };
  opened.onclose = hangUp;
}

/** @param {string} message */
function hear(message) {
  const [name = ""] = message.split(" ", 1);
  const body = message.length > name.length ? JSON.parse(message.slice(name.length)) : undefined;
  Object.assign(latest, { [name]: body });
  tell(name, body);
}

function hangUp() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    tell("closed");
  }
}

/**
 * Sends a line that is not shown, such as a password.
 * @param {string} line
 */
export function answer(line) {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(new TextEncoder().encode(`${line}\r\n`));
  }
}

/** @param {string} line */
export function send(line) {
  // While the server waits for a password, a click must not be taken for one.
  if (socket && !latest["View.Prompt"]?.secret) {
    tell("typed", line);
    answer(line);
  }
}

// This keeps a proxy from closing a quiet link, and notices one that has died without a word.
setInterval(() => {
  if (awaitsPing) {
    hangUp();
  } else if (socket?.readyState === WebSocket.OPEN) {
    awaitsPing = true;
    socket.send("Core.Ping");
  }
}, PING_MS);
