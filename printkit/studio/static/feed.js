// Follows the state of one choice: each request is answered when there is news.

/** While a new choice is being drawn, the old one's pictures hold its places. */
function merged(last, news) {
  if (!last || !news.busy || news.built) return { ...last, ...news };
  const isDrawn = news.busy[0] === "Writing";
  const pieces = isDrawn ? news.pieces : [...new Map([...last.pieces, ...news.pieces].map((each) => [each.key, each])).values()];
  return { ...last, ...news, pieces, built: last.built, odds: news.odds ?? last.odds };
}

export class Feed {
  state = null;
  refusal = null;
  isLost = false;
  #query = null;
  #following = null;
  showsGallery = false;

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
        const response = await fetch(`/api/state?${query}&after=${after}${this.showsGallery ? "&gallery" : ""}`, { signal });
        if (response.status === 204) continue;
        const news = await response.json();
        if (signal.aborted) return;
        this.isLost = false;
        this.refusal = news.refusal;
        if (!response.ok) {
          this.state &&= { ...this.state, busy: null };
          return this.onNews();
        }
        after = news.version;
        this.state = merged(this.state, news);
      } catch {
        if (signal.aborted) return;
        this.isLost = true;
        after = "";
        this.onNews();
        await new Promise((resume) => setTimeout(resume, 1500));
      }
      this.onNews();
    }
  }
}
