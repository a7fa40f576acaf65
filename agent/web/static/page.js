// Ties the page's parts to the conversation.

import { showBelief } from "./belief.js";
import { $, announce, button, element, notify } from "./dom.js";
import { Link } from "./link.js";
import { Player } from "./player.js";
import { Results } from "./results.js";
import { keep, recall } from "./stored.js";
import { Talking } from "./talking.js";
import { addTurn, dropPending, showChoices, showPending, showTurns } from "./transcript.js";
import { setLanguage, t } from "./words.js";

const AGAIN = "Ask again to begin a new one.";
const ENDINGS = {
  busy: ["All lines are busy. Please try again in a few minutes."],
  idle: ["The conversation ended after five quiet minutes.", AGAIN],
  gone: ["The conversation ended while you were away.", AGAIN],
  replaced: ["The conversation has moved to another tab."],
};

let isVoiced = false;
let hasChosenVoice = recall("voice") !== null;
let isDropped = false;
let lastTurn = -1;
// Words that have been sent and not yet answered.
let unanswered = null;
// The turns and the state on the screen, to be drawn again in another language.
let turns = [];
let state = { slots: [], choices: [] };

const ask = {
  say(text) {
    takeTurn("text", { text }, text);
    unanswered = text;
  },
  tap: ({ id, label }) => takeTurn("tap", { id }, label),
  suggest: (words) => takeTurn("suggestion", { words }, words),
  correct: ({ slot, name }, text) => takeTurn("correct", { slot, text }, `${name}: ${text}`),
  select(selection) {
    if (!link.isActive) return notify("The conversation has ended.", AGAIN);
    link.send("select", { id: selection?.id ?? null });
    results.mark(selection);
    if (selection && !talking.isHandsFree) announce(`${t("Selected. You can say:")} ${selection.suggestions.join(", ")}`);
  },
};

const player = new Player(showActivity);
const results = new Results(ask);
const link = new Link(
  {
    session(message, hadQueued) {
      const last = message.turns.at(-1);
      const hasNews = last && last.turn !== lastTurn;
      if (isDropped) notify("");
      if (isDropped) announce(`${t("Connected again.")} ${hasNews ? last.reply : ""}`);
      // It is not sent twice, since it may have been a yes to a booking.
      if (unanswered && !hadQueued && !hasNews) giveBack("Your last words may not have arrived. Send them again.");
      [isDropped, lastTurn] = [false, last?.turn ?? -1];
      showTurns((turns = message.turns));
      if (hadQueued && unanswered) showPending(unanswered);
      else unanswered = null;
      showState({ slots: [], choices: [], ...last, ...message });
    },
    turn(message) {
      lastTurn = message.turn;
      if (message.turn) unanswered = null;
      turns.push(message);
      addTurn(message);
      showState(message);
      // Two voices at once would be of no use.
      if (!isVoiced) announce(message.reply);
    },
    selected: ({ selected }) => results.mark(selected),
    located({ places: [place] }) {
      place ? ask.select(place) : notify("No stop or airport that we know is near you.");
    },
    error({ detail }) {
      dropPending();
      giveBack(detail);
    },
    dropped() {
      isDropped = true;
      player.stop();
      talking.forgetPress();
      notify("The connection dropped. Trying again; the conversation will go on where it was.");
    },
    ended({ cause, detail }) {
      isDropped = false;
      if (cause !== "finished") player.stop();
      talking.stop();
      dropPending();
      showState({ slots: [], choices: [], selected: null });
      giveBack(...(cause === "busy" && detail ? [detail] : (ENDINGS[cause] ?? ["The conversation has ended.", AGAIN])));
    },
    sound: (pcm) => isVoiced && player.play(pcm),
    clear: () => player.stop(),
  },
  () => isVoiced,
);
const talking = new Talking(link, {
  opening: () => player.wake(),
  opened: () => hasChosenVoice || setVoiced(true),
  said: () => showPending(""),
  change: showActivity,
});

function takeTurn(type, fields, words) {
  if (!isDropped) notify("");
  player.stop();
  if (isVoiced) player.wake();
  link.send(type, fields);
  showPending(words);
  showActivity();
}

function giveBack(...why) {
  $("words").value ||= unanswered ?? "";
  unanswered = null;
  notify(...why);
}

function showState({ slots, choices, display, selected, language }) {
  state = { slots, choices, selected };
  if (language) followLanguage(language);
  if (display?.reference) showRecords({ [display.reference]: display.title });
  showChoices(choices, ask.tap);
  showBelief(slots, ask);
  if (display !== undefined) results.show(display);
  results.mark(selected);
  showActivity();
}

async function followLanguage(code) {
  keep("language", code);
  if (!(await setLanguage(code))) return;
  if (turns.length && !unanswered) showTurns(turns);
  results.refresh();
  showState(state);
}

// A booking's reference is needed after its conversation has gone.
function showRecords(news = {}) {
  const records = { ...JSON.parse(recall("records")), ...news };
  keep("records", JSON.stringify(records));
  $("records").lastElementChild.replaceChildren(...Object.values(records).map((title) => element("li", {}, title)));
  $("records").hidden = !Object.keys(records).length;
}

function showActivity() {
  $("doing").textContent = t(talking.activity);
  for (const [id, isShown] of [["hush", player.isPlaying], ["end", link.isActive]]) {
    if (!isShown && document.activeElement === $(id)) $("talk").focus();
    $(id).hidden = !isShown;
  }
}

function setVoiced(on) {
  on ? player.wake() : player.stop();
  keep("voice", on);
  if (on === isVoiced) return;
  $("voice").setAttribute("aria-pressed", (isVoiced = on));
  if (link.isActive) link.send("voice", { on });
}

function hush() {
  if (player.isPlaying && link.isActive) link.send("hush");
  player.stop();
}

$("ask").onsubmit = (event) => {
  event.preventDefault();
  const text = $("words").value.trim();
  $("words").value = "";
  if (text) ask.say(text);
};
$("voice").onclick = () => {
  hasChosenVoice = true;
  setVoiced(!isVoiced);
};
$("locate").onclick = () => {
  notify("");
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => link.send("locate", { lat: +coords.latitude.toFixed(4), lon: +coords.longitude.toFixed(4) }),
    (error) => {
      const isBlocked = error.code === error.PERMISSION_DENIED;
      const why = isBlocked ? "Your location is blocked for this site." : "Your location could not be found.";
      notify(why, "Say or type where you are instead.");
    },
    { enableHighAccuracy: true, timeout: 15_000, maximumAge: 30_000 },
  );
};
$("hush").onclick = hush;
$("end").onclick = () => link.end();
addEventListener("keydown", (event) => event.key === "Escape" && hush());

// A browser plays no sound until the page has been touched, so the player is woken by the next turn.
$("voice").setAttribute("aria-pressed", (isVoiced = recall("voice") === "true"));
$("dock").classList.remove("awaits-script");
showRecords();
link.resume();
const get = (path) => fetch(path).then((response) => response.json()).catch(() => []);
const [notices, examples, served] = await Promise.all(["notice", "examples", "languages"].map((each) => get(`/api/${each}`)));
await followLanguage(recall("language") ?? served[0] ?? "en");
for (const [lang, textContent] of Object.entries(notices)) {
  $("recording").append(Object.assign(document.createElement("span"), { lang, textContent }));
}
for (const words of examples) {
  const choose = () => {
    ask.say(words);
    $("conversation").focus();
  };
  $("examples").append(button({}, choose, words));
}
