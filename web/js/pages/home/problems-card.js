// Starting a set of problems from files, or a board to write one on.

import { onClick, oneAtATime } from "../../lib/dom.js";
import { save } from "../../lib/storage.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf, request, requestJson, roomLink } from "../../net/api.js";
import { randomHex } from "../../net/identity.js";
import { filePicker, named, openSet } from "../../shell/records/problem-files.js";

export function problemsCard() {
  const choose = filePicker((files) => openSet(named(files), async ({ id }) => location.assign(roomLink(id))));
  onClick("choose-problems", choose);
  onClick("write-problem", oneAtATime(write));
}

/** A free board on which moves capture, open at its tools for setting up. */
async function write() {
  try {
    const { id } = await requestJson("rooms", { game: "board", title: text("page-my-problems") });
    await request(`rooms/${id}/commands`, { client: randomHex(8), n: 1, command: { type: "captures", on: true } });
    save(`panel.${id}`, { chosen: "edit", studies: true, tool: "tool-set-up-black" });
    location.assign(roomLink(id));
  } catch (error) {
    toast(messageOf(error));
  }
}
