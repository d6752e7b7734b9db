// The way to the brain. The token is in localStorage, which no other site or port can read.

import { notify } from "./dom.js";

const SIGNED_OUT = 4401;
const OVER_A_LIMIT = 1013;
const RECONNECT_MS = 700;
const AFTER_A_REFUSAL_MS = 5000;

export class Unreachable extends Error {
  message = "Can't reach Helen just now.";
}

/** One id for a tab across its reloads. A duplicated tab inherits the id, finds it taken, and mints its own. */
async function claimTab() {
  const hold = (id) =>
    new Promise((resolve, reject) => {
      const forever = () => new Promise(() => resolve(id));
      navigator.locks.request(id, { signal: AbortSignal.timeout(2000) }, forever).catch(reject);
    });
  const fresh = () => crypto.randomUUID().slice(0, 13);
  sessionStorage.tab = await hold(sessionStorage.tab ?? fresh()).catch(() => {
    sessionStorage.clear();
    return hold(fresh());
  });
  return sessionStorage.tab;
}

export const tab = await claimTab();

export async function request(method, path, body, token = localStorage.token) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Unreachable();
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export const call = async (...args) => (await request(...args)).json();

/** Trade the link's key, if there is one, for this browser's own token. Opening a link always uses it up. */
export async function signIn() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", "/");
  const isSignedIn = localStorage.token && (await call("GET", "rooms").catch(() => false));
  if (isSignedIn) return call("DELETE", "links", undefined, key).catch(() => {});
  localStorage.token = (await call("POST", "session", undefined, key)).token;
}

let signingOut = Promise.resolve(); // its sockets may be closed before its answer has come

export const signOut = () => (signingOut = call("DELETE", "session").then(({ written }) => (localStorage.farewell = written)));

/** Keep a WebSocket open. Returns the function that sends on it, which drops what cannot be sent. */
export function connect(path, { onMessage, onLost }) {
  let socket;
  function open() {
    const token = localStorage.token ?? "";
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${path}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ token, tab }));
    socket.onmessage = ({ data }) => onMessage(typeof data === "string" ? JSON.parse(data) : data);
    socket.onclose = ({ code, reason }) => {
      if (code === SIGNED_OUT) {
        if (localStorage.token === token) localStorage.removeItem("token");
        sessionStorage.clear();
        return Promise.allSettled([signingOut]).then(() => location.reload());
      }
      if (code === OVER_A_LIMIT) notify(reason);
      onLost();
      setTimeout(open, code === OVER_A_LIMIT ? AFTER_A_REFUSAL_MS : RECONNECT_MS);
    };
  }
  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  };
}
