// Joins the workspace's parts of the page: locations, councils and jobs, forms, and employees.

import { byId, differ, reporting } from "./dom.js";
import { Locations } from "./locations.js";
import { openOrder } from "./orders.js";
import { nameOf } from "./personas.js";
import { call, tab } from "./session.js";
import { openAudit, showEmployees } from "./staff.js";
import { Work } from "./work.js";

export class Workspace {
  moving = Promise.resolve(); // words typed just after a click must land where it led
  #known = {};

  constructor({ onAct, onLeave, voice }) {
    Object.assign(this, { onAct, onLeave, voice });
    const onMove = (location) => {
      onLeave();
      this.moving = this.moving.then(reporting(() => call("PUT", "location", { tab, location })));
    };
    const onSound = reporting(async (council, isAloud) => {
      if (isAloud) await voice.ready();
      await call("PUT", `councils/${council}/sound`, { tab, is_aloud: isAloud });
      if (!isAloud) voice.stop();
    });
    this.locations = new Locations(onMove);
    this.work = new Work({ onAct, onMove, onSound });
    for (const button of document.querySelectorAll("[data-order]")) {
      button.onclick = reporting(() => openOrder(button.dataset.order, this.#known, onAct));
    }
    byId("audit").onclick = reporting(() => openAudit(this.#known));
  }

  /** Either may be missing, if it has not changed. */
  show(workspace, overview) {
    const hasNewNames = overview && differ(overview.personas, this.#known.personas);
    Object.assign(this.#known, overview, workspace);
    byId("text").placeholder = this.isInCouncil ? "Say it to the council" : `Ask ${nameOf(this.#known.floor)}`;
    if (!workspace && !hasNewNames) return;
    this.locations.show(this.#known);
    this.work.show(this.#known);
    showEmployees(() => this.#known, this.onAct, this.onLeave);
    this.voice.holdOpen(Boolean(this.work.council?.is_aloud));
  }

  get isInCouncil() {
    return Boolean(this.#known.council);
  }
}
