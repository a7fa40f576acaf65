// The answers editor, announcements and messages.
import { ask, byId, change, freshLists, setText } from "./server.js";

const TYPING_PAUSE_MS = 400;
const FOLLOW_MS = 3000;
const main = byId("main");
const editor = byId("editor");
let typing;
let trials = 0;

function filledIn(form) {
  const texts = [...form.querySelectorAll("[data-language]")].map((box) => [box.dataset.language, box.value]);
  return { ...Object.fromEntries(new FormData(form)), texts: Object.fromEntries(texts) };
}

/** A refusal leaves what was typed on the page. */
function finish(...request) {
  const refused = (error) => (editor.querySelector(".problem").textContent = error.message);
  ask(...request).then(() => location.assign("/console/answers"), refused);
}

async function tryOut() {
  const number = ++trials;
  const draft = { ...filledIn(editor), sentence: byId("sentence").value };
  const failed = (error) => ({ outcome: error.message.replace("Not saved: ", "Not tried: "), clashes: [] });
  const { outcome, clashes } = await ask("POST", "/console/answers/trial", draft).catch(failed);
  if (number !== trials) return;
  setText(byId("outcome"), outcome);
  const line = (textContent, className) => Object.assign(document.createElement("p"), { textContent, className });
  byId("clashes").replaceChildren(...(clashes.length ? clashes.map((each) => line(each, "clash")) : [line("None.", "note")]));
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form === editor) return finish("POST", "/console/answers", filledIn(form));
  const body = event.submitter.value === "withdraw" ? { texts: {} } : filledIn(form);
  change(form, "PUT", `/console/announcements/${form.dataset.announces}`, body);
});
main.addEventListener("click", ({ target }) => {
  const { remove, message } = target.dataset;
  if (remove && confirm("Remove this answer?")) finish("DELETE", `/console/answers/${remove}`);
  if (message) change(null, "PUT", `/console/messages/${message}`, { is_dealt_with: target.value === "done" });
});

if (editor) {
  main.addEventListener("input", ({ target }) => {
    if (!["question", "also"].includes(target.name) && target.id !== "sentence") return;
    clearTimeout(typing);
    typing = setTimeout(tryOut, TYPING_PAUSE_MS);
  });
  if (editor.elements.question.value) tryOut();
} else if ("follows" in byId("lists").dataset) {
  setInterval(async () => {
    const lists = await freshLists().catch(() => null);
    const isPlaying = [...document.querySelectorAll("audio")].some((audio) => !audio.paused);
    if (lists && !isPlaying && lists.innerHTML !== byId("lists").innerHTML) byId("lists").replaceWith(lists);
  }, FOLLOW_MS);
}
