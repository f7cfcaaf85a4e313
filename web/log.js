// The game's text. An unfinished line is the prompt, which is shown beside the command line.

/** @import { Run } from "./ansi.js" */
import { runsOf, textOf } from "./ansi.js";
import { withExits, withLinks } from "./clickable.js";
import { byId, make } from "./dom.js";
import { latest, on } from "./link.js";

const MOST_LINES = 5000;
const MOST_CHAT_LINES = 500;
const LOCAL_CHANNELS = ["say", "emote", "whisper", "party", "announce"];

const log = byId("log");
const chat = byId("chat");
const toLatest = byId("latest");

/** @type {{ text: string, typed?: boolean }[]} */
let waiting = [];
/**
 * The channel of each waiting line that is chat.
 * @type {Map<string, string>}
 */
const channels = new Map();
let prompt = "";
let following = true;
let drawing = 0;
let promptIsOwed = false;

/**
 * @param {Run[]} runs
 * @param {(run: Run) => (Node | string)[]} contentOf
 */
function lineOf(runs, contentOf = (run) => [run.text]) {
  const line = make(
    "p",
    "",
    ...runs.flatMap((run) =>
      run.colour ? make("span", run.colour, ...contentOf(run)) : contentOf(run),
    ),
  );
  line.normalize();
  return line;
}

/**
 * Columns, maps and signs need letters of one width. Prose reads better without.
 * @param {string} text
 */
function isLaidOut(text) {
  return /^\s|\S {2}|^[|+]|[-=*#_|/\\]{3}/.test(text);
}

function takeWaiting() {
  let inRoomList = false;
  return waiting
    .splice(0)
    .slice(-MOST_LINES)
    .map(({ text: coded, typed }) => {
      if (typed) {
        const echo = make("p", "typed", coded);
        echo.ariaHidden = "true";
        return echo;
      }
      const runs = runsOf(coded);
      const text = textOf(runs);
      const channel = channels.get(text);
      if (channel) {
        // What players say is never made clickable.
        const line = lineOf(runs);
        line.classList.toggle(
          "unseen",
          !!latest["Char.Status"]?.fighting && !LOCAL_CHANNELS.includes(channel),
        );
        return line;
      }
      if (text.startsWith("Exits: ")) {
        inRoomList = true;
        return make("p", "exits", ...withExits(text));
      }
      if (runs.length === 1 && runs[0]?.colour === "cyan" && !isLaidOut(text)) {
        return make("p", "room", text);
      }
      const line = lineOf(runs, (run) => withLinks(run, inRoomList));
      line.classList.toggle("laid-out", isLaidOut(text));
      return line;
    });
}

/**
 * Adds lines to a pane and drops its oldest, without moving what is being read.
 * @param {HTMLElement} pane
 * @param {HTMLElement[]} lines
 * @param {number} most
 * @param {boolean} follow
 */
function extend(pane, lines, most, follow) {
  pane.append(...lines);
  const [top, height] = follow ? [0, 0] : [pane.scrollTop, pane.scrollHeight];
  for (let extra = pane.childElementCount - most; extra > 0; extra--) {
    pane.firstElementChild?.remove();
  }
  pane.scrollTop = follow ? pane.scrollHeight : top - (height - pane.scrollHeight);
}

/** @param {HTMLElement} pane */
function isAtEnd(pane) {
  return pane.scrollHeight - pane.scrollTop - pane.clientHeight < 24;
}

// The GMCP that tells what in the text is chat, or can be clicked, comes between it and the prompt.
// So drawing waits for the prompt, but not for long, as there may be none.
function drawSoon(tries = 10) {
  drawing ||= setTimeout(() => {
    drawing = 0;
    if (promptIsOwed && tries > 1) {
      drawSoon(tries - 1);
      return;
    }
    promptIsOwed = false;
    extend(log, takeWaiting(), MOST_LINES, following);
    before = position();
    channels.clear();
    byId("prompt").textContent = textOf(runsOf(prompt));
  }, 20);
}

function follow() {
  following = true;
  toLatest.hidden = true;
  log.scrollTop = log.scrollHeight;
  before = position();
}

on("text", (text) => {
  const lines = text.split(/\r?\n/);
  const rest = lines.pop() ?? "";
  if (lines.length > 0 && prompt && lines[0] === "") {
    lines.shift(); // It only moves a terminal's cursor off the prompt.
  }
  waiting = waiting.slice(-MOST_LINES).concat(lines.map((line) => ({ text: line })));
  if (prompt && lines.length > 0 && waiting.length === lines.length) {
    waiting.unshift({ text: "" });
  }
  prompt = rest;
  promptIsOwed = !rest;
  drawSoon();
});

on("typed", (text) => {
  waiting.push({ text, typed: true });
  prompt = "";
  follow();
  drawSoon();
});

on("Comm.Channel.Text", ({ channel, text }) => {
  const runs = runsOf(text);
  channels.set(textOf(runs), channel);
  extend(chat, [lineOf(runs)], MOST_CHAT_LINES, isAtEnd(chat));
  drawSoon();
});

const position = () => ({ top: log.scrollTop, size: `${log.clientWidth} ${log.clientHeight}` });
let before = position();
log.addEventListener("scroll", () => {
  // Only going up is a sign of reading: new text moves the end away, and so does a new size.
  const now = position();
  following = isAtEnd(log) || (following && (now.top >= before.top || now.size !== before.size));
  before = now;
  toLatest.hidden = following;
});
toLatest.addEventListener("click", follow);
new ResizeObserver(() => (following ? follow() : (before = position()))).observe(log);
