// Games in which one side is a browser, and the other the test itself.
import assert from "node:assert/strict";

/** A game of Go on 9x9 whose host, with White, is played through the API. */
export async function goAgainstApi(server, visit, device, options = {}) {
  const { id: room } = await server.api("rooms", { game: "go", width: 9, seat: "white", ...options });
  const black = await visit(`/r/${room}`, device);
  await black.button("Play Black").click();
  await black.sees("Black, you");
  /** Waits until Black has made this many moves in all, counting White's, and answers. `null` passes. */
  async function reply(moves, point) {
    await black.sees(`Move ${moves}`);
    await server.command(room, { type: "play", point, after: (await server.view(room)).position.node });
    await black.sees(`Move ${moves + 1}`);
  }
  return { room, black, reply };
}

/** Fails if the room's log grows through what `act` makes a visitor do. */
export async function changesNothing(server, room, visitor, act) {
  const { seq } = await server.api(`rooms/${room}`);
  await act();
  // Longer than a key is held back, and than a comment waits to be saved.
  await visitor.page.waitForTimeout(900);
  assert.equal((await server.api(`rooms/${room}`)).seq, seq);
}
