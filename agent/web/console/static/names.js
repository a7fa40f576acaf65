// Aliases and pronunciations. The lists are fetched again after each change.
import { ask, byId } from "./server.js";

const TYPING_PAUSE_MS = 250;
const main = byId("main");
let suggesting;

const fields = () => [...byId("lists").querySelectorAll("input:not([type=hidden])")];
const keyOf = (field) => `${field.form.ariaLabel}/${field.name}`;

// What has been typed in the other rows is kept.
async function change(saved, ...request) {
  const problem = saved?.querySelector(".problem") ?? byId("news");
  try {
    const { done } = await ask(...request);
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const drafts = new Map(fields().filter((each) => each.form !== saved && each.value !== each.defaultValue).map((each) => [keyOf(each), each.value]));
    byId("lists").replaceWith(page.getElementById("lists"));
    for (const field of fields()) field.value = drafts.get(keyOf(field)) ?? field.value;
    byId("news").textContent = done;
    byId("news").focus();
  } catch (error) {
    problem.textContent = error.message;
  }
}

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
