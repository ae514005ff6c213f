// seventh-ashes 1.5
// Chooses the page's language, and finds a term. All else works without it.
const voices = [...document.querySelectorAll("[name=voice]")];
const spoken = navigator.languages.map(tag => voices.find(voice => voice.value.split("-")[0] === tag.split("-")[0]));
(spoken.find(Boolean) ?? voices[0]).checked = true;

const search = document.querySelector("[type=search]");
const language = document.querySelector("select");
const marked = document.getElementById("marked");
const count = document.querySelector("output");

// Each letter keeps its index, so that a match can be highlighted.
const plain = text => text.replace(/\s/g, " ").replace(/[‘’]/g, "'");

function rangeIn(nodes, start, end) {
  const range = new Range();
  let before = 0;
  for (const node of nodes) {
    const { length } = node.data ?? " "; // a line break counts as a space
    if (start >= before && start < before + length) range.setStart(node, node.data ? start - before : 0);
    if (end > before && end <= before + length) range.setEnd(node, node.data ? end - before : 0);
    before += length;
  }
  return range;
}

// A match may run across bold words and lines.
function matchesIn(element, pattern) {
  const leaves = node => node.hasChildNodes() ? [...node.childNodes].flatMap(leaves) : [node];
  const nodes = leaves(element);
  const text = plain(nodes.map(node => node.data ?? " ").join(""));
  return [...text.matchAll(pattern)].map(match => rangeIn(nodes, match.index, match.index + match[0].length));
}

function filter() {
  const term = plain(search.value.normalize()).trim();
  const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const ranges = [];
  const counts = new Map([...document.querySelectorAll("#reprint h3")].map(heading => [heading.lang, 0]));
  for (const row of document.querySelectorAll(".rows li")) {
    const before = ranges.length;
    const isShown = !marked.checked || row.classList.contains("marked");
    for (const text of term && isShown ? row.querySelectorAll(language.value ? `.text[lang="${language.value}"]` : ".text") : []) {
      const found = matchesIn(text, pattern);
      ranges.push(...found);
      counts.set(text.lang, counts.get(text.lang) + found.length);
    }
    row.hidden = Boolean(term) && ranges.length === before;
  }
  const shares = [...counts].map(([tag, found]) => `${tag} ${found}`).join(", ");
  count.value = language.value ? ranges.length : `${ranges.length} (${shares})`;
  count.parentElement.hidden = !term;
  CSS.highlights?.set("found", ranges.reduce((all, range) => all.add(range), new Highlight()));
}

search.parentElement.hidden = language.parentElement.hidden = false;
document.querySelector(".filter").addEventListener("input", () => {
  const words = document.getElementById("words");
  const wasScrolled = words.getBoundingClientRect().top < 0;
  filter();
  if (wasScrolled) words.scrollIntoView(); // or the first matches would lie above the screen
});
filter();
