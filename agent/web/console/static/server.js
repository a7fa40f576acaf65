// Talking to the server. What it sends as HTML was escaped by its templates.
const LOGGED_OUT = 4401;
const RETRY_MS = 2000;

export const byId = (id) => document.getElementById(id);

// Each page's script imports this one, and adds its listeners before any event can run.
byId("main").classList.remove("awaits-script");

/** Screen readers announce every write to a live region, so only a change is written. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The JSON reply, or an Error whose message can be shown. */
export async function ask(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  if (!response) throw new Error("Not saved: the server cannot be reached.");
  if (response.status === 401) throw new Error("Not saved: you are logged out. Reload the page to log in.");
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.detail ?? "Not saved: something went wrong on the server.");
  return reply;
}

const fields = () => [...byId("lists").querySelectorAll("input:not([type=hidden]), textarea")];
const keyOf = (field) => `${field.form.ariaLabel}/${field.name || field.dataset.language}`;

export async function freshLists() {
  return new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html").getElementById("lists");
}

/** Sends a change, and fetches the page's lists again. What has been typed in its other forms is kept. */
export async function change(saved, ...request) {
  const problem = saved?.querySelector(".problem") ?? byId("news");
  try {
    const { done } = await ask(...request);
    const lists = await freshLists();
    const drafts = new Map(fields().filter((each) => each.form !== saved && each.value !== each.defaultValue).map((each) => [keyOf(each), each.value]));
    byId("lists").replaceWith(lists);
    for (const field of fields()) field.value = drafts.get(keyOf(field)) ?? field.value;
    byId("news").textContent = done;
    byId("news").focus();
  } catch (error) {
    problem.textContent = error.message;
  }
}

/** Keeps a socket open. `onDrop` may return false to stop that. Returns a function that sends. */
export function follow(path, onMessage, onDrop) {
  let socket;
  const open = () => {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = async (event) => {
      if (event.code === LOGGED_OUT) return location.reload();
      if (onDrop() === false) return;
      // A restart logs everyone out, and a refused socket does not say why.
      const page = await fetch("/console/").catch(() => null);
      if (page?.status === 401) location.reload();
      else setTimeout(open, RETRY_MS);
    };
  };
  open();
  addEventListener("pagehide", () => socket.close());
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
