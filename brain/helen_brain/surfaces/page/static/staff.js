// Employees and the audit. A household with only the default employee never sees the word.

import { choices, field, menu, openDialog } from "./dialog.js";
import { byId, capital, el, lines, refill } from "./dom.js";
import { modelsOf } from "./orders.js";
import { nameOf } from "./personas.js";
import { call, tab } from "./session.js";

export const DEFAULT_EMPLOYEE = "default";
const AUDIT_ROWS = 200;
const MODELS = { voice_model: "Model for live answers", working_model: "Model for jobs and councils" };

/** `known()` gives what the page knows of the workspace. */
export function showEmployees(known, onAct, onProposal) {
  const { employees, employee: acting } = known();
  const item = (employee) => {
    const [name, isActing] = [capital(employee.id), employee.id === acting];
    const edit = { "data-key": employee.id, onclick: () => editEmployee(employee.id, known(), onAct, onProposal) };
    const label = `${isActing ? "Stop working" : "Work"} as ${name}`;
    const onclick = () => onAct({ do: isActing ? "stop_working_as" : "work_as", employee: employee.id }, label);
    const use = { class: "primary", "data-key": `use-${employee.id}`, "aria-label": label, onclick };
    return el("li", {}, el("button", edit, lines(name, employee.may.join(", ") || "only talks")), el("button", use, isActing ? "Stop" : "Work as"));
  };
  byId("staff").hidden = !employees.length;
  refill(byId("employees"), employees.map(item));
}

function editEmployee(id, known, onAct, onProposal) {
  const employee = known.employees.find((found) => found.id === id);
  const name = capital(employee.id);
  const remove = () => {
    dialog.close();
    onAct({ do: "remove_employee", employee: id }, `Remove ${name}`);
  };
  const fields = [
    choices("Permissions", "checkbox", "may", known.permissions.map((key) => [key, capital(key)]), employee.may),
    ...Object.entries(MODELS).map(([key, label]) => field(label, menu(key, modelsOf(known), employee[key]))),
    el("p", {}, el("button", { type: "button", onclick: remove }, "Remove…")),
  ];
  const onSubmit = async (form) => {
    const models = Object.keys(MODELS).map((key) => [key, form.get(key) || null]);
    const changes = { may: form.getAll("may"), ...Object.fromEntries(models) };
    if ((await call("PUT", `employees/${employee.id}?tab=${tab}`, changes)).asks) onProposal();
  };
  const dialog = openDialog(name, fields, { submit: "Save", onSubmit });
}

export async function openAudit({ employees }) {
  const { rows } = await call("GET", `audit?limit=${AUDIT_ROWS}`);
  const hasStaff = employees.length || rows.some((row) => row.employee !== DEFAULT_EMPLOYEE);
  const columns = {
    When: (row) => new Date(row.at).toLocaleString([], { dateStyle: "short", timeStyle: "medium" }),
    What: (row) => row.what,
    Outcome: (row) => capital(row.result && row.outcome !== "done" ? `${row.outcome}. ${row.result}` : row.outcome),
    From: (row) => row.origin.split(/[:@]/)[0] === "page" ? "page" : row.origin,
    Operator: (row) => row.operator,
    ...(hasStaff && { Employee: (row) => capital(row.employee) }),
    Seat: (row) => nameOf(row.seat),
    "Voice session": (row) => row.voice_session?.slice(0, 8) ?? "–",
  };
  const head = el("tr", {}, Object.keys(columns).map((name) => el("th", { scope: "col" }, name)));
  const line = (row) => el("tr", {}, Object.values(columns).map((cell) => el("td", {}, cell(row))));
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rows.reverse().map(line)));
  const scroller = el("div", { class: "audit", tabindex: 0, role: "region", "aria-label": "Turns and actions" }, table);
  openDialog("Audit", [scroller, el("p", { class: "note" }, `The latest ${AUDIT_ROWS} at most. `, el("code", {}, "helen audit"), " has them all.")], { wide: true });
}
