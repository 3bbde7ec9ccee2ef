// Sends the page's commands to its club, and knows the club's people.

import { showDialog } from "../lib/dialogs.js";
import { html, onSubmit, showMessage } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { roomLink } from "../net/api.js";
import { idInClub } from "../session/calls.js";

/** @import { ClubMember, ClubView, MemberId, Order } from "../../protocol.js" */
/** @import { ClubSession } from "../session/session.js" */

export class Sender {
  /** @type {Map<number, () => void>} What to do once the command with this number has applied. */
  #onApplied = new Map();
  /** @type {WeakMap<Order, (reason: string) => void>} */
  #onRefused = new WeakMap();
  /** @type {{ view?: ClubView, byId: Map<MemberId, ClubMember> }} */
  #known = { byId: new Map() };

  /** @param {ClubSession} session It has a view. */
  constructor(session) {
    this.session = session;
    session.on("answered", (n, isApplied) => {
      if (isApplied) this.#onApplied.get(n)?.();
      this.#onApplied.delete(n);
    });
    session.on("refused", (reason, command) => {
      const tell = (command && this.#onRefused.get(command)) ?? toast;
      tell(reason);
    });
  }

  get view() {
    return /** @type {ClubView} */ (this.session.view);
  }

  /**
   * A refusal is shown as a passing message.
   * @param {Order} command
   */
  send(command) {
    this.session.send(command);
  }

  /**
   * Gives the reason if it is refused, and otherwise nothing.
   * @param {Order} command
   * @returns {Promise<string>}
   */
  attempt(command) {
    return new Promise((resolve) => {
      this.#onRefused.set(command, resolve);
      this.#onApplied.set(this.session.send(command), () => resolve(""));
    });
  }

  /**
   * A dialog whose button sends commands, one after another. It stays open if one is refused, and says why.
   * @param {string} title
   * @param {(Node | string)[]} content
   * @param {string} label
   * @param {() => Order[]} commands
   */
  form(title, content, label, commands) {
    const trouble = html("p", { class: "note", role: "alert", hidden: true });
    const button = html("button", { class: "button primary" }, label);
    const form = html("form", {}, ...content, trouble, html("div", { class: "dialog-buttons" }, button));
    // The browser can only point at a wrong value that is in sight.
    const unfold = (/** @type {Event} */ { target }) => {
      if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
    };
    form.addEventListener("invalid", unfold, { capture: true });
    const dialog = showDialog(title, form);
    dialog.classList.add("from-top");
    onSubmit(form, async () => {
      if (button.disabled) return;
      button.disabled = true;
      let refusal = "";
      for (const command of commands()) refusal ||= await this.attempt(command);
      button.disabled = false;
      if (!refusal) dialog.close();
      else if (dialog.open) showMessage(trouble, refusal);
      else toast(refusal);
      trouble.scrollIntoView({ block: "nearest" });
    });
    return dialog;
  }

  /**
   * It may be a former member.
   * @param {MemberId} id
   */
  member(id) {
    const { members, former_members } = this.view;
    const { view: known } = this.#known;
    if (known?.members !== members || known.former_members !== former_members) {
      const byId = new Map([...members, ...former_members].map((member) => [member.id, member]));
      this.#known = { view: this.view, byId };
    }
    return this.#known.byId.get(id);
  }

  /** @param {MemberId} id */
  nameOf(id) {
    return this.member(id)?.name ?? "";
  }

  /** The ids of the members who are connected. */
  get present() {
    return new Set(this.view.people.players.map(({ id }) => id));
  }

  /** Then the link has the wall again, in place of last week's results. */
  get isBetweenMeetings() {
    const { meeting_ends } = this.view.club;
    return meeting_ends !== null && meeting_ends < this.session.now;
  }

  /** @param {string} watchId Of one of the club's rooms. */
  linkTo(watchId) {
    return roomLink(idInClub(this.session, watchId));
  }
}
