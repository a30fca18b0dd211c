// Searching a list, and opening what is linked to. Both outlive a visit to another page.
const plain = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();
const folds = [...document.querySelectorAll("details")];
const form = document.querySelector("form[data-filters]");
const list = form && document.getElementById(form.dataset.filters);
const items = list ? [...list.children] : [];
const texts = new Map(items.map((item) => [item, plain(`${item.textContent} ${item.dataset.passages}`)]));

// "2" is not found in "12" or "2.1", but "5.1" is in "5.1.1".
function matcher(word) {
  if (!/^\d+(\.\d+)*$/.test(word)) return (text) => text.includes(word);
  const rest = word.includes(".") ? "(?!\\d)" : "(?!\\.?\\d)";
  const number = new RegExp(`(^|[^\\d.])${word.replaceAll(".", "\\.")}${rest}`);
  return (text) => number.test(text);
}

// The passage that was asked for, then those that name it, then mere mentions.
function rank(item, query) {
  const label = plain(item.dataset.label);
  const named = plain(item.dataset.passages).split("|").includes(query);
  return label === query ? 0 : named ? 1 : label.startsWith(query) ? 2 : 3;
}

function narrow() {
  const { words, status, work } = form.elements;
  const query = plain(words.value);
  const wanted = query.split(" ").map(matcher);
  for (const item of items) {
    const kinds = [item.dataset.status, ...(item.dataset.weights ?? "").split("|")];
    const chosen = (!status.value || kinds.includes(status.value)) && (!work.value || item.dataset.work === work.value);
    item.hidden = !(chosen && wanted.every((found) => found(texts.get(item))));
  }
  const order = query ? [...items].sort((a, b) => rank(a, query) - rank(b, query)) : items;
  if (order.some((item, place) => list.children[place] !== item)) list.append(...order);
  form.querySelector("output").value = `${items.filter((item) => !item.hidden).length} of ${items.length}`;
}

function choose({ words = "", status = "", work = "" }) {
  for (const [name, value] of Object.entries({ words, status, work })) form.elements[name].value = value;
  narrow();
}

let saving;
function save() {
  clearTimeout(saving);
  const open = folds.flatMap((fold, place) => (fold.open ? [place] : []));
  history.replaceState({ open, filter: form && Object.fromEntries(new FormData(form)) }, "");
}

// Browsers limit how often the history may change.
function saveSoon() {
  clearTimeout(saving);
  saving = setTimeout(save, 100);
}

// A link to a row or a fix opens it, whatever the filter was.
function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (target?.matches("li, article")) {
    if (target.hidden) choose({});
    for (const fold of target.querySelectorAll(":scope > details")) fold.open = true;
    target.scrollIntoView();
  }
  save();
}

function restore() {
  if (!history.state) return reveal();
  const open = new Set(history.state.open);
  folds.forEach((fold, place) => (fold.open = open.has(place)));
  if (form) choose(history.state.filter);
}

if (form) {
  form.hidden = false;
  form.addEventListener("input", () => (narrow(), saveSoon()));
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const link of document.querySelectorAll("a[data-show]")) {
    const work = form.elements.work.closest("[hidden]") ? "" : link.dataset.work;
    link.addEventListener("click", () => (choose({ status: link.dataset.show, work }), saveSoon()));
  }
  narrow();
}
for (const button of document.querySelectorAll("button[data-unfolds]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    for (const fold of document.querySelectorAll(`#${button.dataset.unfolds} details`)) fold.open = true;
  });
}
document.addEventListener("toggle", saveSoon, true);
document.addEventListener("click", (event) => event.target.closest("a") && save(), true);
addEventListener("hashchange", restore);
addEventListener("pageshow", (event) => event.persisted && restore());
restore();
