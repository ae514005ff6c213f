// seventh-ashes 1.5
// The form for shifted backs. On a build's page it fills in a command. On the site it corrects the PDF itself: each
// page of backs begins with a shift whose two numbers have a fixed width, so they can be overwritten in place.
const SHIFT = /[+-]\d{3}\.\d{3} [+-]\d{3}\.\d{3}(?= cm % back offset)/g;
const LENGTH = /^([+-]?)\s*(\d+\.?\d*|\.\d+)\s*(?:mm)?$/;
const ARROWS = [["←", "", "→"], ["↑", "", "↓"]]; // where the backs move, for each axis and sign
const PATIENCE = 600000; // milliseconds, for a download

// To a hundredth, as the command takes it. NaN if it is no number.
function millimeters(typed) {
  const plain = typed.normalize("NFKC").trim().toLowerCase().replace(",", ".").replace(/[\p{Pd}−]/u, "-");
  const [, sign, digits] = plain.match(LENGTH) ?? [];
  return Number(Number(sign + digits).toFixed(2));
}

function points(length) {
  return (length < 0 ? "-" : "+") + Math.abs(length * 72 / 25.4).toFixed(3).padStart(7, "0");
}

function withOffset(bytes, text, [right, down]) {
  const numbers = new TextEncoder().encode(`${points(right)} ${points(-down)}`); // in a PDF, y runs upward
  for (const shift of text.matchAll(SHIFT)) bytes.set(numbers, shift.index);
  return new Blob([bytes], { type: "application/pdf" });
}

// Each language has a form. They share the numbers, which also outlast a reload, and the files that were ordered.
const panels = [...document.querySelectorAll(".offset")];
const orders = new Set();
let toPick = []; // a page that was opened from a folder may read only a file that the user picks, one after the other

const fieldsOf = panel => [...panel.querySelectorAll("input:not([type=file])")];
const offsetIn = panel => fieldsOf(panel).map(field => millimeters(field.value));
const fill = (panel, selector, text) => panel.querySelectorAll(selector).forEach(element => element.textContent = text);

// A browser may refuse storage, or a language's tag.
function orElse(attempt, otherwise) {
  try {
    return attempt() ?? otherwise;
  } catch {
    return otherwise;
  }
}

// By the address of each file: the name of its last correction. A card may be spoiled on another day.
const corrected = orElse(() => JSON.parse(localStorage.getItem("corrected")), {});
const isOffered = (url, section) => [...section.querySelectorAll("[data-url]")].some(button => button.dataset.url === url && !button.hidden);

function showNumbers(panel) {
  const offset = offsetIn(panel);
  const targets = [...panel.querySelectorAll("[data-url], [data-limits]")].filter(target => !target.hidden);
  const limitOf = (target, axis) => Number((target.dataset.limits ?? "6 6").split(" ")[axis]);
  const limits = [0, 1].map(axis => Math.min(...targets.map(target => limitOf(target, axis))));
  const isTooFar = offset.some((length, axis) => Math.abs(length) > limits[axis]);
  const state = offset.some(Number.isNaN) ? "unreadable" : isTooFar ? "too-far" : offset.some(Boolean) ? "understood" : "zero";

  for (const target of targets) {
    const code = target.querySelector("code");
    if (!code) target.disabled = state !== "understood";
    else if (!(code.parentElement.hidden = state !== "understood")) {
      for (const word of code.childNodes) word.textContent = word.textContent.replace(/(--back-offset=)[^\s"]*/, `$1${offset}`);
    }
  }
  const local = number => orElse(() => number.toLocaleString(panel.closest("[lang]").lang), number);
  for (const axis of [0, 1]) {
    fill(panel, `[data-axis="${axis}"]`, local(isTooFar ? Math.floor(limits[axis] * 100) / 100 : offset[axis]));
    fill(panel, `[data-arrow="${axis}"]`, ARROWS[axis][Math.sign(offset[axis]) + 1] ?? "");
  }
  return state;
}

function showForms() {
  const namesOf = state => [...orders].filter(order => order.state === state).map(order => order.savedAs).join(", ");
  for (const panel of panels) {
    const states = [showNumbers(panel), toPick[0]?.state, ...[...orders].map(order => order.state)];
    for (const message of panel.querySelectorAll("[data-state], .wrong-file")) {
      message.hidden = !states.includes(message.dataset.state ?? "wrong-file");
    }
    fill(panel, "[data-saved]", namesOf("saved"));
    fill(panel, "[data-failed]", namesOf("failed"));
    fill(panel, ".picker strong", decodeURIComponent(toPick[0]?.url ?? ""));
    panel.querySelector(".picker")?.toggleAttribute("hidden", !toPick.length);
  }
  for (const note of document.querySelectorAll(".corrected")) {
    const names = Object.entries(corrected).filter(([url]) => isOffered(url, note.closest("section")));
    note.hidden = !names.length;
    fill(note, "strong", names.map(([, name]) => name).join(", "));
  }
}

// What is on its way still arrives, and a failure stays in sight until that file is ordered again.
function startAnew() {
  toPick = [];
  for (const order of orders) if (order.state === "saved") orders.delete(order);
  showForms();
}

// Only the file that was ordered, and all of it: its identity stands at its end.
async function saveCorrected(file, { url, identity, name, offset, savedAs }) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder("latin1").decode(bytes);
  if (identity ? !text.includes(`<${identity}>`) : (file.name ?? name) !== name) throw new Error(`this is not ${name}`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(withOffset(bytes, text, offset));
  link.download = savedAs;
  link.click();
  corrected[url] = savedAs;
  orElse(() => localStorage.setItem("corrected", JSON.stringify(corrected)));
}

async function fetchCorrected(order) {
  try {
    const response = await fetch(order.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw new Error(`${order.url}: ${response.status}`);
    await saveCorrected(await response.blob(), order);
    order.state = "saved";
  } catch (error) {
    console.warn(error);
    order.state = "failed";
  }
  showForms();
}

function placeOrder({ url, name, identity }, offset) {
  const language = decodeURIComponent(url.split("/")[0]); // all languages are saved into one folder
  const savedAs = name.replace(/\.pdf$/, `-offset${offset.map(length => (length < 0 ? "" : "+") + length).join("")}-${language}.pdf`);
  const order = { url, name, identity, offset, savedAs };
  const earlier = [...orders].filter(other => other.url === url);
  if (earlier.some(other => other.state === "working" && other.savedAs === savedAs)) return; // a second tap
  for (const other of earlier) if (other.state !== "working") orders.delete(other);
  if (location.protocol === "file:") toPick = [...toPick.filter(other => other.url !== url), order];
  else {
    orders.add(Object.assign(order, { state: "working" }));
    fetchCorrected(order);
  }
  showForms();
}

async function takePickedFile({ target }) {
  const [order, file] = [toPick[0], target.files[0]];
  if (!file) return;
  order.state = await saveCorrected(file, order).then(() => "saved", () => "wrong-file");
  if (order.state === "saved") {
    orders.add(order);
    toPick = toPick.filter(other => other !== order);
  }
  target.value = ""; // so that the same file can be picked again
  showForms();
}

function keepNumbers(panel) {
  const typed = fieldsOf(panel).map(field => field.value);
  for (const other of panels) if (other !== panel) fieldsOf(other).forEach((field, axis) => field.value = typed[axis]);
  orElse(() => sessionStorage.setItem("back offset", JSON.stringify(typed)));
  startAnew();
}

for (const panel of panels) {
  const kept = orElse(() => JSON.parse(sessionStorage.getItem("back offset")), ["", ""]);
  fieldsOf(panel).forEach((field, axis) => {
    field.type = "text"; // a field for numbers drops a comma in silence
    field.value = kept[axis];
    field.addEventListener("input", () => keepNumbers(panel));
  });
  panel.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-url]");
    if (button && !button.disabled) placeOrder(button.dataset, offsetIn(panel));
  });
  panel.querySelector(".picker")?.addEventListener("change", takePickedFile);
  panel.hidden = false;
}
addEventListener("hashchange", startAnew);
document.addEventListener("change", ({ target }) => target.dataset.question && startAnew());
showForms();
