// Messages and actions that the brain has not yet taken. Each keeps its id, so sending it again makes no second turn.

import { byId, el, notify } from "./dom.js";
import { call, tab, Unreachable } from "./session.js";

const STALE_MS = 120_000; // an order must not be carried out long after it was given
const RETRY_MS = 2000;

export class Outbox {
  #waiting = JSON.parse(sessionStorage.outbox ?? "[]");
  #isSending = false;
  #retry;

  /** `onRefused` is given back the text of a message that will not be sent. */
  constructor(onRefused) {
    this.onRefused = onRefused;
    this.#store();
  }

  /** `label` is shown until the brain has it. */
  add(body, label = body.text) {
    this.#waiting.push({ at: Date.now(), label, body: { turn: crypto.randomUUID(), ...body } });
    this.#store();
    return this.flush();
  }

  /** These turns are in the journal. */
  settle(turns) {
    this.#waiting = this.#waiting.filter(({ body }) => !turns.some(({ turn }) => turn === body.turn));
    this.#store();
  }

  async flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.length) {
      const { at, body } = this.#waiting[0];
      try {
        if (Date.now() - at > STALE_MS) await call("GET", `turns/${body.turn}`).catch(tooLate);
        else checkKept(await call("POST", "ask", { ...body, tab, wait: false }));
      } catch (error) {
        if (error instanceof Unreachable) {
          clearTimeout(this.#retry);
          this.#retry = setTimeout(() => this.flush(), RETRY_MS);
          break;
        }
        notify(error.message);
        if (body.text && !body.answers) this.onRefused(body.text);
      }
      this.settle([body]);
    }
    this.#isSending = false;
  }

  #store() {
    sessionStorage.outbox = JSON.stringify(this.#waiting);
    const bubble = ({ label }) =>
      el("div", { class: "asked" }, el("p", { class: "heard" }, label), el("p", { class: "meta" }, "Sending…"));
    byId("unsent").replaceChildren(...this.#waiting.map((item) => el("div", { class: "turn" }, bubble(item))));
  }
}

/** A turn that the journal could not take never reaches the feed, and its reply says why. */
function checkKept(turn) {
  if (!turn.number) throw new Error(turn.written);
}

function tooLate(error) {
  throw error instanceof Unreachable ? error : new Error("Helen was away too long. Send that again if you still want it.");
}
