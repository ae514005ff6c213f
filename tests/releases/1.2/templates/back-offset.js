// Corrects shifted backs in the site's own PDF. Each page of backs begins with a shift whose two numbers have a fixed
// width, so they can be overwritten while every other byte stays where it is.
const SHIFT = /[+-]\d{3}\.\d{3} [+-]\d{3}\.\d{3}(?= cm % back offset)/g;

function points(millimeters) {
  return (millimeters < 0 ? "-" : "+") + Math.abs(millimeters * 72 / 25.4).toFixed(3).padStart(7, "0");
}

async function saveCorrected(panel, file, name) {
  const [right, down] = [...panel.querySelectorAll("[type=number]")].map(field => field.valueAsNumber);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const shifts = [...new TextDecoder("latin1").decode(bytes).matchAll(SHIFT)];
  panel.querySelector(".wrong-file").hidden = shifts.length > 0;
  if (!shifts.length) return;
  const numbers = new TextEncoder().encode(`${points(right)} ${points(-down)}`); // in a PDF, y runs upward
  for (const shift of shifts) bytes.set(numbers, shift.index);

  const link = document.createElement("a");
  const signed = value => (value < 0 ? "" : "+") + value;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
  link.download = name.replace(/(\.pdf)?$/i, `-offset${signed(right)}${signed(down)}.pdf`);
  link.click();
}

for (const panel of document.querySelectorAll(".offset")) {
  const picker = panel.querySelector(".picker");
  const isFilledIn = () => [...panel.querySelectorAll("[type=number]")].every(field => field.reportValidity());
  panel.hidden = false;
  panel.addEventListener("click", async ({ target }) => {
    if (!target.dataset.url || !isFilledIn()) return;
    // A page that was opened from a folder may read only a file that the user picks.
    const response = await fetch(target.dataset.url).catch(() => null);
    picker.hidden = Boolean(response?.ok);
    picker.querySelector("strong").textContent = decodeURIComponent(target.dataset.url);
    if (response?.ok) saveCorrected(panel, await response.blob(), target.dataset.name);
  });
  picker.addEventListener("change", async ({ target }) => {
    if (isFilledIn()) await saveCorrected(panel, target.files[0], target.files[0].name);
    target.value = ""; // so that the same file can be picked again
  });
}
