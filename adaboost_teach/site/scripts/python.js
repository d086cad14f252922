// The page's end of the line to worker.js: one request at a time, and any of them can be stopped.
// <html data-python> is "starting", "ready" or "failed".

class Python {
  waiting = []; // once Python is ready, the first of these is running

  start() {
    this.state = "starting";
    try {
      this.worker = new Worker(FACTS.worker, { type: "module" });
    } catch (error) {
      return this.fail(error.message);
    }
    this.worker.onerror = (event) => this.fail(event.message ?? tr("its files did not load"));
    this.worker.onmessage = ({ data }) => {
      if (data.failed) return this.fail(data.failed);
      if (data.crashed) return this.stop(this.waiting[0], tr("Python crashed, perhaps for lack of memory, and has been started again."));
      if (data.ready) this.state = "ready";
      else this.waiting.shift().resolve(JSON.parse(data.answer));
      this.next();
    };
  }

  get state() {
    return document.documentElement.dataset.python;
  }

  set state(value) {
    document.documentElement.dataset.python = value;
    dispatchEvent(new Event("python"));
  }

  // The job's `outputs` is a promise of what kernel.py answers.
  ask(request) {
    const job = { json: JSON.stringify({ language: FACTS.language, ...request }) };
    job.outputs = new Promise((resolve) => (job.resolve = resolve));
    if (this.waiting.push(job) === 1) this.next();
    return job;
  }

  next() {
    if (this.state === "ready" && this.waiting.length) this.worker.postMessage(this.waiting[0].json);
  }

  // Nothing interrupts a worker, so it is replaced. The other requests then go on as if nothing had happened.
  stop(job, message) {
    const place = this.waiting.indexOf(job);
    if (place < 0) return;
    this.waiting.splice(place, 1);
    job.resolve([{ kind: "verdict", status: "not attempted", message, stopped: true }]);
    if (place || this.state !== "ready") return;
    this.worker.terminate();
    this.start();
  }

  fail(why) {
    this.worker?.terminate();
    document.documentElement.classList.remove("is-live");
    document.getElementById("why-plain").textContent = tr(
      "Python could not start ({why}), so answers are not checked here and labs do not refit. What you have typed is kept. Reload the page to try again.",
      { why },
    );
    this.state = "failed";
  }
}

const python = new Python();
