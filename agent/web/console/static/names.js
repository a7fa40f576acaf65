// Aliases and pronunciations. The lists are fetched again after each change.
import { ask, byId, change } from "./server.js";

const TYPING_PAUSE_MS = 250;
const main = byId("main");
let suggesting;

async function suggest(like) {
  const names = await ask("GET", `names/known?${new URLSearchParams({ like })}`).catch(() => []);
  // A browser lists only the options that hold what was typed, and a name that sounds alike may not.
  const holds = (name) => name.toLowerCase().includes(like.toLowerCase());
  byId("known").replaceChildren(...names.map((name) => new Option(holds(name) ? name : `like “${like}”`, name)));
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const entry = { ...Object.fromEntries(new FormData(event.target)), kind: event.submitter.value };
  change(event.target, "POST", "names", entry);
});
main.addEventListener("click", ({ target }) => {
  const { remove, listen } = target.dataset;
  if (remove) change(null, "DELETE", `names/${remove}`);
  const words = listen === "" ? target.form.elements.said.value : listen;
  if (words) new Audio(`names/sound?${new URLSearchParams({ words })}`).play().catch(() => {});
});
main.addEventListener("input", ({ target }) => {
  clearTimeout(suggesting);
  if (target.list && target.value.length > 1) suggesting = setTimeout(suggest, TYPING_PAUSE_MS, target.value);
});
