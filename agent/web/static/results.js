// The answer, as cards or a table, and which card or stop is selected.

import { $, button, element, refill } from "./dom.js";
import { drawMap } from "./map.js";
import { t } from "./words.js";

export class Results {
  #display = null;
  #mapped = null;
  #selected = null;

  // `ask` has `suggest` and `select`.
  constructor(ask) {
    this.ask = ask;
    $("deselect").onclick = () => this.#toggle(this.#selected);
    new ResizeObserver(() => this.#draw()).observe($("route"));
  }

  show(display) {
    const { title = "", total = 0, cards = [], table = null } = (this.#display = display) ?? {};
    const shown = cards.length || table?.rows.length;
    $("results").hidden = !display;
    $("results-title").textContent = title;
    $("count").textContent = shown < total ? t("First {shown} of {total}", { shown, total }) : "";
    refill($("cards"), cards.map((card) => element("li", {}, this.#card(card))));
    $("table").replaceChildren(...(table ? [tableOf(table)] : []));
    $("table").hidden = !table;
    $("findings").scrollTop = 0;
    this.#map(cards.find((card) => card.legs.length));
    this.#showSelection();
  }

  refresh() {
    this.show(this.#display);
  }

  mark(selected) {
    if (selected?.id === this.#selected?.id) return;
    this.#selected = selected;
    this.#showSelection();
  }

  #showSelection() {
    const selected = this.#selected;
    const card = selected && this.#display?.cards.find((each) => each.selection?.id === selected.id);
    if (card && card !== this.#mapped) this.#map(card.legs.length ? card : null);
    for (const each of $("results").querySelectorAll("[data-id]")) {
      each.setAttribute("aria-pressed", each.dataset.id === selected?.id);
    }
    const suggestions = (selected?.suggestions ?? []).map((words) => button({}, () => this.ask.suggest(words), words));
    if (!selected && $("selection").contains(document.activeElement)) $("conversation").focus({ preventScroll: true });
    refill($("suggestions"), suggestions);
    $("selected").replaceChildren(`${t("Selected:")} `, element("b", {}, selected?.label));
    $("selection").hidden = !selected;
    this.#draw();
  }

  #toggle(selection) {
    this.ask.select(selection.id === this.#selected?.id ? null : selection);
  }

  #selectable(selection, attributes, ...children) {
    const state = { "data-id": selection.id, "aria-pressed": false, ...attributes };
    return button(state, () => this.#toggle(selection), ...children);
  }

  #card({ badge, title, lines, aside, selection }) {
    const parts = [
      element("span", { class: "badge" }, badge),
      element("b", { class: "title" }, title),
      element("span", { class: "aside" }, aside),
      ...lines.map((line) => element("span", { class: "line" }, line)),
    ].flatMap((part) => [part, " "]);
    const kind = { class: "card" };
    return selection ? this.#selectable(selection, kind, ...parts) : element("div", kind, ...parts);
  }

  // The list of stops is the map for a keyboard, a screen reader or a broad thumb.
  #map(card) {
    this.#mapped = card;
    $("route").hidden = !card;
    const points = card?.legs.flat().filter((point) => point.selection) ?? [];
    const stops = [...new Map(points.map((point) => [point.selection.id, point])).values()];
    $("stops").firstElementChild.textContent = t("Select one of these {count} places", { count: stops.length });
    refill($("stops").lastElementChild, stops.map((stop) => this.#selectable(stop.selection, {}, stop.label)));
    this.#draw();
  }

  #draw() {
    if (!this.#mapped) return;
    drawMap($("map"), this.#mapped.legs, this.#display.backdrop, this.#selected?.id, (each) => this.#toggle(each));
  }
}

function tableOf({ columns, rows }) {
  const row = (tag, attributes, cells) => element("tr", {}, ...cells.map((cell) => element(tag, attributes, cell)));
  const head = element("thead", {}, row("th", { scope: "col" }, columns));
  return element("table", {}, head, element("tbody", {}, ...rows.map((cells) => row("td", {}, cells))));
}
