// Words reach the page only through these, as text nodes, so none is ever read as markup.

import { t } from "./words.js";

export const $ = (id) => document.getElementById(id);

export const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS($("map").namespaceURI, tag), attributes, children);

export function button(attributes, onclick, ...children) {
  return Object.assign(element("button", { type: "button", ...attributes }, ...children), { onclick });
}

// A focused control that is removed would send the keyboard and a screen reader back to the top.
export function refill(parent, children) {
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...children);
  if (hadFocus) $("conversation").focus({ preventScroll: true });
}

export const notify = (...sentences) => ($("notice").textContent = sentences.map((each) => t(each)).join(" "));

// Each is a new node, so that it is read after the one before, and even if its words are the same.
export function announce(words) {
  $("announcer").append(element("span", {}, words, " "));
  if ($("announcer").children.length > 2) $("announcer").firstChild.remove();
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}
