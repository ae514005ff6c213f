// seventh-ashes 1.5
// Shows one language, and the files of one deck. Without it, the page lists them all.
const sections = [...document.querySelectorAll("main > section")];
const lastBuilt = sections.filter(section => "lastBuilt" in section.dataset);
const offered = question => [...document.querySelectorAll(`[data-question=${question}]`)].map(input => input.value);
const [firstDeck] = offered("deck");
const questions = ["paper", "sides", "style", ...(firstDeck ? ["deck"] : [])];
const usual = { ...document.body.dataset };
if ("site" in usual && /-(US|CA|MX)$/.test(navigator.language)) usual.paper = "letter";

function sectionFor(tags, among) {
  for (const tag of tags.filter(Boolean)) {
    const found = among.find(section => section.lang === tag) ||
      among.find(section => section.lang.split("-")[0] === tag.split("-")[0]);
    if (found) return found;
  }
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const likely = lastBuilt.length ? lastBuilt : sections;
  const section = sectionFor([address.get("lang"), location.hash.slice(1)], sections) ??
    sectionFor([...navigator.languages, "en"], likely) ?? likely[0];
  const answers = { lang: section.lang };
  for (const question of questions) {
    const wanted = [address.get(question), usual[question], offered(question)[0]];
    answers[question] = wanted.find(value => offered(question).includes(value)) ?? usual[question];
  }
  return answers;
}

// So that a copied link names this edition.
function writeAddress(answers) {
  history.replaceState({ build: usual.build }, "", "#" + new URLSearchParams(answers));
}

// A key is the three answers, and then the deck that was picked, unless it is the first.
const keyOf = ({ paper, sides, style, deck }) => [paper, sides, style, ...(deck === firstDeck ? [] : [deck])].join("/");
const keysIn = text => text.split(" ").map(decodeURIComponent);

function answersOfDeck(input) {
  const ways = keysIn(input.dataset.keys).map(key => key.split("/"));
  const [paper, sides, style] = ways.find(way => (way[3] ?? firstDeck) === input.value);
  return { paper, sides, style };
}

function show() {
  const answers = readAddress();
  const key = keyOf(answers);
  writeAddress(answers);
  document.documentElement.lang = answers.lang;
  for (const section of sections) section.hidden = section.lang !== answers.lang;
  for (const input of document.querySelectorAll("[data-question]")) {
    const { keys, question } = input.dataset;
    input.checked = keys ? keysIn(keys).includes(key) : input.value === answers[question];
  }
  for (const element of document.querySelectorAll("[data-choices]")) {
    element.hidden = !keysIn(element.dataset.choices).includes(key);
  }
  for (const element of document.querySelectorAll("[data-for-sides]")) {
    element.hidden = element.dataset.forSides !== answers.sides;
  }
  for (const link of document.querySelectorAll("a[data-rulebook]")) {
    link.href = link.dataset.rulebook + "?" + new URLSearchParams(answers); // for its link back
  }
  for (const link of document.querySelectorAll("header a")) {
    link.href = "#" + new URLSearchParams({ ...answers, lang: link.lang });
    if (link.lang === answers.lang) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

// Only one button says "Copied", and only while its command is the one that was copied.
let copied;
function forgetCopied() {
  if (copied) copied.button.textContent = copied.label;
  copied = null;
}

document.addEventListener("change", ({ target }) => {
  const { keys, question } = target.dataset;
  if (!question) return;
  writeAddress({ ...readAddress(), ...(keys && answersOfDeck(target)), [question]: target.value });
  show();
});
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.done) return;
  const code = target.previousElementSibling;
  getSelection().selectAllChildren(code); // so that it can be copied by hand if the browser refuses
  await navigator.clipboard.writeText(code.textContent);
  forgetCopied();
  copied = { button: target, label: target.textContent };
  target.textContent = target.dataset.done;
});
document.addEventListener("input", forgetCopied);
addEventListener("hashchange", show);

// A tab that is reloaded after another build shows what that has made. It keeps its deck if that goes with it.
if (history.state && history.state.build !== usual.build) {
  const answers = readAddress();
  const fitting = [...document.querySelectorAll("[data-has-last-files]")];
  const staysPicked = fitting.some(input => keysIn(input.dataset.keys).includes(keyOf(answers)));
  const { lang, ...deck } = answers;
  writeAddress({ ...(lastBuilt.some(section => section.lang === lang) && { lang }), ...(staysPicked && deck) });
}
for (const element of document.querySelectorAll("form, fieldset, .command button")) element.hidden = false;
show();

{% include "back-offset.js" %}
