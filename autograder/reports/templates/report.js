const table = document.querySelector("#students table");
const body = table.tBodies[0];
const filter = document.querySelector("#students input");
const sections = [...document.querySelectorAll("details")];
const collator = new Intl.Collator(undefined, { numeric: true });
const rows = [...body.rows].map((element) => {
  const cells = [...element.cells].map((cell) => cell.textContent.trim());
  return { element, cells, text: normalizeText(cells.join(" ")) };
});

// So that "zoe" finds Zoë.
function normalizeText(text) {
  return text.normalize("NFD").replace(/\p{Diacritic}/gu, "").toLowerCase();
}

function renderRows() {
  const words = normalizeText(filter.value).split(/\s+/);
  const shown = rows.filter((row) => words.every((word) => row.text.includes(word)));
  // Emptied first: moving rows one by one within a large table takes quadratic time.
  body.replaceChildren();
  body.append(...shown.map((row) => row.element));
  document.querySelector("#students output").value = `${shown.length} of ${rows.length}`;
}

// Kept in the history entry, so that Back from a feedback page returns to the same view.
function saveView() {
  const heading = table.querySelector("[aria-sort]");
  const open = sections.map((section) => section.open);
  const view = { filter: filter.value, column: heading?.cellIndex, order: heading?.ariaSort, open };
  history.replaceState({ ...view, scrollTop: table.parentElement.scrollTop }, "");
}

function restoreView(view) {
  sections.forEach((section, index) => (section.open = view.open[index]));
  filter.value = view.filter;
  const heading = table.tHead.rows[0].cells[view.column];
  if (heading) sortRows(heading, view.order);
  else renderRows();
  table.parentElement.scrollTop = view.scrollTop;
}

function sortRows(heading, order) {
  const sign = order === "ascending" ? 1 : -1;
  const compare = heading.matches(".number") ? (a, b) => a - b : collator.compare;
  rows.sort((first, second) => {
    const [a, b] = [first.cells[heading.cellIndex], second.cells[heading.cellIndex]];
    // An empty cell is not a zero: it goes last in either direction.
    return a && b ? sign * compare(a, b) : !a - !b;
  });
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.ariaSort = order;
  renderRows();
}

filter.addEventListener("input", renderRows);
for (const heading of table.tHead.rows[0].cells) {
  heading.addEventListener("click", () => {
    sortRows(heading, heading.ariaSort === "ascending" ? "descending" : "ascending");
  });
}
for (const type of ["click", "change"]) document.addEventListener(type, saveView);
if (history.state) restoreView(history.state);
