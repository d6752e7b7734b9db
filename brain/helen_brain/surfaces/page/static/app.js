// Signs in, and joins the parts of the page to the brain's live feed.

import { Conversation } from "./conversation.js";
import { byId, notify, reporting } from "./dom.js";
import { Outbox } from "./outbox.js";
import { Panel } from "./panel.js";
import { setCast } from "./personas.js";
import { call, connect, signIn } from "./session.js";
import { Voice } from "./voice.js";
import { steering } from "./work.js";
import { Workspace } from "./workspace.js";

const LONGEST_TEXT = 4000;
const SEARCH_PAUSE_MS = 120;
const PHASES = {
  listening: "Listening. Press again when you've finished.",
  waiting: "One moment…",
  replying: "Speak or press the microphone to cut in.",
  "follow-up": "Still listening, if there's more.",
};

function start() {
  const [text, search, talk] = ["text", "search", "talk"].map(byId);
  const outbox = new Outbox((refused) => setText([text.value, refused].filter(Boolean).join("\n")));
  const say = (words) => send({ text: words });
  const act = (action, label) => send({ action }, label);
  const conversation = new Conversation((answers, verdict) => send({ answers, verdict, text: verdict ? "Yes" : "No" }));
  const panel = new Panel({ onAct: act, onAddress: (name) => offer(`${name}, ${text.value}`), onExample: offer, onProposal: showConversation });
  const voice = new Voice({ onPhase: showPhase, onLevel: (level) => talk.style.setProperty("--level", level) });
  const workspace = new Workspace({ onAct: act, onLeave: showConversation, voice });
  const runSearch = reporting(() => conversation.search(search.value.trim()));

  async function send(body, label) {
    showConversation();
    voice.attach();
    await workspace.moving;
    await outbox.add(body, label);
    // Only now, since cutting a proposal short would void the yes that answers it. In a council the brain decides
    // who falls silent: a pause lets the speaker finish.
    if (!workspace.isInCouncil || !voice.isAnnouncing) voice.stop();
  }

  function showConversation() {
    panel.setOpen(false);
    endSearch();
    conversation.showEnd();
  }

  function offer(words) {
    panel.setOpen(false);
    setText(words);
    text.focus();
  }

  function setText(value) {
    text.value = value;
    text.oninput();
  }

  function endSearch() {
    if (!search.value) return;
    search.value = "";
    runSearch();
  }

  function showPhase(phase) {
    talk.dataset.phase = phase;
    talk.setAttribute("aria-pressed", phase === "listening");
    byId("voice-status").textContent = PHASES[phase] ?? "";
    byId("stop").hidden = phase === "idle" && !conversation.active && !workspace.work.council;
  }

  const stop = reporting(async () => {
    byId("ringing").querySelector("button")?.click();
    const { council } = workspace.work;
    if (council && voice.phase !== "listening") await act(steering(council, "stop"), "Stop"); // or the next seat would begin
    if (voice.phase !== "idle") voice.hush();
    else if (conversation.active) await call("POST", `turns/${encodeURIComponent(conversation.active.turn)}/cancel`);
  });

  const receive = reporting(async ({ overview, workspace: seen, history, turns, menu, now }) => {
    if (now) panel.setClock(now);
    if (menu) panel.showMenu(menu);
    if (overview) {
      setCast(overview.personas);
      panel.show(overview);
      if (overview.timers.some((timer) => timer.is_ringing)) voice.offerSpeaker();
      conversation.setProposals(overview.proposals);
    }
    if (seen) panel.showWorkspace(seen);
    workspace.show(seen, overview);
    outbox.settle(turns ?? history?.turns ?? []);
    if (turns) {
      conversation.update(turns);
      workspace.locations.note(turns);
    }
    if (history) {
      byId("offline").hidden = true;
      outbox.flush();
      await conversation.restart(history);
    }
    workspace.work.setSpeaker(conversation.speaker);
    showPhase(voice.phase);
  });

  text.oninput = () => {
    sessionStorage.draft = text.value;
    text.style.height = "auto";
    text.style.height = `${text.scrollHeight}px`;
  };
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    byId("composer").requestSubmit();
  };
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    const words = text.value.trim();
    const length = [...words].length;
    if (length > LONGEST_TEXT) return notify(`That has ${length} characters, and the limit is ${LONGEST_TEXT}. Shorten it.`);
    setText("");
    if (words) say(words);
  };
  talk.onclick = reporting(() => {
    endSearch();
    conversation.showEnd();
    return voice.press();
  });
  byId("stop").onclick = stop;
  let typing;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(runSearch, SEARCH_PAUSE_MS);
  };
  for (const button of document.querySelectorAll("[data-say]")) button.onclick = () => say(button.textContent);
  document.onkeydown = (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") {
      if (panel.isOpen) panel.setOpen(false);
      else if (search.value || event.target === search) endSearch();
      else stop();
    } else if (event.altKey && event.code === "KeyM" && !event.repeat) {
      event.preventDefault();
      talk.click();
    } else if (event.key === "/" && !event.target.matches("input, textarea, select")) {
      event.preventDefault();
      search.focus();
    }
  };

  byId("app").hidden = false;
  setText(sessionStorage.draft ?? "");
  if (matchMedia("(pointer: fine)").matches) text.focus();
  connect("live", { onMessage: receive, onLost: () => (byId("offline").hidden = false) });
}

addEventListener("hashchange", () => location.reload()); // a sign-in link pasted into an open page
await signIn().catch((error) => (byId("sign-in-fault").textContent = error.message));
if (localStorage.token) start();
else byId("signed-out").hidden = false;
if (localStorage.farewell) byId("sign-in-fault").textContent ||= `You signed out. ${localStorage.farewell}`;
localStorage.removeItem("farewell");
