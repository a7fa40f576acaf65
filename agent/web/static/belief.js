// What is believed of the trip, and the dialog that corrects a part of it.

import { $, button, element, refill } from "./dom.js";
import { t } from "./words.js";

const dialog = $("correction");
// A slot keeps its place when its value changes.
const order = new Set();
$("cancel").onclick = () => dialog.close();

// `ask` has `correct` and `tap`.
export function showBelief(slots, ask) {
  dialog.close();
  if (!slots.length) order.clear();
  slots.forEach(({ slot }) => order.add(slot));
  const inOrder = [...order].flatMap((name) => slots.filter(({ slot }) => slot === name));
  refill($("slots"), inOrder.map((slot) => chip(slot, ask)));
  $("belief").hidden = !slots.length;
}

function chip(slot, ask) {
  return button(
    { class: slot.is_sure ? "slot" : "slot unsure", "aria-haspopup": "dialog" },
    () => correct(slot, ask),
    element("small", {}, slot.name, !slot.is_sure && t(", not sure")),
    " ",
    element("b", {}, slot.value),
  );
}

function correct(slot, ask) {
  const pick = (option) => {
    dialog.close();
    ask.tap(option);
  };
  $("correction-title").textContent = `${slot.name}: ${slot.value}`;
  $("options").replaceChildren(...slot.options.map((option) => button({}, () => pick(option), option.label)));
  $("options").hidden = !slot.options.length;
  $("value").value = "";
  dialog.onsubmit = (event) => {
    event.preventDefault();
    const value = $("value").value.trim();
    if (!value) return;
    dialog.close();
    ask.correct(slot, value);
  };
  dialog.showModal();
}
