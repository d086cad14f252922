// What the reader has typed, kept in this browser. Each answer is an item of its own, so that two
// tabs never write over each other's.

const FACTS = JSON.parse(document.getElementById("facts").text);
const SHELF = `adaboost-teach/${FACTS.file.version}/`;
const unsaved = new Map(); // what the browser would not take

function stored() {
  try {
    return { ...localStorage, ...Object.fromEntries(unsaved) };
  } catch {
    return Object.fromEntries(unsaved);
  }
}

// The `pages` of a progress file: each page's entries, by key.
function answers() {
  const pages = Object.create(null);
  for (const [name, json] of Object.entries(stored())) {
    const [page, key] = name.slice(SHELF.length).split("/");
    if (name.startsWith(SHELF) && json) (pages[page] ??= Object.create(null))[key] = JSON.parse(json);
  }
  return pages;
}

// With no entry, forget it.
function keep(page, key, entry) {
  const [name, json] = [`${SHELF}${page}/${key}`, JSON.stringify(entry)];
  try {
    json ? localStorage.setItem(name, json) : localStorage.removeItem(name);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, json);
  }
  document.getElementById("unsaved").hidden = !unsaved.size;
}

function download(student = "") {
  const { name, format, version } = FACTS.file;
  const href = URL.createObjectURL(new Blob([JSON.stringify({ format, version, pages: answers() }, null, 1)]));
  element("a", { href, download: `${[student.trim(), name].filter(Boolean).join("_")}.json` }).click();
}

// A progress file's entries as [page, key, entry], or an error that says what is wrong with it.
function entriesOf(text) {
  const isText = (value) => typeof value === "string";
  const isMap = (value) => value?.constructor === Object;
  const sound = ([page, key, entry]) =>
    /^[\w-]+\/[\w-]+$/.test(`${page}/${key}`) &&
    isMap(entry) &&
    isText(entry.text ?? "") &&
    Array.isArray(entry.blanks ?? []) &&
    (entry.blanks ?? []).every(isText) &&
    (!entry.verdict || (Object.hasOwn(FACTS.openings, entry.verdict.status) && isText(entry.verdict.message)));
  let file;
  try {
    file = JSON.parse(text);
  } catch {}
  if (file?.format !== FACTS.file.format) throw new Error(tr("That is not a progress file of this course. Nothing was changed."));
  if (file.version > FACTS.file.version) throw new Error(tr("That file is from a newer edition of this site. Nothing was changed."));
  const whole = isMap(file.pages) && Object.values(file.pages).every(isMap);
  const entries = whole && listed(file.pages);
  if (!whole || !entries.every(sound)) throw new Error(tr("That file is damaged. Nothing was changed."));
  return entries;
}

const listed = (pages) => Object.entries(pages).flatMap(([page, some]) => Object.entries(some).map((pair) => [page, ...pair]));
