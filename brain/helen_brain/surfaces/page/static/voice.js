// This tab as a satellite. It holds at most one request and one reply; holding both is a cut-in, and the reply is
// paused meanwhile. The microphone is open only from a press of the button to the end of the exchange, or of
// the council that is heard here.

import { notify } from "./dom.js";
import { FRAME_MS, Microphone } from "./microphone.js";
import { connect, Unreachable } from "./session.js";
import { Speaker } from "./speaker.js";

const MOST_FALSE_CUT_INS = 3; // after which the rest of a reply yields only to the button
const ATTACH_MS = 3000;

export class Voice {
  #send;
  #speaker;
  #microphone = null;
  #isOpening = false;
  #isAttached = false;
  #isHeldOpen = false;
  #request = null; // { turn, trigger, isClosed }
  #reply = null; // { turn, isAnnouncement, falseCutIns, followUpMs }
  #incoming = null; // the turn whose audio is arriving
  #followUp = null; // the timeout that ends the window
  #unsentCut = null;

  constructor({ onPhase, onLevel }) {
    Object.assign(this, { onPhase, onLevel });
    addEventListener("pagehide", () => this.stop());
    // A reload takes away the right to play sound, and any click or key gives it back.
    if (sessionStorage.isRoom) this.#attachAtGesture();
  }

  get phase() {
    if (this.#request) return this.#request.isClosed ? "waiting" : "listening";
    if (this.#reply) return this.#microphone ? "replying" : "announcing";
    return this.#followUp || (this.#isHeldOpen && this.#microphone) ? "follow-up" : "idle";
  }

  /** Whether what plays is something that nobody has just asked for, such as a council's turn. */
  get isAnnouncing() {
    return Boolean(this.#reply?.isAnnouncement);
  }

  /** Become a room, so that timers set here ring here. A browser plays sound only after a click or a key. */
  attach() {
    sessionStorage.isRoom = true;
    this.#speaker ??= new Speaker(() => this.#settle());
    this.#send ??= connect("voice", { onMessage: (message) => this.#receive(message), onLost: () => this.#lost() });
  }

  /** For a timer that may have nowhere else to ring. A tab that may not play sound yet would ring it in silence. */
  offerSpeaker() {
    if (navigator.userActivation.hasBeenActive) this.attach();
    else this.#attachAtGesture();
  }

  #attachAtGesture() {
    for (const type of ["click", "keyup"]) addEventListener(type, () => this.attach(), { once: true });
  }

  async ready() {
    this.attach();
    const deadline = Date.now() + ATTACH_MS;
    while (!this.#isAttached && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 20));
    if (!this.#isAttached) throw new Unreachable();
  }

  /** Keep an open microphone open between the speakers of a council, so that the person can cut in. It opens none. */
  holdOpen(isHeld) {
    this.#isHeldOpen = isHeld;
    this.#settle();
  }

  /** The button: begin a request, over the reply if there is one, or say that the request is complete. */
  async press() {
    if (this.#isOpening) return;
    if (this.#request) {
      this.#request.isClosed = true;
      this.#tell("audio-stop", { turn: this.#request.turn });
      return this.#settle();
    }
    this.attach();
    this.#isOpening = true;
    try {
      this.#dropReply();
      this.#microphone ??= await Microphone.open((...frame) => this.#hear(...frame), () => this.stop());
      await this.ready();
      this.#open("wake", []);
    } finally {
      this.#isOpening = false;
      this.#settle();
    }
  }

  /** Fall silent and stop listening. */
  stop() {
    if (this.#request) {
      // The cancel goes first, so that the words heard so far set nothing off.
      this.#tell("cancel", { turn: this.#request.turn, heard_ms: 0 });
      this.#tell("audio-stop", { turn: this.#request.turn });
    }
    this.#request = null;
    this.#dropReply();
    this.#listenFor(0);
    this.#closeMicrophone();
    this.#settle();
  }

  /** Stop, and end a ringing here, which would otherwise begin again. */
  hush() {
    this.#tell("hush", {});
    this.stop();
  }

  #hear(frame, level, speechBegins) {
    this.onLevel(level);
    if (this.#request) {
      if (!this.#request.isClosed) this.#send(frame.buffer);
    } else if (speechBegins && !this.#isOpening) {
      if (!this.#reply) this.#open("follow-up", this.#microphone.preRoll);
      else if (this.#reply.falseCutIns < MOST_FALSE_CUT_INS) this.#open("speech", this.#microphone.preRoll);
      this.#settle();
    }
  }

  #open(trigger, preRoll) {
    const turn = crypto.randomUUID();
    const over = this.#reply && { over: this.#reply.turn, heard_ms: this.#speaker.heardMs };
    if (over) this.#speaker.pause();
    this.#request = { turn, trigger, isClosed: false };
    const rate = this.#microphone.context.sampleRate;
    this.#tell("run-pipeline", { turn, trigger, rate, lead_ms: preRoll.length * FRAME_MS, ...over });
    for (const frame of preRoll) this.#send(frame.buffer);
  }

  #receive(message) {
    if (message instanceof ArrayBuffer) {
      if (this.#incoming === this.#reply?.turn) this.#speaker.enqueue(message);
      return;
    }
    const { type, data } = message;
    const [isRequest, isReply] = [this.#request, this.#reply].map((held) => held && held.turn === data.turn);
    if (type === "attached") {
      this.#isAttached = true;
      if (this.#unsentCut) this.#tell("cancel", this.#unsentCut);
      this.#unsentCut = null;
    } else if (type === "transcript" && isRequest) {
      this.#request = null;
      this.#beginReply(data.turn);
    } else if (type === "not-handled" && isRequest) {
      if (this.#request.trigger === "wake") notify(data.reason.endsWith(".") ? data.reason : "I didn't catch anything.");
      if (this.#reply) this.#reply.falseCutIns++;
      this.#request = null;
      this.#speaker.resume();
    } else if (type === "audio-start") {
      this.#incoming = data.turn;
      if (data.announcement && !this.#request && !this.#reply) this.#beginReply(data.turn, true);
      else if (!isReply) this.#tell("cancel", { turn: data.turn, heard_ms: 0 });
    } else if (type === "audio-stop" && isReply) {
      this.#reply.followUpMs = data.follow_up_ms;
    } else if (type === "silence" && isReply) {
      this.#dropReply();
    } else if (type === "silence" && isRequest) {
      this.stop();
    }
    this.#settle();
  }

  #beginReply(turn, isAnnouncement = false) {
    this.#dropReply();
    this.#listenFor(0);
    this.#speaker.clear();
    this.#reply = { turn, isAnnouncement, falseCutIns: 0, followUpMs: null };
  }

  #dropReply() {
    if (!this.#reply) return;
    const cut = { turn: this.#reply.turn, heard_ms: this.#speaker.heardMs };
    this.#speaker.clear();
    this.#reply = null;
    if (this.#isAttached) this.#tell("cancel", cut);
    else this.#unsentCut = cut;
  }

  #listenFor(ms) {
    clearTimeout(this.#followUp);
    const end = () => {
      this.#followUp = null;
      this.#settle();
    };
    this.#followUp = ms && this.#microphone ? setTimeout(end, ms) : null;
  }

  #lost() {
    this.#isAttached = false;
    this.stop();
  }

  /** After any change: end a reply that has all been played, and close a microphone that is not needed. */
  #settle() {
    if (this.#reply && this.#reply.followUpMs !== null && !this.#request && this.#speaker.isDrained) {
      this.#tell("played", { turn: this.#reply.turn });
      this.#listenFor(this.#reply.followUpMs);
      this.#reply = null;
    }
    if (this.phase === "idle") this.#closeMicrophone();
    this.onPhase(this.phase);
  }

  #closeMicrophone() {
    if (this.#isOpening) return;
    this.#microphone?.close();
    this.#microphone = null;
  }

  #tell(type, data) {
    this.#send({ type, data });
  }
}
