// The list of jobs, and the bar over the message box in a council's or a job's thread.

import { byId, el, icon, lines, refill } from "./dom.js";
import { markOf, nameOf } from "./personas.js";

const COUNCIL_STATES = { paused: "Paused", done: "Finished", cancelled: "Cancelled" };
const JOB_STATES = { waiting: "Waiting", done: "Done", "partly done": "Partly done", cancelled: "Cancelled", failed: "Failed" };

const isOpen = ({ state }) => ["running", "paused", "waiting"].includes(state);
const progress = ({ state, step, steps }) => JOB_STATES[state] ?? `Step ${Math.min(step + 1, steps)} of ${steps}`;
export const steering = ({ id }, how) => ({ do: "steer_council", council: id, how });

export class Work {
  #workspace = { jobs: [] };
  #speaker;

  /** `onAct` sends an action, `onMove` goes to a thread, and `onSound` has a council read aloud here or not. */
  constructor({ onAct, onMove, onSound }) {
    Object.assign(this, { onAct, onMove, onSound });
  }

  /** The council of this thread, while it goes on. */
  get council() {
    return this.#workspace.council?.state === "running" ? this.#workspace.council : null;
  }

  show(workspace) {
    this.#workspace = workspace;
    const jobs = workspace.jobs.toSorted((one, other) => isOpen(other) - isOpen(one) || other.number - one.number);
    byId("job-list").hidden = !jobs.length;
    refill(byId("jobs"), jobs.map((job) => this.#jobItem(job)));
    this.#drawBar();
  }

  setSpeaker(seat) {
    if (seat === this.#speaker) return;
    this.#speaker = seat;
    this.#drawBar();
  }

  #drawBar() {
    const { council, jobs, here } = this.#workspace;
    const job = jobs.find(({ id }) => id === here);
    byId("work").hidden = !council && !job;
    byId("work").setAttribute("aria-label", council ? "Council" : "Job");
    refill(byId("work"), council ? this.#councilBar(council) : job ? this.#jobBar(job) : []);
  }

  #councilBar(council) {
    const { id, seats, state, round, rounds, is_aloud } = council;
    const seat = (key) => el("li", { "aria-current": key === this.#speaker, title: nameOf(key) }, markOf(key), el("span", { class: "unseen" }, nameOf(key)));
    const speaking = this.#speaker && `${nameOf(this.#speaker)} is speaking`;
    const status = [COUNCIL_STATES[state], speaking, isOpen(council) && `Round ${round} of ${rounds}`].filter(Boolean).join(" · ");
    const steer = state === "running" ? "Pause" : "Resume";
    const sound = { class: "round", "data-key": `sound-${id}`, "aria-label": "Read aloud", title: "Read aloud", "aria-pressed": is_aloud };
    const actions = [
      el("button", { ...sound, onclick: () => this.onSound(id, !is_aloud) }, icon("sound")),
      this.#button(steer, steering(council, steer.toLowerCase()), { "data-key": "steer" }),
      this.#button("Cancel", steering(council, "cancel")),
    ];
    return [
      el("ul", { class: "seats" }, seats.map(seat)),
      lines(status, "What each seat says here is shared with the others."),
      isOpen(council) && el("div", { class: "actions" }, actions),
    ];
  }

  #jobBar(job) {
    const actions = [
      job.state === "waiting" && this.#review(job),
      isOpen(job) && this.#button("Cancel", { do: "cancel_job", job: job.id }),
      ["done", "partly done"].includes(job.state) && this.#button("Result", { do: "read_job", job: job.id }),
    ];
    return [markOf(job.seat), lines(`Job ${job.number} · ${job.state === "waiting" ? "Needs your yes" : progress(job)}`, job.not_done.join(" ") || job.task), el("div", { class: "actions" }, actions)];
  }

  #jobItem(job) {
    const { id, number, task, seat, state } = job;
    const thread = { "data-key": id, title: task, onclick: () => this.onMove(id) };
    return el(
      "li",
      { "data-state": state },
      el("button", thread, lines(task, `Job ${number} · ${nameOf(seat)} · ${progress(job)}`)),
      state === "waiting" && this.#review(job),
      isOpen(job) && this.#button(icon("close"), { do: "cancel_job", job: id }, { class: "round", "aria-label": `Cancel job ${number}` }),
    );
  }

  #review({ id, number }) {
    return this.#button("Review", { do: "review_job", job: id }, { class: "primary", "aria-label": `Review job ${number}` });
  }

  /** The action is in its markup, so that `refill` never keeps a button that acts on something else. */
  #button(label, action, attributes = {}) {
    const onclick = () => this.onAct(action, attributes["aria-label"] ?? label);
    const key = Object.values(action).join(" ");
    return el("button", { "data-key": key, "data-action": key, onclick, ...attributes }, label);
  }
}
