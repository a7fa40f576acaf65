// Draws one journey over the rest of the network, from the timetable's own coordinates.

import { shape } from "./dom.js";
import { t } from "./words.js";

const MARGIN = { x: 44, y: 34 };
const METRES_A_DEGREE = 111_195;
const METRES_A_MILE = 1609.344;
const LEAST_SPAN = 0.006;
const LONGEST_STRAIGHT_HOP_M = 80_000;
const REACH = 24;

export function drawMap(svg, legs, backdrop, selectedId, onSelect) {
  const { width, height } = svg.getBoundingClientRect();
  if (!width) return;
  const { place, metresAPixel } = projection(legs.flat(), width, height);
  const ways = legs.map((leg) => leg.map((point) => ({ ...point, ...place(point.lat, point.lon) })));
  const stops = ways.flat().filter((point) => point.label);
  const ends = ways.flatMap((way) => [way[0], way.at(-1)]);
  const chosen = stops.filter((stop) => selectedId && stop.selection?.id === selectedId);
  const dot = (stop, r, kind) => shape("circle", { cx: stop.x, cy: stop.y, r, class: kind });

  svg.setAttribute("aria-label", t("Map of the way from {from} to {to}", { from: ends[0].label, to: ends.at(-1).label }));
  svg.replaceChildren(
    ...backdrop.map((line) => line.map((each) => place(...each))).map((line) =>
      line.length > 1 ? shape("path", { d: through(line), class: "network" }) : dot(line[0], 3, "elsewhere")),
    ...ways.map((way, at) => shape("path", { d: wayThrough(way, metresAPixel), class: at % 2 ? "way onward" : "way" })),
    ...stops.map((stop) => dot(stop, 3, "stop")),
    ...ends.map((stop) => dot(stop, 6, stop === ends.at(-1) ? "end last" : "end")),
    ...chosen.map((stop) => dot(stop, 8, "chosen")),
    ...scaleBar(metresAPixel, height),
  );
  label(svg, [...chosen, ...ends], stops, width, height);

  const nearest = (event) => {
    const { left, top } = svg.getBoundingClientRect();
    const away = (stop) => Math.hypot(left + stop.x - event.clientX, top + stop.y - event.clientY);
    return stops.filter((stop) => stop.selection && away(stop) < REACH).sort((a, b) => away(a) - away(b))[0];
  };
  svg.onclick = (event) => nearest(event) && onSelect(nearest(event).selection);
  svg.onpointermove = (event) => svg.classList.toggle("near", Boolean(nearest(event)));
}

function projection(points, width, height) {
  // Longitudes are taken from the first point's, so that a flight may cross the date line.
  const east = (lon) => ((lon - points[0].lon + 540) % 360) - 180;
  const span = (values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, Math.max(most - least, LEAST_SPAN)];
  };
  const [midLat, tall] = span(points.map((point) => point.lat));
  const [midLon, wide] = span(points.map((point) => east(point.lon)));
  const squeeze = Math.cos((midLat * Math.PI) / 180);
  const scale = Math.min((width - 2 * MARGIN.x) / (wide * squeeze), (height - 2 * MARGIN.y) / tall);
  return {
    place: (lat, lon) => ({
      x: width / 2 + (east(lon) - midLon) * squeeze * scale,
      y: height / 2 - (lat - midLat) * scale,
    }),
    metresAPixel: METRES_A_DEGREE / scale,
  };
}

const through = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

function wayThrough(way, metresAPixel) {
  const [from, to] = way;
  const length = way.length === 2 ? Math.hypot(to.x - from.x, to.y - from.y) : 0;
  if (length * metresAPixel < LONGEST_STRAIGHT_HOP_M) return through(way);
  const bend = to.x > from.x ? 0.14 : -0.14;
  const [x, y] = [(from.x + to.x) / 2 + bend * (to.y - from.y), (from.y + to.y) / 2 - bend * (to.x - from.x)];
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}

function scaleBar(metresAPixel, height) {
  const pixels = (miles) => (miles * METRES_A_MILE) / metresAPixel;
  const miles = [1000, 500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5, 0.2].find((each) => pixels(each) < 70) ?? 0.1;
  return [
    shape("path", { d: `M12 ${height - 16}v4h${pixels(miles)}v-4`, class: "scale" }),
    shape("text", { x: 18 + pixels(miles), y: height - 11, class: "scale" }, `${miles} mi`),
  ];
}

// The names that matter go where they hide least. The others appear only where they hide nothing.
function label(svg, important, stops, width, height) {
  const along = [...svg.querySelectorAll(".way")].flatMap((way) =>
    Array.from({ length: way.getTotalLength() / 10 }, (_, step) => way.getPointAtLength(10 * step)));
  const marks = [...stops, ...along].map(({ x, y }) => ({ x: x - 4, y: y - 4, w: 8, h: 8, cost: 1 }));
  const taken = [...marks, { x: 0, y: height - 26, w: 130, h: 26, cost: 3 }];
  const named = new Set();
  for (const stop of [...important, ...stops]) {
    if (named.has(stop.label)) continue;
    named.add(stop.label);
    const isImportant = important.includes(stop);
    const text = svg.appendChild(shape("text", isImportant ? { class: "important" } : {}, stop.label));
    const [w, h] = [text.getComputedTextLength(), 14];
    const spots = [[12, -7], [-w - 12, -7], [-w / 2, -25], [-w / 2, 11], [6, -22], [-w - 6, 8], [6, 8], [-w - 6, -22]]
      .map(([dx, dy]) => ({ x: within(stop.x + dx, 6, width - w - 6), y: within(stop.y + dy, 4, height - h - 4), w, h }))
      .map((spot) => ({ ...spot, hides: taken.reduce((sum, box) => sum + (overlap(spot, box) ? box.cost : 0), 0) }));
    const [best] = spots.sort((a, b) => a.hides - b.hides);
    if (best.hides && !isImportant) {
      text.remove();
      continue;
    }
    text.setAttribute("x", best.x);
    text.setAttribute("y", best.y + 11);
    taken.push({ x: best.x - 8, y: best.y - 6, w: w + 16, h: h + 12, cost: 10 });
  }
}

const within = (value, least, most) => Math.max(least, Math.min(most, value));
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
