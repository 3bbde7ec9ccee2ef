// Starting a set of problems from files, or a board to write one on.

import { showDialog } from "../../lib/dialogs.js";
import { html, onClick, oneAtATime } from "../../lib/dom.js";
import { save } from "../../lib/storage.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf, requestJson, roomLink, sendCommand } from "../../net/api.js";
import { filePicker, named, openSet } from "../../shell/records/problem-files.js";

export function problemsCard() {
  const choose = filePicker((files) => openSet(named(files), async ({ id }) => location.assign(roomLink(id))));
  onClick("choose-problems", choose);
  onClick("write-problem", explain);
}

function explain() {
  const steps = [
    text("page-write-step-stones"),
    text("page-write-step-lines"),
    text("page-write-step-more"),
    text("page-write-step-make"),
  ];
  const start = html("button", { type: "button", class: "button primary", autofocus: true }, text("page-write-start"));
  start.addEventListener("click", oneAtATime(write));
  showDialog(
    text("page-write-problem"),
    html("ol", { class: "steps-to-take" }, ...steps.map((step) => html("li", {}, step))),
    html("div", { class: "dialog-buttons" }, start),
  );
}

/** A free board on which moves capture, open at its tools for setting up. */
async function write() {
  try {
    const { id } = await requestJson("rooms", { game: "board", title: text("page-my-problems") });
    await sendCommand(id, { type: "captures", on: true });
    save(`panel.${id}`, { chosen: "edit", studies: true, tool: "tool-set-up-black" });
    location.assign(roomLink(id));
  } catch (error) {
    toast(messageOf(error));
  }
}
