// One live call: its transcript and belief, and the wizard's controls.
import { byId, follow, setText } from "./server.js";

const [turns, held, take, clock, say] = ["turns", "held", "take", "clock", "say"].map(byId);
let call = {};
let lastTurn = -1;
let heldNumber = null;
let deadline = 0;
let sent = null;
let unsentCorrection = "";

function news() {
  if (call.cause) return "The call has ended.";
  if (call.is_lost) return "The connection was lost, so Wayline has the call. Trying again…";
  if (call.is_mine) return call.held ? "The caller is waiting for you." : "You have the call. Waiting for the caller.";
  if (call.operator) return `${call.operator} has the call.`;
  return call.has_lapsed ? "The caller waited too long, so Wayline took the call back." : "Wayline has the call.";
}

function showTurns(added) {
  const isAtEnd = turns.scrollHeight - turns.scrollTop - turns.clientHeight < 40;
  for (const [number, html] of Object.entries(added)) {
    if (Number(number) > lastTurn) turns.insertAdjacentHTML("beforeend", html);
    lastTurn = Math.max(lastTurn, Number(number));
  }
  if (isAtEnd) turns.scrollTop = turns.scrollHeight;
}

function showHeld(waiting) {
  deadline = performance.now() + 1000 * (call.left_s ?? 0);
  clock.hidden = !waiting;
  tick();
  if ((waiting?.number ?? null) === heldNumber) return;
  const hadFocus = held.contains(document.activeElement);
  heldNumber = waiting?.number ?? null;
  const before = held.querySelector("input");
  const draft = before && before.value !== before.defaultValue && before.value !== sent?.transcript ? before.value : "";
  held.innerHTML = waiting?.html ?? "";
  const isTyping = say.reply.value && document.activeElement === say.reply;
  const field = held.querySelector("input");
  // A correction that is half typed outlasts the turn that it was for.
  if (field && draft) field.value = draft;
  else if (draft) unsentCorrection = draft;
  field?.setSelectionRange(field.value.length, field.value.length);
  if (field && !isTyping) field.focus();
  else if (hadFocus) say.reply.focus();
  if (byId("autoplay").checked) held.querySelector("audio")?.play().catch(() => {});
}

function tick() {
  const left = Math.max(0, deadline - performance.now()) / 1000;
  clock.querySelector("progress").value = left;
  setText(clock.querySelector("span"), `${Math.ceil(left)} s left`);
}

function show(update) {
  const hadFocus = byId("controls").contains(document.activeElement);
  call = update;
  showTurns(call.turns ?? {});
  if (call.belief && call.belief !== byId("belief").shown) byId("belief").innerHTML = byId("belief").shown = call.belief;
  byId("controls").hidden = !call.is_mine;
  byId("about").hidden = Boolean(call.is_mine || call.cause);
  byId("ended").hidden = !call.cause;
  byId("wizard").classList.toggle("mine", Boolean(call.is_mine));
  take.disabled = Boolean(call.cause || call.is_lost || (call.operator && !call.is_mine));
  take.classList.toggle("primary", !call.is_mine);
  setText(take, call.is_mine ? "Hand back" : "Take over");
  setText(byId("news"), news());
  showHeld(call.is_mine ? call.held : null);
  const unsent = [unsentCorrection, !call.is_mine && say.reply.value].filter(Boolean);
  setText(byId("unsent"), unsent.length ? `Not sent: ${unsent.map((words) => `“${words}”`).join(", ")}` : "");
  if (hadFocus && !call.is_mine) byId("news").focus(); // on a button, the next space that is typed would press it
}

function receive(message) {
  if (!("problem" in message || "done" in message)) return show(message);
  setText(byId("problem"), message.problem ?? "");
  if (message.done === "send") unsentCorrection = "";
  if (message.done && sent?.reply === say.reply.value) say.reset();
}

function drop() {
  if (call.cause) return false;
  show({ is_lost: true });
}

const order = follow(`${location.pathname}/socket`, receive, drop);
const send = (decision) => order((sent = { do: "send", held: heldNumber, ...decision }));

take.addEventListener("click", ({ detail }) => detail < 2 && order({ do: call.is_mine ? "hand_back" : "take_over" }));
byId("controls").addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (button && !button.form && detail < 2) send({ ...button.dataset });
});
byId("controls").addEventListener("submit", (event) => {
  event.preventDefault();
  const { transcript, reply } = event.target.elements;
  send(reply ? { reply: reply.value } : transcript.value === transcript.defaultValue ? {} : { transcript: transcript.value });
});
setInterval(tick, 250);
