// The marks: those that the page was published with, and the drafts that this browser keeps.
// A draft is a row of the sheet that `buildSheet` writes and gradebook/saved_marks.py reads.
const data = JSON.parse(document.getElementById("data").textContent);
const SHEET_COLUMNS = ["student", "question", "items", "points", "comment", "marker", "mark_id", "replaces", "digest", "rubric"];
let hasStorageFailed = false;

// One storage item for each draft, so that two tabs do not overwrite each other's work.
function getStorageKey(...parts) {
  return JSON.stringify(["featurelab", data.assignment, ...parts]);
}

function readStorage(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    hasStorageFailed = true;
    return null;
  }
}

function writeStorage(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    hasStorageFailed = true;
  }
}

const entriesByStorageKey = new Map();
for (const question of data.questions) {
  const elements = document.querySelectorAll(`script[data-question="${question.name}"]`);
  question.entries = [...elements].map((element) => JSON.parse(element.textContent));
  question.entries.sort((first, second) => first.number - second.number);
  for (const entry of question.entries) {
    entry.question = question;
    entry.items ??= question.items;
    entry.storageKey = getStorageKey(question.name, entry.key, entry.digest);
    entry.draft = readStorage(entry.storageKey);
    entriesByStorageKey.set(entry.storageKey, entry);
  }
}

// The rule of `_resolve_items` in gradebook/saved_marks.py, for a draft that predates a rubric edit.
function resolveItems(draft, items) {
  const ids = items.map((item) => item.id);
  const numbers = draft.items.map((number) => {
    const id = draft.rubric[number - 1];
    if (ids[number - 1] === id) return number;
    const isReworded = ids.length === draft.rubric.length && !draft.rubric.includes(ids[number - 1]);
    return ids.indexOf(id) + 1 || (isReworded ? number : 0);
  });
  return numbers.includes(0) ? null : numbers;
}

function sumPoints(entry, numbers) {
  const sum = numbers.reduce((total, number) => total + entry.items[number - 1].points, 0);
  return Math.min(Number(sum.toFixed(6)), entry.question.points ?? Infinity);
}

// A draft stops counting once `grade` has read it: the page then holds it, or its replacement.
function getPendingDraft(entry) {
  const id = entry.draft?.id;
  const isPublished = entry.replacedIds.includes(id) || entry.marks.some((mark) => mark.id === id);
  return isPublished ? null : entry.draft;
}

function listMarks(entry) {
  const draft = getPendingDraft(entry);
  if (!draft) return entry.marks;
  const items = draft.items && resolveItems(draft, entry.items);
  const points = draft.override ?? (items && sumPoints(entry, items));
  const others = entry.marks.filter((mark) => !draft.replaces.includes(mark.id));
  return [{ ...draft, items, points, isCurrent: points !== null || !draft.items }, ...others];
}

function getStatus(entry) {
  const marks = listMarks(entry);
  const values = new Set(marks.filter((mark) => mark.isCurrent).map((mark) => mark.points));
  values.delete(null);
  if (values.size) return values.size > 1 ? "conflict" : "marked";
  return marks.some((mark) => !mark.isCurrent) ? "changed" : "unmarked";
}

// The mark that the controls show and edit.
function getOwnMark(entry) {
  const marks = listMarks(entry).filter((mark) => mark.isCurrent);
  const mark = marks.find((mark) => mark.points !== null) ?? marks[0];
  return mark ?? { items: null, override: null, points: null, comment: "" };
}

// The new draft replaces the marks that its marker has seen. Those stay in their own sheets.
function updateMark(entry, changes, marker) {
  const { items, override, comment } = { ...getOwnMark(entry), ...changes };
  const previous = getPendingDraft(entry);
  // A comment alone decides neither a disagreement nor a changed answer.
  const isDecision = "items" in changes || "override" in changes || getStatus(entry) === "marked";
  const seen = isDecision ? entry.marks : entry.marks.filter((mark) => mark === getOwnMark(entry));
  const earlierIds = previous ? [...previous.replaces, ...(previous.isSaved ? [previous.id] : [])] : [];
  entry.draft = {
    id: `m${[...crypto.getRandomValues(new Uint32Array(2))].map((value) => value.toString(36)).join("")}`,
    items,
    override,
    comment,
    marker,
    replaces: [...new Set([...earlierIds, ...entry.replacedIds, ...seen.map((mark) => mark.id)])],
    rubric: entry.items.map((item) => item.id),
    reasonIds: entry.reasonIds,
    isSaved: false,
  };
  writeStorage(entry.storageKey, entry.draft);
}

function listPendingEntries() {
  return [...entriesByStorageKey.values()].filter(getPendingDraft);
}

function quoteCell(text) {
  return `"${String(text ?? "").replaceAll('"', '""')}"`;
}

// As `escape_formula` in gradebook/sheets.py.
function escapeFormula(text) {
  return /^['\s]*[=+\-@]/.test(text) ? `'${text}` : text;
}

function buildRow(entry, marker) {
  const { draft, question } = entry;
  // The items of a review are only a way to add up its adjustment.
  const isWritten = question.kind === "written";
  const items = isWritten && draft.items ? draft.items.join(" ") || "none" : "";
  const points = isWritten ? draft.override : listMarks(entry)[0].points;
  const rubric = isWritten ? draft.rubric : (draft.reasonIds ?? []);
  const [key, comment, name] = [entry.key, draft.comment, draft.marker || marker].map(escapeFormula);
  return [key, question.name, items, points, comment, name, draft.id, draft.replaces.join(" "), entry.digest, rubric.join(" ")];
}

// Every draft that `grade` has not read is included, so a download that was lost loses nothing.
function buildSheet(marker) {
  const rows = [SHEET_COLUMNS, ...listPendingEntries().map((entry) => buildRow(entry, marker))];
  return `\ufeff${rows.map((row) => `${row.map(quoteCell).join(",")}\r\n`).join("")}`;
}

function recordSheetSaved() {
  for (const entry of listPendingEntries()) {
    entry.draft.isSaved = true;
    writeStorage(entry.storageKey, entry.draft);
  }
}

// Taken from the page's own address, so that it is right after the results have been moved.
function getResultsDirectory() {
  if (location.protocol !== "file:") return data.directory;
  const path = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "");
  return location.host ? `//${location.host}${path}` : path.replace(/^\/(?=[A-Za-z]:)/, "");
}

function quoteArgument(path) {
  if (/^[\w./:-]+$/.test(path)) return path;
  const isWindows = /^([A-Za-z]:|\/\/)/.test(path);
  return isWindows ? `"${path}"` : `'${path.replaceAll("'", `'"'"'`)}'`;
}
