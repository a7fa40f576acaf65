// The calls under way. Each keeps its link as it changes, so the keyboard's focus stays put.
import { byId, follow, setText } from "./server.js";

const links = new Map();

function show({ rows }) {
  for (const [key, link] of links) {
    if (key in rows) continue;
    if (link === document.activeElement) byId("main").focus();
    link.parentElement.remove();
    links.delete(key);
  }
  for (const [key, html] of Object.entries(rows)) {
    if (!links.has(key)) {
      const link = Object.assign(document.createElement("a"), { className: "card", href: `live/${encodeURIComponent(key)}` });
      byId("board").appendChild(document.createElement("li")).append(link);
      links.set(key, link);
    }
    const link = links.get(key);
    if (link.shown !== html) link.innerHTML = link.shown = html;
  }
  byId("none").hidden = links.size > 0;
  setText(byId("news"), `${links.size || "No"} call${links.size === 1 ? "" : "s"} under way.`);
}

follow("/console/socket", show, () => setText(byId("news"), "The connection was lost. Trying again…"));
