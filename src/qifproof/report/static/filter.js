// Narrowing a page's lists by words and by kind, and opening what is linked to.
// All that, and the reader's place, outlives a visit to another page.
// These two are in the order of the page as it came, which a search may change.
let folds = [...document.querySelectorAll("details")];
let stops = [...document.querySelectorAll("main a, main summary")];
const form = document.getElementById("filter");
const lists = [...document.querySelectorAll("[data-list]")].map((section) => ({
  section,
  items: [...section.querySelectorAll("[data-kinds]")],
  isSearched: "searched" in section.dataset,
  // The menus of kinds and works narrow only the list that they stand with.
  hasMenus: Boolean(section.querySelector("select")),
}));
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const chosen = () => ({ words: "", status: "", work: "", ...Object.fromEntries(new FormData(form)) });

function narrowList({ section, items, isSearched, hasMenus }, { status, work }, places) {
  const isChosen = ({ kinds, work: own }) => (!status || kinds.split("|").includes(status)) && (!work || own === work);
  for (const item of items) item.hidden = (places && !places.has(item.id)) || (hasMenus && !isChosen(item.dataset));
  const shown = items.filter((item) => !item.hidden);
  if (isSearched && items.length) {
    const order = places ? [...shown].sort((a, b) => places.get(a.id) - places.get(b.id)) : shown;
    const parent = items[0].parentElement;
    const now = [...parent.children].filter((item) => !item.hidden);
    if (order.some((item, place) => now[place] !== item)) parent.append(...order);
  }
  const output = section.querySelector("output");
  if (output) output.value = `${shown.length} of ${items.length}${inOtherUnits(shown, status)}`;
  for (const part of section.querySelectorAll("[data-unfiltered]")) part.hidden = Boolean(status || work);
  for (const part of section.querySelectorAll("[data-of-work]")) part.hidden = Boolean(work) && part.dataset.ofWork !== work;
  if (places) section.hidden = !items.some((item) => places.has(item.id));
  else section.hidden = "results" in section.dataset;
}

// The summary counts findings and extensions, of which a passage may have a share or several.
function inOtherUnits(shown, status) {
  const marks = shown.flatMap((item) => [...item.querySelectorAll("[data-counts-as]")]);
  const ours = marks.filter((mark) => mark.dataset.countsAs === status);
  const count = new Set(ours.map((mark) => mark.dataset.key)).size;
  return count ? `, with ${counted(count, ours[0].dataset.unit)}` : "";
}

function summarize(query, found) {
  const passages = found.keys.filter((key) => key.startsWith("row-")).length;
  const link = (text, href) => Object.assign(document.createElement("a"), { textContent: text, href });
  const ledger = document.getElementById("ledger") ? "#ledger" : `index.html?words=${encodeURIComponent(query)}#ledger`;
  const parts = [
    [found.keys.length - passages, "lemma", "#results"],
    [passages, "passage", ledger],
  ].flatMap(([count, noun, href]) => (count ? [" and ", link(counted(count, noun), href)] : []));
  const guesses = [...found.takenFor].map(([term, others]) => ` Nothing has “${term}”, so this is for “${others.join("”, “")}”.`);
  return parts.length ? ["Found ", ...parts.slice(1), ".", ...guesses] : ["Nothing matches. Try fewer or shorter words."];
}

function narrow() {
  const choice = chosen(), query = choice.words.trim();
  const found = query && find(query);
  const places = found ? new Map(found.keys.map((key, place) => [key, place])) : null;
  for (const list of lists) narrowList(list, choice, places);
  for (const part of document.querySelectorAll("[data-browsing]")) part.hidden = Boolean(query);
  document.getElementById("found")?.replaceChildren(...(found ? summarize(query, found) : []));
  // The list with the best match comes first.
  const [first, second] = lists.map(({ section }) => section);
  if (second) {
    const leads = found && second.contains(document.getElementById(found.keys[0]));
    if (first.nextElementSibling !== second || leads) leads ? first.before(second) : first.after(second);
  }
}

function choose(choice) {
  for (const name of ["words", "status", "work"]) {
    if (form.elements[name]) form.elements[name].value = choice[name] ?? "";
  }
  narrow();
}

// Where the keyboard goes on after a visit elsewhere: the open row, or else the link that was taken.
let saving, place = -1;
function save() {
  clearTimeout(saving);
  const open = folds.flatMap((fold, index) => (fold.open ? [index] : []));
  history.replaceState({ open, place, filter: form && chosen() }, "");
}

// Browsers limit how often the history may change.
function saveSoon() {
  clearTimeout(saving);
  saving = setTimeout(save, 100);
}

function noteClick({ target }) {
  const stop = target.closest("a, summary");
  if (!stop) return;
  const row = stop.closest(".listing > li > details")?.querySelector("summary");
  if (stops.includes(row ?? stop)) place = stops.indexOf(row ?? stop);
  if (stop.matches("a")) save();
}

// A link to a row or a fix opens it, whatever the filter was.
function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (form && target?.closest("[hidden]")) choose({});
  if (target?.matches("li, article")) {
    const own = [...target.querySelectorAll(":scope > details")];
    for (const fold of own) fold.open = true;
    if (own.length) place = stops.indexOf(own[0].querySelector("summary"));
  }
  target?.scrollIntoView();
  save();
}

function restore() {
  if (!history.state) return reveal();
  const open = new Set(history.state.open);
  folds.forEach((fold, index) => (fold.open = open.has(index)));
  if (form) choose(history.state.filter);
  place = history.state.place;
  stops[place]?.focus();
}

if (form) {
  for (const part of document.querySelectorAll("[data-needs-script]")) part.hidden = false;
  document.addEventListener("input", ({ target }) => {
    if (target.form !== form) return;
    // The results of new words begin at the top.
    if (target.name === "words") (place = -1), scrollTo(0, 0);
    narrow();
    saveSoon();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const link of document.querySelectorAll("a[data-show]")) {
    link.addEventListener("click", () => (choose({ status: link.dataset.show, work: link.dataset.work }), saveSoon()));
  }
  choose(Object.fromEntries(new URLSearchParams(location.search)));
}
for (const button of document.querySelectorAll("button[data-unfolds]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    for (const fold of document.querySelectorAll(`#${button.dataset.unfolds} details`)) fold.open = true;
  });
}

// Paper has no folds to open. Newer browsers do this by the style sheet alone.
let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = folds.filter((fold) => !fold.open && fold.matches(".printed"));
  for (const fold of openedToPrint) fold.open = true;
});
addEventListener("afterprint", () => openedToPrint.splice(0).forEach((fold) => (fold.open = false)));

document.addEventListener("toggle", saveSoon, true);
document.addEventListener("click", noteClick, true);
addEventListener("hashchange", restore);
addEventListener("pageshow", (event) => event.persisted && restore());
unpacked.then(() => {
  folds = [...new Set([...folds, ...document.querySelectorAll("details")])];
  stops = [...new Set([...stops, ...document.querySelectorAll("main a, main summary")])];
  restore();
});
