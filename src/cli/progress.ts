const QUIET_MS = 1000;

/** A line on stderr, once work has gone on for a while. A terminal redraws it, and a log gets one now and then. */
export class Progress {
  readonly #terminal = process.stderr.isTTY;
  #due = performance.now() + QUIET_MS;

  show(text: () => string): void {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + (this.#terminal ? 100 : 3000);
    this.clear();
    process.stderr.write(this.#terminal ? text() : `${text()}\n`);
  }

  clear(): void {
    if (!this.#terminal) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
