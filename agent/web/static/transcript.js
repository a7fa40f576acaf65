// What was heard and what was replied.

import { $, button, element, refill } from "./dom.js";

let pending = null;

$("earlier").onclick = () => $("earlier").setAttribute("aria-expanded", $("earlier").ariaExpanded !== "true");

export function showTurns(turns) {
  pending = null;
  $("turns").replaceChildren(...turns.map(item));
  settle();
}

export function addTurn(turn) {
  $("turns").insertBefore(item(turn), pending);
  // A question may be asked before the greeting has come.
  if (turn.turn) dropPending();
  settle();
}

// The traveller's words, until the reply to them comes.
export function showPending(words) {
  dropPending();
  const dots = element("p", { class: "reply waiting", "aria-hidden": true }, ...[1, 2, 3].map(() => element("i", {})));
  $("turns").append((pending = element("li", { class: "pending" }, words && line("heard", "You: ", words), dots)));
  settle();
}

export function dropPending() {
  pending?.remove();
  pending = null;
}

export function showChoices(choices, onTap) {
  refill($("choices"), choices.map((choice) => button({}, () => onTap(choice), choice.label)));
  $("choices").hidden = !choices.length;
}

const line = (kind, speaker, words, lang = "en") =>
  element("p", { class: kind, lang }, element("span", { class: "visually-hidden", lang: "en" }, speaker), words);

function item({ turn, heard, reply, language }) {
  const lang = language === "cmn" ? "zh-Hans" : language;
  const said = turn > 0 && line("heard", "You: ", heard || "(no words heard)", heard ? lang : "en");
  return element("li", turn ? {} : { class: "greeting" }, said, reply && line("reply", "Wayline: ", reply, lang));
}

function settle() {
  $("conversation").hidden = false;
  $("welcome").hidden = true;
  // The greeting may say that the data is a sample or out of date, so it outlasts the first turn.
  $("earlier").hidden = $("turns").children.length < 3;
  // Where it is a column of its own, the conversation scrolls; on a phone, the whole stage does.
  requestAnimationFrame(() => {
    $("conversation").scrollTop = $("conversation").scrollHeight;
    if ($("earlier").ariaExpanded === "true") $("turns").lastElementChild?.scrollIntoView({ block: "nearest" });
    else $("stage").scrollTop = 0;
  });
}
