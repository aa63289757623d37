// Follows the state of one choice: each request is answered when there is news.

export class Feed {
  state = null;
  refusal = null;
  isLost = false;
  #query = null;
  #following = null;

  constructor(onNews) {
    this.onNews = onNews;
  }

  get query() {
    return this.#query;
  }

  follow(params) {
    const query = params?.toString() ?? null;
    if (query === this.#query) return;
    const isSameGame = params && new URLSearchParams(this.#query ?? "").get("game") === params.get("game");
    this.#following?.abort();
    this.#query = query;
    this.refusal = null;
    // The old pictures stay until the new ones are ready.
    this.state = isSameGame && this.state ? { ...this.state, current: false, busy: ["Reading", 0, 1] } : null;
    if (query === null) return;
    this.#following = new AbortController();
    this.#poll(query, this.#following.signal);
  }

  async #poll(query, signal) {
    let after = "";
    while (!signal.aborted) {
      try {
        const response = await fetch(`/api/state?${query}&after=${after}`, { signal });
        const news = await response.json();
        this.isLost = false;
        this.refusal = news.refusal;
        if (!response.ok) {
          this.state &&= { ...this.state, busy: null };
          return this.onNews();
        }
        after = news.version;
        const last = news.busy && this.state;
        const pieces = last && !news.pieces.length ? last.pieces : news.pieces;
        this.state = { ...this.state, ...news, pieces, built: news.built ?? (last ? last.built : null) };
      } catch {
        if (signal.aborted) return;
        this.isLost = true;
        this.onNews();
        await new Promise((resume) => setTimeout(resume, 1500));
      }
      this.onNews();
    }
  }
}
