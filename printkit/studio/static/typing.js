// Holds what is being typed until the files say the same, so that no news from the studio overwrites it.

import { redraw } from "./dom.js";
import { haveOwnFolder, inTurn, topOffer } from "./requests.js";

const PAUSE = 450;
const drafts = new Map();
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const tidy = (value) => (Array.isArray(value) ? value.map(tidy).filter(Boolean) : value.trim());

export const hasUnsaved = () => [...drafts.values()].some((draft) => draft.isDirty);
export const forgetTyping = () => drafts.clear();

/**
 * Bind an input to a stored value. `read` is when that was read, and `save` writes a new one.
 * `hold` takes a value that is not ready to be saved, `set` one that is being typed, and `choose` a finished one.
 */
export function bound(key, stored, read, save) {
  let draft = drafts.get(key);
  const isSettled = draft && !draft.isDirty && !draft.saving && !draft.failure && read > draft.written;
  if (isSettled && (same(draft.value, stored) || !same(tidy(draft.value), stored || tidy(draft.value).slice(0, 0)))) drafts.delete(key);
  draft = drafts.get(key);

  function flush() {
    const own = drafts.get(key);
    clearTimeout(own?.timer);
    if (!own?.isDirty) return own?.turn ?? Promise.resolve(true);
    const value = tidy(own.value);
    Object.assign(own, { isDirty: false, saving: own.saving + 1 });
    const write = async () => {
      if (!(await haveOwnFolder())) return !drafts.delete(key);
      // After a conflict, the user has seen the other value and may now replace it.
      const answer = await save(value, own.was ?? stored, own.run);
      return Object.assign(own, { was: value, written: answer.written || own.written, failure: null }) && true;
    };
    const fail = (failure) => {
      if (failure.findings?.[0]?.code === "file-changed") own.was = null;
      return !(own.failure = failure);
    };
    return (own.turn = inTurn(write).catch(fail).finally(() => redraw(own.saving--)));
  }

  function hold(value, more = {}) {
    const own = drafts.get(key) ?? { was: stored, saving: 0, written: 0, run: crypto.randomUUID() };
    redraw(drafts.set(key, Object.assign(own, { value }, more)));
  }

  function set(value) {
    clearTimeout(drafts.get(key)?.timer);
    // Nobody wants to be asked for a mod's name in the middle of a word.
    hold(value, { isDirty: true, timer: topOffer()?.isOwn && setTimeout(flush, PAUSE) });
  }

  function cancel() {
    clearTimeout(drafts.get(key)?.timer);
    redraw(drafts.delete(key));
  }

  const choose = (value) => flush(set(value));
  return { value: draft ? draft.value : stored, failure: draft?.failure, isTyped: Boolean(draft?.failure || draft?.isDirty), hold, set, flush, choose, cancel };
}
