// Progress in the navigation, and the page that downloads, loads and erases it.

const SIGNS = { correct: "✓", wrong: "✗", error: "✗", written: "✎" };
const statusOf = (key, entry) => (key.startsWith("reply") ? entry?.text?.trim() && "written" : entry?.verdict?.status);

function showProgress() {
  const pages = answers();
  for (const node of all("[data-progress]")) {
    const page = node.dataset.progress;
    const due = FACTS.exercises[page].filter(({ here }) => here);
    const done = due.filter(({ key }) => ["correct", "written"].includes(statusOf(key, pages[page]?.[key]))).length;
    const className = done === due.length ? "done all" : "done";
    node.querySelector(".done")?.remove();
    const title = tr("Exercises done: {done} of {due}", { done, due: due.length });
    if (done) node.prepend(element("span", { className, title }, `${done}/${due.length}`));
  }
  for (const box of all("[data-box]")) {
    const status = statusOf(box.dataset.box, pages[box.dataset.page]?.[box.dataset.box]);
    if (status in SIGNS) Object.assign(box.dataset, { status, sign: SIGNS[status] });
    else delete box.dataset.sign;
  }
}

// An answer that is already here is replaced only if the reader says so.
function load(entries) {
  const pages = answers();
  const written = (entry) => (entry?.text ?? entry?.blanks?.join("\n") ?? "").trimEnd();
  const clashes = entries.filter(([page, key, entry]) => ![written(entry), ""].includes(written(pages[page]?.[key])));
  const question = tr("Answers that differ from those in this browser: {n}. OK takes the file's, and Cancel keeps this browser's.", { n: clashes.length });
  const taken = !clashes.length || confirm(question) ? entries : entries.filter((entry) => !clashes.includes(entry));
  for (const entry of taken) keep(...entry);
  return tr("Answers loaded: {n} of {total}.", { n: taken.length, total: entries.length });
}

function offerKeeping(form) {
  const [picker, status] = all("[type=file], [role=status]", form);
  const say = (words) => ((status.textContent = words), showProgress());
  form.onsubmit = (event) => {
    event.preventDefault();
    download(form.student.value);
    say(form.student.value.trim() ? tr("Downloaded.") : tr("Downloaded. To hand it in, give your name and download it again."));
  };
  form.querySelector("[data-do=load]").onclick = () => picker.click();
  picker.onchange = async () => {
    try {
      say(load(entriesOf(await picker.files[0].slice(0, 1e7).text())));
    } catch (error) {
      say(error.message);
    }
    picker.value = "";
  };
  form.querySelector("[data-do=erase]").onclick = () => {
    if (!confirm(tr("Erase every answer in this browser? Only a downloaded file can bring them back."))) return;
    for (const [page, key] of listed(answers())) keep(page, key);
    say(tr("Erased."));
  };
}
