// Clubs, and members who need no browser.

import assert from "node:assert/strict";
import { PHONE } from "./browser.js";

/** A member who uses the API. */
export class Member {
  #commands = 0;

  constructor(server, club, name) {
    Object.assign(this, { server, club, name });
  }

  static async join(server, club, name, rank) {
    const member = new Member(server, club, name);
    await member.send(club, { type: "join", name, rank });
    return member;
  }

  get secret() {
    return Buffer.from(this.name).toString("hex").padEnd(32, "m");
  }

  async api(path, body) {
    const request = { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${this.secret}` } };
    const response = await fetch(`${this.server.url}/api/v1/${path}`, { ...request, body: JSON.stringify(body) });
    assert.ok(response.ok, await response.clone().text());
    return response.json();
  }

  send(room, command) {
    return this.api(`rooms/${room}/commands`, { client: "test", n: ++this.#commands, command });
  }

  /** The id of the room that the club has called them to. */
  async room() {
    const { view } = await this.api(`clubs/${this.club}`);
    return view.me.call.watch_id && this.club + view.me.call.watch_id;
  }
}

/** Someone on the home page starts a club. Returns its id. */
export async function startClub(host, title) {
  if (title) await host.page.getByLabel("Its name").fill(title);
  await host.button("Start a club").click();
  return host.inClub();
}

export async function joinClub(visit, club, name, rank = "", device = PHONE) {
  const member = await visit(`/c/${club}`, device);
  await member.page.getByLabel("What is your name?").fill(name);
  await member.page.getByLabel("Rank, if you have one").fill(rank);
  await member.button("Join").click();
  await member.page.locator("#myself").waitFor();
  return member;
}

/** Counts clicks, and each field that is typed in or chosen from, on every page that the visitor opens from now on. */
export async function countActions(visitor) {
  const counter = { count: 0 };
  await visitor.context.exposeFunction("noteAction", () => counter.count++);
  const listen = () => {
    const isField = ({ target }) => target.matches("select, textarea, input:not([type=radio], [type=checkbox])");
    addEventListener("click", (event) => event.isTrusted && !isField(event) && window.noteAction(), true);
    const touched = new WeakSet();
    const noteField = (event) => {
      // The page's own events do not bubble.
      if (!event.bubbles || !isField(event) || touched.has(event.target)) return;
      touched.add(event.target);
      window.noteAction();
    };
    addEventListener("input", noteField, true);
  };
  await visitor.context.addInitScript(listen);
  await visitor.page.evaluate(listen);
  return counter;
}
