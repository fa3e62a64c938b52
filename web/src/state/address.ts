/** How long a run of small changes waits between writes, and how long a write that was refused waits to try again. */
const MS_BETWEEN_WRITES = 350;

/**
 * Writes the part of the address after #. Browsers limit how often that may be done: past the limit, WebKit and Firefox
 * throw, and Chromium does nothing. So the latest address is kept until it is seen to have been written.
 */
export class AddressWriter {
  private unwritten: { hash: string; isNewStep: boolean } | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private history: Pick<History, "pushState" | "replaceState">,
    private location: Pick<Location, "hash">,
  ) {}

  /** Adds a step for the Back button. Steps that the browser refuses become one. */
  push(hash: string): void {
    this.flush();
    this.unwritten = { hash, isNewStep: true };
    this.flush();
  }

  /** Changes the latest step, soon. */
  replace(hash: string): void {
    this.unwritten = { hash, isNewStep: this.unwritten?.isNewStep ?? false };
    this.flushSoon();
  }

  flush(): void {
    const { unwritten } = this;
    this.forget();
    if (!unwritten) return;
    try {
      this.history[unwritten.isNewStep ? "pushState" : "replaceState"](null, "", unwritten.hash);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
    if (this.location.hash === unwritten.hash) return;
    this.unwritten = unwritten;
    this.flushSoon();
  }

  /** Drops what has yet to be written, for when the user has gone to another address. */
  forget(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.unwritten = null;
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), MS_BETWEEN_WRITES);
  }
}
