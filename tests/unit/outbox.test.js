import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../../web/js/net/outbox.js";
import { resetLocalStorage } from "./support/storage.js";

beforeEach(resetLocalStorage);

const say = (text) => ({ type: "say", text });

/** Stands in for the server. `refusalOf` may give a refusal for a request. Returns the requests. */
function answerRequests(t, refusalOf = () => undefined) {
  const requests = [];
  t.mock.method(globalThis, "fetch", async (url, { body }) => {
    const request = JSON.parse(body);
    assert.match(String(url), /api\/v1\/rooms\/room\/commands$/);
    requests.push(request);
    const refusal = refusalOf(request);
    return Response.json(refusal ?? {}, { status: refusal ? 400 : 200 });
  });
  return requests;
}

test("commands are numbered from 1, and each is settled once", () => {
  const outbox = new Outbox("room");
  assert.deepEqual([outbox.add(say("a")).n, outbox.add(say("b")).n], [1, 2]);
  assert.deepEqual(outbox.settle(1), say("a"));
  assert.equal(outbox.settle(1), undefined);
  assert.deepEqual(outbox.waiting, [{ n: 2, command: say("b") }]);
  outbox.settle(2);
  assert.deepEqual(Object.keys(localStorage), []);
  assert.equal(outbox.add(say("c")).n, 3);
});

test("the next page delivers what was unanswered, under the old client and numbers", async (t) => {
  const closed = new Outbox("room");
  for (const text of ["a", "b", "c"]) closed.add(say(text));
  closed.settle(1);
  new Outbox("other").add(say("elsewhere"));

  const requests = answerRequests(t);
  const next = new Outbox("room");
  await next.deliverLeftovers(assert.fail);
  await new Outbox("room").deliverLeftovers(assert.fail);
  assert.notEqual(next.client, closed.client);
  assert.deepEqual(requests, [
    { client: closed.client, n: 2, command: say("b") },
    { client: closed.client, n: 3, command: say("c") },
  ]);
});

test("a refused leftover is reported, and the rest still go", async (t) => {
  const closed = new Outbox("room");
  closed.add(say("a"));
  closed.add(say("b"));
  const requests = answerRequests(t, ({ n }) => (n === 1 ? { code: "forbidden", message: "No." } : undefined));
  const reasons = [];
  await new Outbox("room").deliverLeftovers((reason) => reasons.push(reason));
  assert.deepEqual([reasons, requests.length, Object.keys(localStorage)], [["No."], 2, []]);
});

test("leftovers outlast a server that is unavailable, in their order", async (t) => {
  const closed = new Outbox("room");
  closed.add(say("a"));
  closed.add(say("b"));
  let refusal = { code: "unavailable", message: "Later." };
  const requests = answerRequests(t, () => refusal);
  const next = new Outbox("room");
  await assert.rejects(next.deliverLeftovers(assert.fail), /Later/);
  refusal = undefined;
  await next.deliverLeftovers(assert.fail);
  assert.deepEqual(
    requests.map(({ n }) => n),
    [1, 1, 2],
  );
});

test("what a page that is still open adds during a delivery stays stored", async (t) => {
  const open = new Outbox("room");
  open.add(say("a"));
  answerRequests(t, () => {
    open.add(say("b"));
  });
  await new Outbox("room").deliverLeftovers(assert.fail);
  const stored = JSON.parse(localStorage.getItem(`boardroom.outbox.room.${open.client}`));
  assert.deepEqual(stored, [{ n: 2, command: say("b") }]);
});

test("discarding forgets every page's commands for that room, and no other's", () => {
  new Outbox("room").add(say("a"));
  const other = new Outbox("other");
  other.add(say("b"));
  new Outbox("room").discard();
  assert.deepEqual(Object.keys(localStorage), [`boardroom.outbox.other.${other.client}`]);
});
