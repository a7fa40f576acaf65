// The page's own words, in the language of the call. Each language's file is keyed by the English.

const TAGS = { cmn: "zh-Hans" };
const ATTRIBUTES = ["aria-label", "title", "placeholder"];
const loaded = { en: {} };
let language = "en";

export const tagOf = (code) => TAGS[code] ?? code;

// A `{name}` in the words is filled in from `values`.
export function t(english, values) {
  const words = Object.hasOwn(loaded[language], english) ? loaded[language][english] : english;
  return values ? words.replace(/\{(\w+)\}/g, (_, name) => values[name]) : words;
}

// All that index.html says, noted before any script has written to the page.
const written = [];
for (const node of document.body.querySelectorAll(":not(noscript)")) {
  for (const each of [...node.childNodes, ...ATTRIBUTES.map((name) => node.getAttributeNode(name))]) {
    if (each?.nodeValue?.trim()) written.push([each, each.nodeValue]);
  }
}

// Resolves to true if the language changed. One with no file is shown in English.
export async function setLanguage(code) {
  if (code === language) return false;
  loaded[code] ??= await fetch(`/static/words/${code}.json`).then((reply) => reply.json()).catch(() => ({}));
  language = code;
  document.documentElement.lang = "Send" in loaded[code] ? tagOf(code) : "en";
  for (const [node, english] of written) node.nodeValue = english.replace(english.trim(), t(english.trim()));
  return true;
}
