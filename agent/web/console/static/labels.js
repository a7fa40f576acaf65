// Labelling from the keyboard. Each label is saved as it is given.
import { ask, byId } from "./server.js";

const only = byId("transcripts-only");
const forms = [...document.querySelectorAll("form.label")];
const onTheWay = () => forms.filter(({ dataset }) => (only.checked ? dataset.key === "transcript" : dataset.key !== "class"));

function mark(form, state, words) {
  form.className = `label ${state}`;
  form.querySelector(".state").textContent = words;
}

function play(form) {
  for (const audio of document.querySelectorAll("audio")) audio.pause();
  const audio = form.closest(".turn")?.querySelector("audio");
  if (!audio) return;
  audio.currentTime = 0;
  audio.play().catch(() => {});
}

function goTo(form) {
  if (!form) return byId("following").focus();
  const field = form.elements.text;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  if (form.dataset.key === "transcript") play(form);
}

function move(form, step) {
  const at = forms.indexOf(form);
  const next = step > 0 ? onTheWay().find((each) => forms.indexOf(each) > at) : onTheWay().findLast((each) => forms.indexOf(each) < at);
  if (next || step > 0) goTo(next);
}

async function save(form) {
  const { url, key, turn } = form.dataset;
  const field = form.elements.text;
  try {
    const { is_saved } = await ask("PUT", url, { key, turn, text: field.value });
    mark(form, is_saved ? "saved" : "", is_saved ? "Saved" : "");
    byId("news").textContent = `${field.labels[0].textContent}: ${is_saved ? "saved" : "no label"}.`;
    field.removeAttribute("aria-invalid");
    return true;
  } catch (error) {
    mark(form, "failed", error.message);
    byId("news").textContent = error.message;
    field.setAttribute("aria-invalid", "true");
    field.focus();
    return false;
  }
}

// Saves go one at a time, in order. The focus does not wait for them, so no key of a quick typist is lost.
let saving = Promise.resolve();
const queue = (form) => (saving = saving.then(() => save(form)));

for (const form of forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    queue(form);
    move(form, 1);
  });
  form.addEventListener("input", ({ target }) => (target.tagName === "SELECT" ? queue(form) : mark(form, "", "Not saved")));
  form.addEventListener("keydown", (event) => {
    const step = event.target.tagName === "INPUT" && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.altKey && event.code === "KeyP") play(form);
    else if (step && !event.isComposing) move(form, step);
    else return;
    event.preventDefault();
  });
}

const start = () => goTo(onTheWay().find((form) => !form.classList.contains("saved")) ?? onTheWay()[0]);

byId("following").addEventListener("click", async (event) => {
  event.preventDefault();
  await saving;
  const failed = document.querySelector("form.failed");
  if (failed) failed.elements.text.focus();
  else location.assign(event.target.href);
});
only.checked = localStorage.getItem("transcripts-only") === "true";
only.addEventListener("change", () => localStorage.setItem("transcripts-only", only.checked));
byId("start").addEventListener("click", start);
if (location.hash === "#label") start();
