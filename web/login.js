// Answers the server's login questions from forms that password managers know.

/** @import { Question } from "./gmcp.js" */
import { byId, commandButton, find, make } from "./dom.js";
import { answer, connect, latest, on } from "./link.js";

const field = (/** @type {string} */ id) => find(id, HTMLInputElement);
const passwords = ["password", "new-password", "repeat-password"].map(field);

/**
 * What a form has said, by the question that each line answers. A line is sent only once that is
 * asked, so a password can never be taken for anything else. An unexpected question drops the rest.
 * @type {[string, string][]}
 */
let script = [];
let hasConnected = false;

/**
 * @param {"login" | "create" | "choices" | "entry" | "dropped" | undefined} shown
 * @param {HTMLElement | null} [focus]
 */
function show(shown, focus) {
  for (const id of ["login", "create", "choices", "entry", "dropped"]) {
    byId(id).hidden = id !== shown;
  }
  focus?.focus();
}

/** @param {Question} question */
function present({ asks, name = "", choices = [] }) {
  const playing = asks === "command" || (asks === "password" && !name);
  document.body.dataset.stage = playing ? "play" : "login";
  if (playing) {
    show("entry", field("command"));
  } else if (asks === "name" || asks === "password") {
    show("login", field(asks));
  } else if (choices.length === 0) {
    field("new-name").value = name;
    byId("create-back").hidden = asks !== "create";
    show("create", field("new-password"));
  } else {
    byId("choices").replaceChildren(
      ...choices.map((choice) =>
        commandButton(choice.name, make("b", "", choice.name), " ", choice.description),
      ),
    );
    byId("choices").ariaLabel = `Choose a ${asks}`;
    show("choices", byId("choices").querySelector("button"));
  }
}

/** @param {Question} question */
function respond(question) {
  const [asks, line] = script.shift() ?? [];
  if (asks === question.asks && line !== undefined) {
    answer(line);
  } else {
    script = [];
    present(question);
  }
}

/**
 * @param {string} form
 * @param {(question: Question) => [string, string][]} scriptFor
 */
function onSubmit(form, scriptFor) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    const question = latest["View.Prompt"];
    if (question) {
      const lines = scriptFor(question);
      script = lines.slice(
        Math.max(
          0,
          lines.findIndex(([asks]) => asks === question.asks),
        ),
      );
      // The form goes before it is emptied, which tells a password manager that it was sent.
      show(undefined);
      setTimeout(() => passwords.forEach((password) => (password.value = "")));
      respond(question);
    }
  });
}

onSubmit("login", (question) => {
  const [name, password] = [field("name").value.trim(), field("password").value];
  /** @type {[string, string][]} */
  const lines = password
    ? [
        ["name", name],
        ["password", password],
      ]
    : [["name", name]];
  // An empty password takes the server back to asking for a name.
  const startsOver =
    question.asks === "password" &&
    (!password || question.name?.toLowerCase() !== name.toLowerCase());
  return startsOver ? [["password", ""], ...lines] : lines;
});
onSubmit("create", () => [
  ["create", "yes"],
  ["new_password", field("new-password").value],
  ["repeat_password", field("repeat-password").value],
]);
byId("create-back").addEventListener("click", () => answer("no"));

on("View.Prompt", respond);
on("opened", () => (hasConnected = true));
on("closed", () => {
  script = [];
  document.body.dataset.stage = "dropped";
  show("dropped", byId("reconnect"));
  byId("dropped-why").textContent = hasConnected
    ? "The link to the game has closed."
    : "The game cannot be reached just now.";
});
byId("reconnect").addEventListener("click", () => {
  hasConnected = false;
  byId("dropped-why").textContent = "";
  show(undefined);
  connect();
});
