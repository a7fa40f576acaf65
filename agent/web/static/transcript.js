// What was heard and what was replied.

import { $, button, element, refill } from "./dom.js";
import { t, tagOf } from "./words.js";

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
  $("turns").append((pending = element("li", { class: "pending" }, words && line("heard", "You:", words), dots)));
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

// A number that is given digit by digit stays on one line.
const unbroken = (words) =>
  words.split(/(\d(?:[,，]? ?\d){5,})/).map((part, at) => (at % 2 ? element("span", { class: "number" }, part) : part));

const line = (kind, speaker, words, lang = document.documentElement.lang) =>
  element("p", { class: kind, lang }, element("span", { class: "visually-hidden" }, `${t(speaker)} `), ...unbroken(words));

function item({ turn, heard, reply, language }) {
  const lang = tagOf(language);
  const said = turn > 0 && line("heard", "You:", heard || t("(no words heard)"), lang);
  return element("li", turn ? {} : { class: "greeting" }, said, reply && line("reply", "Wayline:", reply, lang));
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
