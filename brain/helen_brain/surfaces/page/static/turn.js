// Draws one turn.

import { capital, clockTime, el, icon } from "./dom.js";
import { titleOf } from "./locations.js";
import { markOf, nameOf } from "./personas.js";
import { tab } from "./session.js";
import { DEFAULT_EMPLOYEE } from "./staff.js";

const STAGES = {
  heard: "Understood",
  acted: "Action done",
  opener: "Opener chosen",
  opener_audio: "Opener voiced",
  written: "First sentence",
  audio: "First audio",
  finished: "All written",
};
const STATUSES = { cancelled: "Stopped", failed: "Failed" };

const duration = (ms) => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);

export function placeOf({ origin, room }) {
  const [kind, name] = origin.split(/:(.*)/);
  const places = { page: name === tab ? "Here" : "Page", cli: "Command line", api: name?.split("@")[0] };
  return [places[kind], room && capital(room)].filter(Boolean).join(" · ") || (name ?? origin);
}

/** `view` has isProposed, showsTiming, showsLocation, onAnswer(verdict) and onTiming(). */
export function drawTurn(turn, view) {
  const written = el("div", { class: "written" });
  written.innerHTML = turn.html; // made safe by the brain
  const reply = el(
    "div",
    { class: "reply" },
    markOf(turn.seat),
    byline(turn, view),
    written,
    said(turn),
    turn.sources.length && el("ul", { class: "sources", "aria-label": "Sources" }, turn.sources.map(source)),
    view.isProposed && proposal(view),
    view.showsTiming && timing(turn),
  );
  const needsNoReply = turn.heard && turn.status === "done" && !turn.written; // as a post to a council
  return [
    view.showsLocation && el("p", { class: "where" }, titleOf(turn.conversation)),
    turn.heard && el("div", { class: "asked" }, el("p", { class: "heard" }, turn.heard), meta(turn)),
    !needsNoReply && reply,
  ];
}

function meta(turn) {
  if (turn.is_post) return el("p", { class: "meta" }, clockTime(new Date(turn.at)));
  const how = turn.voice_session && [icon("mic"), el("span", { class: "unseen" }, "Spoken,")];
  return el("p", { class: "meta" }, how, `${placeOf(turn)} · ${clockTime(new Date(turn.at))}`);
}

function byline(turn, view) {
  const first = turn.timings.audio ?? turn.timings.written ?? turn.timings.finished;
  const toggle = { "data-key": "timing", "aria-expanded": view.showsTiming, title: "Timing by stage", onclick: view.onTiming };
  const isSpoken = turn.is_all_spoken && turn.heard_ms === null && turn.status === "done";
  return el(
    "div",
    { class: "byline" },
    el("b", {}, nameOf(turn.seat)),
    turn.employee !== DEFAULT_EMPLOYEE && el("span", {}, `as ${capital(turn.employee)}`),
    !turn.heard && meta(turn),
    STATUSES[turn.status] && el("span", { class: `status-${turn.status}` }, STATUSES[turn.status]),
    (turn.is_playing || isSpoken) && el("span", {}, icon("sound"), turn.is_playing ? "Speaking" : "Spoken"),
    turn.heard && first !== undefined && el("button", toggle, duration(first)),
  );
}

/** What was said aloud, where that is not simply the written answer. */
function said(turn) {
  const isCut = turn.heard_ms !== null;
  if (!turn.voice_session || (!isCut && (turn.is_all_spoken || !turn.spoken))) return null;
  const cut = turn.spoken ? ` — cut off after ${duration(turn.heard_ms)}` : "Cut off before the first word";
  const label = el("span", { class: "unseen" }, "Said aloud: ");
  const words = turn.spoken && el("q", {}, turn.spoken);
  return el("p", { class: "said" }, icon("sound"), label, words, isCut && el("span", { class: "cut" }, cut));
}

const source = (name) => el("li", { class: "source" }, icon("note"), name);

function proposal({ onAnswer }) {
  return el(
    "div",
    { class: "proposal actions", role: "group", "aria-label": "Answer this proposal" },
    el("button", { class: "primary", "data-key": "yes", onclick: () => onAnswer(true) }, "Yes"),
    el("button", { "data-key": "no", onclick: () => onAnswer(false) }, "No"),
  );
}

function timing(turn) {
  const stages = Object.entries(turn.timings).sort((one, other) => one[1] - other[1]);
  const total = stages.at(-1)[1] || 1;
  const rows = stages.flatMap(([stage, ms], index) => [
    el("span", {}, STAGES[stage] ?? capital(stage)),
    el("span", { class: "bar", "--from": (stages[index - 1]?.[1] ?? 0) / total, "--to": ms / total }),
    el("span", { class: "figure" }, duration(ms)),
  ]);
  const author = turn.backend || `code (${turn.branch})`;
  return el("div", { class: "timing" }, rows, el("p", {}, `From the end of the request. Answered by ${author}.`));
}
