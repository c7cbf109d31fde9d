// The controls of the marking page. Only HTML that Python has sanitised is assigned to `innerHTML`.
const STATUS_LABELS = {
  unmarked: ["not marked", "blank"],
  marked: ["marked", "passed"],
  changed: ["changed since marked", "wrong"],
  conflict: ["markers disagree", "error"],
};
// The rubric's heading, the label of the number field, and the item that the key 0 selects.
const KIND_LABELS = {
  written: ["Rubric", "Override", "None of these"],
  review: ["Decision", "Other adjustment", "Keep the autograded score"],
  late_days: ["Days late", "Days", "On time"],
};
const MAX_SUGGESTIONS = 5;

const getElement = (id) => document.getElementById(id);
const settingsKey = getStorageKey("settings");
const settings = { filter: "all", share: 1, shareCount: 1, marker: "", ...readStorage(settingsKey) };
let question = data.questions.find(({ name }) => name === settings.question) ?? data.questions[0];
let visibleEntries = []; // fixed until the filter changes, so that Previous finds what was just marked
let entry;
let isSourceShown = false;
let suggestionIndex = -1;

function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function setSanitizedHtml(element, html) {
  element.innerHTML = html.replaceAll('<img src="attachment:', '<img data-id="');
  for (const image of element.querySelectorAll("img")) {
    image.src = getElement(`image-${image.dataset.id}`)?.textContent ?? "data:,";
    image.onclick = () => image.classList.toggle("zoomed");
  }
}

function renderSection(id, html) {
  getElement(id).hidden = !html;
  setSanitizedHtml(getElement(id).querySelector(".prose"), html ?? "");
}

function updateSettings(changes) {
  writeStorage(settingsKey, Object.assign(settings, changes));
}

function listShare({ entries }) {
  return entries.filter(({ number }) => (number - 1) % settings.shareCount === settings.share - 1);
}

const isPending = (candidate) => getStatus(candidate) !== "marked";

function matchesFilter(candidate) {
  if (settings.filter === "pending") return isPending(candidate);
  return settings.filter === "all" || settings.filter === getStatus(candidate);
}

function renderProgress() {
  for (const [index, tab] of [...getElement("tabs").children].entries()) {
    const share = listShare(data.questions[index]);
    const markedCount = share.length - share.filter(isPending).length;
    tab.ariaCurrent = data.questions[index] === question;
    tab.lastChild.textContent = `${markedCount}/${share.length}`;
    if (data.questions[index] !== question) continue;
    Object.assign(getElement("progress"), { max: share.length || 1, value: markedCount });
    getElement("progress-text").textContent = [
      `${markedCount} of ${share.length} marked${settings.shareCount > 1 ? " in your share" : ""}`,
      ...(question.emptyCount ? [`${question.emptyCount} wrote nothing and get 0`] : []),
    ].join(" · ");
  }
}

const countUnsaved = () => listPendingEntries().filter(({ draft }) => !draft.isSaved).length;

function renderSaveStatus() {
  const [pendingCount, unsavedCount] = [listPendingEntries().length, countUnsaved()];
  const savedText = pendingCount ? "Saved to a sheet, not yet in the grades" : "Nothing to save";
  getElement("save-status").textContent = unsavedCount ? `${unsavedCount} not yet saved to a sheet` : savedText;
  getElement("save-status").classList.toggle("unsaved", unsavedCount > 0);
  getElement("save").disabled = !pendingCount;
  getElement("storage-error").hidden = !hasStorageFailed;
}

function describeMark(mark) {
  const items = mark.items?.length ? ` (items ${mark.items.join(", ")})` : "";
  const value = mark.points === null ? "ticked an item that the rubric no longer has" : `gave ${mark.points}${items}`;
  const timing = mark.isCurrent || mark.points === null ? "" : " before this changed";
  return `${mark.marker || "A marker"} ${value}${timing}. ${mark.comment} `;
}

function renderOtherMarks(status) {
  const isRelevant = (mark) => (status === "changed" ? !mark.isCurrent : mark.isCurrent && mark.points !== null);
  const marks = ["changed", "conflict"].includes(status) ? listMarks(entry).filter(isRelevant) : [];
  const rows = marks.map((mark) => {
    const onclick = () => changeMark({ items: mark.items, override: mark.override, comment: mark.comment });
    const button = createElement("button", { className: "quiet", onclick, hidden: mark.points === null }, "Use this mark");
    return createElement("div", {}, describeMark(mark), button);
  });
  getElement("other-marks").replaceChildren(...rows);
}

function renderItems() {
  const buttons = entry.items.map((item, index) => {
    const text = createElement("span", { className: "prose" });
    setSanitizedHtml(text, item.html);
    const label = [createElement("kbd", {}, index + 1), text, createElement("b", {}, `+${item.points}`)];
    return createElement("button", { onclick: () => toggleItem(index + 1) }, ...label);
  });
  if (buttons.length || question.kind !== "written") {
    const label = [createElement("kbd", {}, 0), createElement("span", {}, KIND_LABELS[question.kind][2])];
    buttons.push(createElement("button", { onclick: () => toggleItem(0) }, ...label));
  }
  getElement("items").replaceChildren(...buttons);
}

function renderSuggestions() {
  const typed = getElement("comment").value.trim().toLowerCase();
  const counts = new Map();
  for (const other of question.entries) {
    const comment = other === entry ? "" : getOwnMark(other).comment;
    if (comment) counts.set(comment, (counts.get(comment) ?? 0) + 1);
  }
  const comments = [...counts.keys()]
    .filter((comment) => comment.toLowerCase().includes(typed) && comment.toLowerCase() !== typed)
    .sort((first, second) => counts.get(second) - counts.get(first));
  const options = comments.slice(0, MAX_SUGGESTIONS).map((comment, index) => {
    const properties = { role: "option", ariaSelected: index === suggestionIndex, title: comment };
    return createElement("button", { ...properties, onclick: () => changeMark({ comment }) }, comment);
  });
  getElement("suggestions").replaceChildren(...options);
}

function renderMark() {
  const [mark, status] = [getOwnMark(entry), getStatus(entry)];
  const [label, className] = STATUS_LABELS[status];
  Object.assign(getElement("entry-status"), { textContent: label, className: `tag ${className}` });
  for (const [index, button] of [...getElement("items").children].entries()) {
    const isZero = mark.points === 0 && !mark.items?.length;
    button.ariaPressed = index < entry.items.length ? Boolean(mark.items?.includes(index + 1)) : isZero;
  }
  const sign = question.kind === "review" && mark.points > 0 ? "+" : "";
  const maximum = createElement("small", {}, question.points === null ? "" : ` / ${question.points}`);
  getElement("total").replaceChildren(status === "marked" ? `${sign}${mark.points}` : "–", maximum);
  for (const name of ["override", "comment"]) {
    if (document.activeElement !== getElement(name)) getElement(name).value = mark[name] ?? "";
  }
  getElement("override-error").textContent = "";
  renderOtherMarks(status);
  renderSuggestions();
}

function renderEvidence() {
  const sections = (entry.failures ?? []).map(({ title, code, messages, publicMessage }) => {
    const cases = createElement("div", {}, ...messages.map((message) => createElement("p", {}, message)));
    if (publicMessage) {
      const summary = createElement("summary", {}, "The public check fails too");
      cases.append(createElement("details", {}, summary, createElement("pre", {}, publicMessage)));
    }
    const source = code ? [createElement("pre", {}, code)] : [];
    return createElement("section", { className: "evidence" }, createElement("h3", {}, title), ...source, cases);
  });
  if (entry.code) {
    const open = !entry.failures.every(({ code }) => code);
    const summary = createElement("summary", {}, "All code in the notebook");
    sections.push(createElement("details", { open }, summary, createElement("pre", {}, entry.code)));
  }
  getElement("evidence").replaceChildren(...sections);
}

function renderEntry() {
  getElement("workspace").hidden = !entry;
  getElement("no-entries").hidden = Boolean(entry);
  renderProgress();
  renderSaveStatus();
  if (!entry) return;
  const index = visibleEntries.indexOf(entry);
  getElement("entry-title").textContent = getElement("show-names").checked ? entry.label : `Submission ${entry.number}`;
  getElement("position").textContent = `${index + 1} of ${visibleEntries.length}`;
  getElement("previous").disabled = index === 0;
  setSanitizedHtml(getElement("answer"), entry.html || "<p><em>The student wrote nothing.</em></p>");
  const showsSource = isSourceShown && Boolean(entry.source);
  Object.assign(getElement("source"), { textContent: showsSource ? entry.source : "", hidden: !showsSource });
  Object.assign(getElement("toggle-source"), { ariaPressed: showsSource, hidden: !entry.source });
  getElement("answer").hidden = showsSource;
  getElement("override-label").textContent = entry.items.length || question.kind !== "written" ? KIND_LABELS[question.kind][1] : "Points";
  renderSection("other-prose", entry.otherHtml);
  renderEvidence();
  renderItems();
  renderMark();
}

function selectEntry(selected) {
  document.activeElement.blur();
  entry = selected;
  updateSettings({ question: question.name, key: entry?.key });
  renderEntry();
  if (getElement("workspace").getBoundingClientRect().top < 0) getElement("workspace").scrollIntoView();
}

function selectQuestion(selected, key) {
  question = selected;
  visibleEntries = listShare(question).filter(matchesFilter);
  renderSection("prompt", question.prompt);
  renderSection("model-answer", question.modelAnswer);
  setSanitizedHtml(getElement("rubric-notes"), question.notes);
  getElement("rubric-title").textContent = KIND_LABELS[question.kind][0];
  Object.assign(getElement("question-notice"), { textContent: question.notice, hidden: !question.notice });
  selectEntry(visibleEntries.find((other) => other.key === key) ?? visibleEntries.find(isPending) ?? visibleEntries[0]);
}

function showNextSteps() {
  getElement("next-steps").open = true;
  getElement("next-steps").scrollIntoView({ block: "nearest" });
}

function moveBy(offset) {
  const target = visibleEntries[visibleEntries.indexOf(entry) + offset];
  if (target) selectEntry(target);
  else if (offset > 0) moveToPending();
}

function moveToPending() {
  const later = visibleEntries.slice(visibleEntries.indexOf(entry) + 1);
  const target = later.find(isPending) ?? visibleEntries.find(isPending);
  if (target) selectEntry(target);
  else showNextSteps();
}

function changeMark(changes) {
  updateMark(entry, changes, settings.marker);
  renderMark();
  renderProgress();
  renderSaveStatus();
}

function toggleItem(number) {
  const items = getOwnMark(entry).items ?? [];
  const toggled = items.includes(number) ? items.filter((other) => other !== number) : [...items, number];
  changeMark({ items: number ? toggled.sort((first, second) => first - second) : [], override: null });
}

// Returns whether the field is valid. An invalid value changes no mark.
function applyOverride() {
  const text = getElement("override").value.trim().replace(",", ".");
  const override = text ? Number(text) : null;
  const [minimum, maximum] = [question.kind === "review" ? -1e6 : 0, question.points ?? 1e6];
  const isValid = !text || (override >= minimum && override <= maximum);
  if (!isValid) {
    const range = question.points === null ? "" : ` from 0 to ${maximum}`;
    getElement("override-error").textContent = `Enter a number${range}.`;
  } else if (override !== getOwnMark(entry).override) {
    changeMark({ override });
  }
  return isValid;
}

function saveSheet() {
  if (!listPendingEntries().length) return;
  const timestamp = new Date().toISOString().replace(/[:.]/g, "").replace("T", "-");
  const marker = settings.marker.replace(/[^\p{L}\p{N}]+/gu, "_");
  // A unique name, so that no sheet is ever saved over another.
  const download = `${["marks", marker, timestamp].filter(Boolean).join("-")}.csv`;
  const href = URL.createObjectURL(new Blob([buildSheet(settings.marker)], { type: "text/csv" }));
  createElement("a", { href, download }).click();
  recordSheetSaved();
  getElement("sheet-name").textContent = download;
  renderSaveStatus();
  showNextSteps();
}

function toggleSource() {
  isSourceShown = !isSourceShown;
  renderEntry();
}

function focusField(id) {
  getElement(id).focus();
  if (id === "override") getElement(id).select();
}

const ACTIONS = {
  next: () => moveBy(1),
  previous: () => moveBy(-1),
  clear: () => changeMark({ items: null, override: null }),
  save: saveSheet,
  "toggle-source": toggleSource,
  copy: () => navigator.clipboard.writeText(getElement("command").textContent),
};
const SHORTCUTS = {
  enter: ACTIONS.next,
  arrowright: ACTIONS.next,
  j: ACTIONS.next,
  arrowleft: ACTIONS.previous,
  k: ACTIONS.previous,
  n: moveToPending,
  a: () => entry.items.length && changeMark({ items: entry.items.map((_, index) => index + 1), override: null }),
  u: ACTIONS.clear,
  c: () => focusField("comment"),
  o: () => focusField("override"),
  m: () => getElement("model-answer").toggleAttribute("open"),
  e: () => getElement("other-prose").toggleAttribute("open"),
  v: toggleSource,
  s: saveSheet,
};

function handleCommentKey(event) {
  const options = getElement("suggestions").children;
  const isAtEnd = event.target.selectionStart === event.target.value.length;
  const step = { ArrowDown: isAtEnd ? 1 : 0, ArrowUp: suggestionIndex >= 0 ? -1 : 0 }[event.key];
  if (step) {
    suggestionIndex = Math.min(suggestionIndex + step, options.length - 1);
    renderSuggestions();
  } else if (event.key === "Enter" && !event.shiftKey) {
    const selected = options[suggestionIndex];
    event.target.blur();
    selected?.click();
  } else {
    return;
  }
  event.preventDefault();
}

function handleKey(event) {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") return target.blur();
  if (target.id === "comment") return handleCommentKey(event);
  if (target.id === "override") return event.key === "Enter" && applyOverride() && moveBy(1);
  if (target.matches("input:not([type=checkbox]), select")) return event.key === "Enter" && target.blur();
  if (event.key === "Enter" && target.matches("button, a, summary")) return;
  if (!entry && event.key !== "s") return;
  // `code` finds the number row on layouts such as AZERTY, where its digits need Shift.
  const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit && !entry.items.length) return focusField("override"); // which then receives the digit
  const action = digit ? () => digit <= entry.items.length && toggleItem(Number(digit)) : SHORTCUTS[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function applyShareAndFilter() {
  const readCount = (id, maximum) => Math.min(Math.max(Math.trunc(getElement(id).value), 1), maximum);
  const shareCount = Math.max(readCount("share-count", 99), readCount("share", 99));
  updateSettings({ filter: getElement("filter").value, share: readCount("share", 99), shareCount });
  renderSettings();
  selectQuestion(question);
}

function renderSettings() {
  const values = { filter: settings.filter, share: settings.share, "share-count": settings.shareCount, marker: settings.marker };
  for (const [id, value] of Object.entries(values)) getElement(id).value = value;
}

function renderNextSteps() {
  const directory = getResultsDirectory();
  getElement("marks-directory").textContent = `${directory}/marks`;
  getElement("command").textContent = `featurelab grade --out ${quoteArgument(directory)}`;
  getElement("moved").hidden = directory === data.directory;
  getElement("moved").firstElementChild.textContent = data.directory;
}

for (const [id, action] of Object.entries(ACTIONS)) getElement(id).onclick = action;
for (const id of ["filter", "share", "share-count"]) getElement(id).onchange = applyShareAndFilter;
getElement("marker").oninput = ({ target }) => updateSettings({ marker: target.value.trim() });
getElement("show-names").onchange = renderEntry;
getElement("override").oninput = applyOverride;
getElement("comment").onblur = () => (suggestionIndex = -1);
getElement("comment").oninput = ({ target }) => {
  suggestionIndex = -1;
  changeMark({ comment: target.value.trim() });
};
document.addEventListener("keydown", handleKey);
// After a mouse click on a control, Enter must mean Next and not another click.
document.addEventListener("click", ({ detail, target }) => detail && target.closest("button, summary")?.blur());
addEventListener("beforeunload", (event) => hasStorageFailed && countUnsaved() && event.preventDefault());
addEventListener("storage", ({ key }) => {
  if (!entriesByStorageKey.has(key)) return;
  entriesByStorageKey.get(key).draft = readStorage(key);
  renderEntry();
});

getElement("tabs").append(
  ...data.questions.map((other) => createElement("button", { onclick: () => selectQuestion(other) }, other.title, createElement("small", {}))),
);
getElement("show-names").checked = false;
renderSettings();
renderNextSteps();
selectQuestion(question, settings.key);
