// Shows one language, and the files for one answer to the three questions. Without it, the page lists them all.
const sections = [...document.querySelectorAll("main > section")];
const questions = ["paper", "sides", "style"];
const usual = { ...document.body.dataset };
if ("site" in usual && /-(US|CA|MX)$/.test(navigator.language)) usual.paper = "letter";

function sectionFor(tags) {
  for (const tag of tags.filter(Boolean)) {
    const found = sections.find(section => section.lang === tag) ||
      sections.find(section => section.lang.split("-")[0] === tag.split("-")[0]);
    if (found) return found;
  }
  return sections[0];
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const answers = { lang: sectionFor([address.get("lang"), location.hash.slice(1), ...navigator.languages, "en"]).lang };
  for (const question of questions) {
    const offered = [...document.querySelectorAll(`[data-question=${question}]`)].map(input => input.value);
    const wanted = [address.get(question), usual[question], offered[0]];
    answers[question] = wanted.find(value => offered.includes(value)) ?? usual[question];
  }
  return answers;
}

function show() {
  const answers = readAddress();
  const choice = questions.map(question => answers[question]).join("/");
  history.replaceState(null, "", "#" + new URLSearchParams(answers)); // so that a copied link names this edition
  document.documentElement.lang = answers.lang;
  for (const section of sections) section.hidden = section.lang !== answers.lang;
  for (const input of document.querySelectorAll("[data-question]")) {
    input.checked = input.value === answers[input.dataset.question];
  }
  for (const element of document.querySelectorAll("[data-choices]")) {
    element.hidden = !element.dataset.choices.split(" ").map(decodeURIComponent).includes(choice);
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

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.question) return;
  history.replaceState(null, "", "#" + new URLSearchParams({ ...readAddress(), [target.dataset.question]: target.value }));
  show();
});
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.done) return;
  const code = target.previousElementSibling;
  getSelection().selectAllChildren(code); // so that it can be copied by hand if the browser refuses
  await navigator.clipboard.writeText(code.textContent);
  target.textContent = target.dataset.done;
});
addEventListener("hashchange", show);
for (const element of document.querySelectorAll("form, .command button")) element.hidden = false;
show();

{% include "back-offset.js" %}