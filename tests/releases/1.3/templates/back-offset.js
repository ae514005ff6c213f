// The form for shifted backs. On a build's page it fills in a command. On the site it corrects the PDF itself: each
// page of backs begins with a shift whose two numbers have a fixed width, so they can be overwritten in place.
const SHIFT = /[+-]\d{3}\.\d{3} [+-]\d{3}\.\d{3}(?= cm % back offset)/g;
const LENGTH = /^([+-]?)\s*(\d+\.?\d*|\.\d+)\s*(?:mm)?$/;
const ARROWS = [["←", "", "→"], ["↑", "", "↓"]]; // where the backs move, for each axis and sign
const PATIENCE = 120000; // milliseconds, for a download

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

function setUpOffset(panel) {
  const fields = [...panel.querySelectorAll("input:not([type=file])")];
  const picker = panel.querySelector(".picker");
  const fill = (selector, text) => panel.querySelectorAll(selector).forEach(element => element.textContent = text);
  const local = number => number.toLocaleString(panel.closest("[lang]").lang);
  const offset = () => fields.map(field => millimeters(field.value));
  const limitsOf = element => (element.dataset.limits ?? "6 6").split(" ").map(Number);
  const allows = element => offset().every((length, axis) => Math.abs(length) <= limitsOf(element)[axis]);
  let order; // the button that was last pressed, with the numbers of that moment

  function say(state) {
    for (const message of panel.querySelectorAll("[data-state], .wrong-file")) {
      message.hidden = (message.dataset.state ?? "wrong-file") !== state;
    }
  }

  function reset() {
    order = null;
    if (picker) picker.hidden = true;
    const targets = [...panel.querySelectorAll("[data-url], [data-limits]")].filter(target => !target.hidden);
    for (const target of targets) {
      const code = target.querySelector("code");
      if (!code) target.disabled = !allows(target);
      else if (!(code.parentElement.hidden = !allows(target))) {
        code.textContent = code.textContent.replace(/(--back-offset=)[^\s"]*/, `$1${offset()}`);
      }
    }
    const refusing = targets.find(target => !allows(target));
    const numbers = refusing ? limitsOf(refusing).map(limit => Math.floor(limit * 100) / 100) : offset();
    numbers.forEach((number, axis) => fill(`[data-axis="${axis}"]`, local(number)));
    offset().forEach((length, axis) => fill(`[data-arrow="${axis}"]`, ARROWS[axis][Math.sign(length) + 1] ?? ""));
    say(offset().some(Number.isNaN) ? "unreadable" : refusing ? "too-far" : "understood");
  }

  // Only the file that was asked for, and all of it: its identity stands at its end.
  async function save(file, { button, offset }) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder("latin1").decode(bytes);
    const { identity, name } = button.dataset;
    if (identity ? !text.includes(`<${identity}>`) : (file.name ?? name) !== name) return false;
    if (order?.offset !== offset) return true; // the reader has gone on to something else
    const link = document.createElement("a");
    link.href = URL.createObjectURL(withOffset(bytes, text, offset));
    link.download = name.replace(/\.pdf$/, `-offset${offset.map(length => (length < 0 ? "" : "+") + length).join("")}.pdf`);
    link.click();
    fill("[data-saved]", link.download);
    picker.hidden = true;
    say("saved");
    return true;
  }

  async function download(mine) {
    say("working");
    try {
      const response = await fetch(mine.button.dataset.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
      if (response.ok && await save(await response.blob(), mine)) return;
    } catch (error) {
      console.warn(error);
    }
    if (order === mine) say("failed");
  }

  panel.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-url]");
    if (!button) return;
    reset();
    order = { button, offset: offset() };
    if (location.protocol !== "file:") return download(order);
    // A page that was opened from a folder may read only a file that the user picks.
    picker.querySelector("strong").textContent = decodeURIComponent(button.dataset.url);
    picker.hidden = false;
  });
  picker?.addEventListener("change", async ({ target }) => {
    if (target.files[0] && !await save(target.files[0], order).catch(() => false)) say("wrong-file");
    target.value = ""; // so that the same file can be picked again
  });
  for (const field of fields) {
    field.type = "text"; // a field for numbers drops a comma in silence
    field.addEventListener("input", reset);
  }
  addEventListener("hashchange", reset);
  document.addEventListener("change", ({ target }) => target.dataset.question && reset());
  panel.hidden = false;
  reset();
}

document.querySelectorAll(".offset").forEach(setUpOffset);
