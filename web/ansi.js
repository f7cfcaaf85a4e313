// Turns the server's colour codes into the names of the page's own colours.

/** @typedef {{ text: string, colour: string }} Run */

const BASIC = ["grey", "red", "green", "yellow", "blue", "magenta", "cyan", ""];

/**
 * The basic colour that is nearest in hue.
 * @param {number[]} channels Red, green and blue.
 */
function nearest(channels) {
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  const bits = channels.reduce(
    (sum, level, i) => sum + (level - least > 0.55 * (most - least) ? 1 << i : 0),
    0,
  );
  return BASIC[bits] ?? "";
}

/** @param {number[]} codes */
function colourOf(codes) {
  let colour = "";
  for (const [i, code] of codes.entries()) {
    if (code === 38) {
      const [form, ...rest] = codes.slice(i + 1);
      const cube = (rest[0] ?? 0) - 16;
      if (form === 2) {
        return nearest(rest);
      }
      return cube > 215 ? "grey" : nearest([36, 6, 1].map((step) => Math.floor(cube / step) % 6));
    }
    colour = code === 1 ? "bold" : code < 30 ? "" : (BASIC[code % 10] ?? "");
  }
  return colour;
}

/**
 * The server ends each line in plain, so no colour carries over.
 * @param {string} line
 * @returns {Run[]}
 */
export function runsOf(line) {
  const [plain = "", ...coloured] = line.replaceAll("\x07", "").split("\x1b[");
  const runs = coloured.map((part) => {
    const end = part.indexOf("m");
    return {
      text: part.slice(end + 1),
      colour: colourOf(part.slice(0, end).split(";").map(Number)),
    };
  });
  return [{ text: plain, colour: "" }, ...runs].filter((run) => run.text);
}

/** @param {Run[]} runs */
export function textOf(runs) {
  return runs.map((run) => run.text).join("");
}
