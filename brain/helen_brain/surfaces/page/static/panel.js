// Who has the floor, timers, rooms, commands and settings.

import { byId, capital, clockTime, differ, el, icon, lines, notify, refill, reporting } from "./dom.js";
import { hueOf, markOf, nameOf } from "./personas.js";
import { call, request, signOut, tab } from "./session.js";

const ROOM_STATES = { idle: "Ready", deaf: "Microphone failed" };

export class Panel {
  #overview = {};
  #workspace = { seats: [] };
  #clockAhead = 0; // of the brain, in ms

  /** `onAct` sends an action, `onAddress` begins a request to a persona, `onExample` offers one to edit, and
   * `onProposal` brings a question of Helen's into view. */
  constructor({ onAct, onAddress, onExample, onProposal }) {
    Object.assign(this, { onAct, onAddress, onExample, onProposal });
    byId("open-panel").onclick = () => this.setOpen(true);
    byId("close-panel").onclick = () => this.setOpen(false);
    document.addEventListener("pointerdown", ({ target }) => target.closest("#panel, dialog") || this.setOpen(false));
    matchMedia("(max-width: 56rem)").onchange = () => this.setOpen(false);
    byId("backend").onchange = reporting(({ target }) => this.#useBackend(target));
    byId("export").onclick = reporting(exportHistory);
    byId("sign-out").onclick = reporting(signOut);
    byId("erase").onclick = () => byId("confirm-erase").showModal();
    byId("confirm-erase").onsubmit = reporting(({ submitter }) => submitter.value === "delete" && eraseHistory());
    setInterval(() => this.#tick(), 250);
  }

  get isOpen() {
    return byId("panel").classList.contains("open");
  }

  setOpen(isOpen) {
    if (isOpen === this.isOpen) return;
    byId("panel").classList.toggle("open", isOpen);
    byId("open-panel").setAttribute("aria-expanded", isOpen);
    document.querySelector("#app > main").inert = isOpen;
    byId(isOpen ? "close-panel" : "open-panel").focus();
  }

  setClock(now) {
    this.#clockAhead = Date.parse(now) - Date.now();
  }

  showMenu(rows) {
    const item = ({ key, phrasings: [words], tier, cost }) => {
      const onclick = () => this.onAct({ do: "run_command", command: key }, capital(words));
      return el("li", {}, el("button", { title: cost, "data-key": key, onclick }, lines(words), tier === "change" && el("small", {}, "asks first")));
    };
    refill(byId("menu"), rows.map(item));
  }

  /** Its commands hold example names, so they go into the message box and are not sent. */
  showWorkspace(workspace) {
    const before = this.#workspace;
    this.#workspace = workspace;
    const item = (words, title) => el("li", {}, el("button", { title, "data-key": words, onclick: () => this.onExample(words) }, words));
    if (differ(before.menu, workspace.menu)) {
      refill(byId("examples"), workspace.menu.flatMap(({ phrasings, cost }) => phrasings.map((words) => item(capital(words), cost))));
    }
    if (differ(before.seats, workspace.seats)) this.#showPersonas(this.#overview);
  }

  show(overview) {
    const before = this.#overview;
    const changed = (...keys) => keys.some((key) => differ(before[key], overview[key]));
    this.#overview = overview;
    if (changed("floor", "personas")) this.#showPersonas(overview);
    if (changed("timers")) this.#showTimers(overview.timers);
    if (changed("rooms", "house")) showRooms(overview);
    if (changed("backend", "backends")) showBackends(overview);
    const days = overview.keep_history_days;
    byId("retention").textContent = days ? `Kept for ${days} day${days > 1 ? "s" : ""}.` : "Kept until you delete it.";
  }

  #showPersonas({ floor, personas }) {
    byId("floor-name").textContent = nameOf(floor);
    byId("floor-domain").textContent = personas[floor].domain;
    byId("floor-mark").textContent = [...nameOf(floor)][0];
    byId("floor-mark").style.setProperty("--hue", hueOf(floor));
    const item = ([key, { name, domain }]) => {
      const model = this.#workspace.seats.find((seat) => seat.id === key)?.backend;
      const button = { "data-key": key, "aria-current": key === floor, onclick: () => this.onAddress(name) };
      return el("li", {}, el("button", button, markOf(key), lines(name, domain), model && el("small", {}, model)));
    };
    refill(byId("personas"), Object.entries(personas).map(item));
  }

  #showTimers(timers) {
    const ringing = timers.filter((timer) => timer.is_ringing);
    refill(byId("timers"), timers.filter((timer) => !timer.is_ringing).map(timerItem));
    refill(byId("ringing"), ringing.map(timerItem));
    document.title = ringing.length ? `${capital(ringing[0].title)} · Helen` : "Helen";
    this.#tick();
  }

  #tick() {
    for (const time of byId("timers").querySelectorAll("time[data-counts]")) {
      const text = countdown((Date.parse(time.dateTime) - Date.now() - this.#clockAhead) / 1000);
      if (time.textContent !== text) time.textContent = text;
    }
  }

  async #useBackend(select) {
    try {
      const { name, asks } = await call("PUT", `backend?tab=${tab}`, { name: select.value });
      if (!asks) return notify(`Answers now come from ${name}.`);
      select.value = this.#overview.backend;
      this.onProposal();
    } catch (error) {
      select.value = this.#overview.backend;
      throw error;
    }
  }
}

function countdown(seconds) {
  const left = Math.max(Math.ceil(seconds), 0);
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(left % 60)}`;
}

function timerItem({ id, kind, title, room, due, seconds, paused_left, is_ringing }) {
  const onclick = reporting(async () => notify((await call("DELETE", `timers/${id}?tab=${tab}`)).written));
  if (is_ringing) {
    const stop = el("button", { class: "primary", "aria-label": `Stop the ${title}`, "data-key": id, onclick }, "Stop");
    return el("li", {}, lines(`${title} is ringing`, room), stop);
  }
  const date = new Date(due);
  const [time, note] =
    paused_left !== null ? [el("time", {}, countdown(paused_left)), "paused"]
    : kind === "watch" ? ["", `until ${date.toLocaleDateString([], { dateStyle: "medium" })}`]
    : seconds ? [el("time", { datetime: due, "data-counts": "" }), ""]
    : [el("time", { datetime: due }, clockTime(date)), date.toLocaleDateString([], { dateStyle: "medium" })];
  const cancel = el("button", { class: "round", "aria-label": `Cancel the ${title}`, "data-key": id, onclick }, icon("close"));
  return el("li", { title }, lines(title, [note, room].filter(Boolean).join(" · ")), time, cancel);
}

function showRooms({ rooms, house }) {
  const item = ({ name, state, is_quiet }) => {
    const label = is_quiet && state === "idle" ? "Quiet hours" : (ROOM_STATES[state] ?? capital(state));
    return el("li", { "data-state": state }, lines(name), el("small", {}, label));
  };
  refill(byId("rooms"), [...rooms.map(item), house && item({ name: "Home Assistant", state: house })]);
}

function showBackends({ backend, backends }) {
  const option = ({ name, model }) => new Option(`${name} · ${model}`, name, false, name === backend);
  byId("backend").replaceChildren(...backends.map(option));
}

async function exportHistory() {
  const href = URL.createObjectURL(await (await request("GET", "export")).blob());
  el("a", { href, download: `helen-history-${new Date().toISOString().slice(0, 10)}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function eraseHistory() {
  const { deleted } = await call("DELETE", `turns?tab=${tab}`);
  byId("read-out").textContent = "";
  notify(`Deleted ${deleted.toLocaleString()} turn${deleted === 1 ? "" : "s"}.`);
}
