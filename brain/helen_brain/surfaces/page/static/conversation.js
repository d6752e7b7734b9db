// The turns of this tab's location: the latest ones, earlier pages, or the results of a search.

import { byId, el, refill, reporting } from "./dom.js";
import { hasSeveral } from "./locations.js";
import { hueOf, nameOf } from "./personas.js";
import { call, tab } from "./session.js";
import { drawTurn } from "./turn.js";

const MOST_KEPT = 300; // in a page that is left open at its end
const NEAR_END_PX = 80;

const isActive = (turn) => turn.status === "running" || turn.is_playing;

export class Conversation {
  #shown = new Map(); // by turn id: { turn, node, showsTiming }
  #active = new Map();
  #proposals = [];
  #location;
  #search = "";
  #searchesEverywhere = false;
  #loads = 0;
  #sinceLoad = [];
  #followsEnd = true;
  #top = 0;
  #list = byId("turns");
  #scroller = byId("scroller");

  constructor(onAnswer) {
    this.onAnswer = onAnswer;
    byId("earlier").onclick = reporting(() => this.#loadEarlier());
    byId("everywhere").onclick = reporting(() => this.search(this.#search, true));
    const scroller = this.#scroller;
    scroller.onscroll = () => {
      const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
      this.#followsEnd = isAtEnd || (this.#followsEnd && scroller.scrollTop >= this.#top);
      this.#top = scroller.scrollTop;
    };
    const resized = new ResizeObserver(() => this.#followsEnd && this.showEnd());
    for (const node of [scroller, scroller.firstElementChild]) resized.observe(node);
  }

  /** The turn that Stop means: this tab's own, or else the latest. A job is not ended by a stray Esc. */
  get active() {
    const turns = [...this.#active.values()].filter((turn) => !turn.is_post);
    return turns.findLast((turn) => turn.origin === `page:${tab}`) ?? turns.at(-1);
  }

  /** The seat whose post is being written or said here. */
  get speaker() {
    return [...this.#active.values()].findLast((turn) => turn.is_post && turn.conversation === this.#location)?.seat;
  }

  showEnd() {
    this.#followsEnd = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#top = this.#scroller.scrollTop; // a page that has got shorter slides back, which is not the reader scrolling
  }

  /** Begin again from the brain's latest page, as after a move or a lost connection. */
  async restart(page) {
    this.#active = new Map(page.turns.filter(isActive).map((turn) => [turn.turn, turn]));
    if (page.location !== this.#location) this.#followsEnd = true;
    this.#location = page.location;
    if (this.#search) return this.search(this.#search, this.#searchesEverywhere);
    this.#loads++;
    this.#replace(page);
  }

  update(turns) {
    for (const turn of turns) {
      if (isActive(turn)) this.#active.set(turn.turn, turn);
      else this.#active.delete(turn.turn);
      this.#sinceLoad = [...this.#sinceLoad.slice(-50), turn];
      const known = this.#shown.get(turn.turn);
      if (turn.conversation !== this.#location && !this.#searchesEverywhere) {
        known?.node.remove(); // it began here, and took someone elsewhere
        this.#shown.delete(turn.turn);
        continue;
      }
      const hasEnded = turn.status !== "running" && (!known || known.turn.status === "running");
      if (known || (!this.#search && turn.number > (this.#entries()[0]?.turn.number ?? 0))) this.#put(turn);
      if (hasEnded && !turn.voice_session) this.#readOut(turn);
    }
    for (const { turn, node } of this.#followsEnd ? this.#entries().slice(0, -MOST_KEPT) : []) {
      node.remove();
      this.#shown.delete(turn.turn);
      byId("earlier").hidden = false;
    }
    this.#tidy();
  }

  setProposals(ids) {
    const changed = [...ids, ...this.#proposals].filter((id) => ids.includes(id) !== this.#proposals.includes(id));
    this.#proposals = ids;
    for (const id of changed) if (this.#shown.has(id)) this.#draw(this.#shown.get(id));
  }

  async search(words, isEverywhere = false) {
    this.#search = words;
    this.#searchesEverywhere = isEverywhere;
    this.#sinceLoad = [];
    const load = ++this.#loads;
    const page = await this.#fetch();
    if (load !== this.#loads) return;
    this.#replace(page);
    this.update(this.#sinceLoad.splice(0)); // these may be newer than the page
    this.showEnd();
    if (words) byId("read-out").textContent = `${page.turns.length}${page.has_more ? " or more" : ""} found`;
  }

  async #loadEarlier() {
    const load = this.#loads;
    const page = await this.#fetch({ before: this.#entries()[0].turn.number });
    if (load !== this.#loads) return;
    const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    this.#followsEnd = false;
    this.#add(page);
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromEnd;
  }

  #fetch(more = {}) {
    const location = this.#searchesEverywhere ? "" : (this.#location ?? "");
    return call("GET", `turns?${new URLSearchParams({ search: this.#search, location, ...more })}`);
  }

  #replace(page) {
    this.#shown.clear();
    this.#list.replaceChildren();
    this.#add(page);
  }

  #add(page) {
    for (const turn of page.turns) this.#put(turn);
    byId("earlier").hidden = !page.has_more;
    this.#tidy();
  }

  #entries() {
    return [...this.#shown.values()].sort((one, other) => one.turn.number - other.turn.number);
  }

  #put(turn) {
    if (!this.#shown.has(turn.turn)) {
      const node = el("article", { class: "turn" });
      this.#list.insertBefore(node, this.#entries().find((entry) => entry.turn.number > turn.number)?.node ?? null);
      this.#shown.set(turn.turn, { node, showsTiming: false });
    }
    this.#draw(Object.assign(this.#shown.get(turn.turn), { turn }));
  }

  #draw(entry) {
    const { turn, node, showsTiming } = entry;
    node.dataset.status = turn.status;
    node.setAttribute("aria-busy", turn.status === "running");
    node.style.setProperty("--hue", hueOf(turn.seat));
    const onAnswer = (verdict) => {
      this.setProposals(this.#proposals.filter((id) => id !== turn.turn));
      this.onAnswer(turn.turn, verdict);
    };
    const onTiming = () => this.#draw(Object.assign(entry, { showsTiming: !showsTiming }));
    const isProposed = this.#proposals.includes(turn.turn);
    refill(node, drawTurn(turn, { showsTiming, showsLocation: this.#searchesEverywhere, isProposed, onAnswer, onTiming }));
  }

  #tidy() {
    let lastDay;
    for (const { turn, node } of this.#entries()) {
      const day = new Date(turn.at).toDateString();
      if (day === lastDay) delete node.dataset.day;
      else node.dataset.day = new Date(turn.at).toLocaleDateString([], { dateStyle: "full" });
      lastDay = day;
    }
    byId("empty").hidden = Boolean(this.#shown.size || this.#search);
    byId("no-match").hidden = Boolean(this.#shown.size || !this.#search);
    byId("everywhere").hidden = !this.#search || this.#searchesEverywhere || !hasSeveral();
  }

  /** A screen reader gets each finished answer once, and not every sentence as it grows. */
  #readOut(turn) {
    const text = this.#shown.get(turn.turn)?.node.querySelector(".written")?.textContent;
    if (text) byId("read-out").textContent = `${nameOf(turn.seat)}: ${text}`;
  }
}
