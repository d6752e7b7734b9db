// Forms for the workspace's orders.

import { choices, field, menu, openDialog, textBox } from "./dialog.js";
import { el } from "./dom.js";
import { nameOf } from "./personas.js";

const ONE_WORD = { pattern: "[A-Za-z][A-Za-z0-9]+", title: "One word of 2 to 20 letters or digits" };
const SOME_WORDS = { pattern: ".*[\\p{L}\\p{N}].*", title: "At least one letter or digit" };
const ROUNDS = ["1", "2", "3", "4", "5", "6"];

const seatsOf = ({ seats }) => seats.map(({ id }) => [id, nameOf(id)]);
const note = (text) => el("p", { class: "note" }, text);
export const modelsOf = ({ backends }) => [["", "Default"], ...backends.map(({ name }) => [name, name])];

/** Each takes what the page knows of the workspace, and gives a title, fields, a button's label and the action. */
const ORDERS = {
  location: () => ({
    title: "New channel or thread",
    fields: [
      field("Name", textBox("name", 60, SOME_WORDS)),
      choices("Kind", "radio", "kind", [["channel", "Channel"], ["thread", "Thread in this channel"]], ["channel"]),
    ],
    submit: "Start",
    action: (form) => ({ do: "start_location", kind: form.get("kind"), name: form.get("name") }),
  }),
  council: (known) => ({
    title: "Open a council",
    fields: [
      field("Topic", textBox("topic", 300, SOME_WORDS)),
      choices("Seats", "checkbox", "seats", seatsOf(known)),
      field("Rounds", menu("rounds", ROUNDS.map((count) => [count, count]), "2")),
      note("Each seat sees only its own notes. What it says in the council is shared with the others."),
    ],
    submit: "Open",
    action(form) {
      const seats = form.getAll("seats");
      if (seats.length < 2) throw new Error("Choose at least two seats.");
      return { do: "open_council", seats, topic: form.get("topic"), rounds: Number(form.get("rounds")) };
    },
  }),
  job: (known) => ({
    title: "Delegate a job",
    fields: [
      field("Task", textBox("task", 600, { ...SOME_WORDS, placeholder: "Go through the notes and list what has no backup" })),
      field("Seat", menu("seat", seatsOf(known), known.floor)),
      note("It works in a thread of its own. A change waits for your yes."),
    ],
    submit: "Delegate",
    action: (form) => ({ do: "delegate", seat: form.get("seat"), task: form.get("task") }),
  }),
  seat: (known) => ({
    title: "Add a seat",
    fields: [
      field("Name", textBox("name", 20, ONE_WORD)),
      field("Persona", menu("persona", seatsOf(known), known.floor)),
      note("It has that persona's manner and notes, and a history of its own."),
    ],
    submit: "Add",
    action: (form) => ({ do: "add_seat", name: form.get("name"), like: form.get("persona") }),
  }),
  model: (known) => ({
    title: "Swap a seat's model",
    fields: [
      field("Seat", menu("seat", seatsOf(known), known.floor)),
      field("Model", menu("model", modelsOf(known))),
      note("The seat keeps its history."),
    ],
    submit: "Swap",
    action: (form) => ({ do: "swap_model", seat: form.get("seat"), backend: form.get("model") || null }),
  }),
};

export function openOrder(kind, known, onAct) {
  const { title, fields, submit, action } = ORDERS[kind](known);
  const onSubmit = (form) => {
    const chosen = action(form);
    dialog.close(); // first, since it hands the focus back
    onAct(chosen, title);
  };
  const dialog = openDialog(title, fields, { submit, onSubmit });
}
