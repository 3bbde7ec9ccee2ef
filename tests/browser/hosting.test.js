import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { connect as connectTls } from "node:tls";
import { LAPTOP, PHONE } from "./support/browser.js";
import { freePort, nginx } from "./support/nginx.js";
import { scenes } from "./support/scene.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

/** Seconds after which nginx drops a quiet connection: a little more than between heartbeats. */
const PROXY_TIMEOUT = 11;

/** Starts the server again behind nginx, which takes the prefix off its paths if `upstream` ends in a slash. */
async function behindProxy(server, t, slash) {
  const port = await freePort();
  const address = `https://club.test:${port}/boardroom`;
  await server.kill();
  server.flags = ["--public-url", address, "--trusted-proxy", "127.0.0.1"];
  await server.start();
  const certificate = await nginx(t, { port, upstream: server.url + slash, timeout: PROXY_TIMEOUT });
  return { address, port, certificate };
}

/** Opens a WebSocket on a connection, says nothing, and waits until the other end gives it up. */
async function staySilent(connection, path) {
  const request = [
    `GET ${path} HTTP/1.1`,
    "Host: 127.0.0.1",
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
  ];
  connection.write(`${request.join("\r\n")}\r\n\r\n`);
  const [answer] = await once(connection, "data");
  assert.match(String(answer), /^HTTP\/1.1 101/);
  await once(connection, "close");
}

const trusting = (device) => ({ ...device, ignoreHTTPSErrors: true });

scene("behind nginx with TLS and a prefix, a quiet room outlasts the time-out", async ({ server, visit, t }) => {
  const { address, port, certificate } = await behindProxy(server, t, "");
  const ann = await visit(address, trusting(LAPTOP));
  let sockets = 0;
  ann.page.on("websocket", () => sockets++);
  await ann.button("Start a board").click();
  const room = await ann.inRoom();
  await ann.button("Invite").click();
  const link = await ann.page.getByRole("dialog").getByRole("textbox").first().inputValue();
  assert.equal(link, `${address}/r/${room}`);
  await ann.press("Escape");
  const bob = await visit(link, trusting(PHONE));
  const terminal = new Terminal({ SSL_CERT_FILE: certificate });
  t.after(() => terminal.dispose());
  await terminal.run(`join ${link.replace("club.test", "127.0.0.1")}`);

  // Real time must pass here. Two sockets that are younger than the clients' and truly silent show
  // when it has: nginx drops one for its time-out, and the server the other for its own.
  const path = `/boardroom/api/v1/rooms/${room}/socket`;
  await Promise.all([
    staySilent(connectTls(port, "127.0.0.1", { ca: readFileSync(certificate) }), path),
    staySilent(connect(server.port, "127.0.0.1"), path),
  ]);
  await ann.click("D4");
  await bob.seesStones("D4 black");
  await terminal.sees(/Black played D4/);
  assert.equal(sockets, 1);
});

scene("a proxy may take the prefix off, and pass on a large record", async ({ server, visit, t }) => {
  const { address } = await behindProxy(server, t, "/");
  const ann = await visit(`${address}/`, trusting(LAPTOP));
  const buffer = Buffer.from(`(;SZ[9];B[cc]${`;C[${"x".repeat(10_000)}]`.repeat(200)})`);
  const [chooser] = await Promise.all([ann.page.waitForEvent("filechooser"), ann.button("Open a file").click()]);
  await chooser.setFiles({ name: "long.sgf", mimeType: "text/plain", buffer });
  await ann.inRoom();
  await ann.press("End");
  await ann.seesStones("C7 black");
  await ann.openTab(`${address}/r/gone`);
  assert.equal(
    await ann.page
      .getByRole("link")
      .last()
      .evaluate((link) => link.href),
    `${address}/`,
  );
});

scene("a proxy that the server was not told of is explained on the page", async ({ server, visit, t }) => {
  const port = await freePort();
  await nginx(t, { port, upstream: `${server.url}/`, timeout: PROXY_TIMEOUT });
  const ann = await visit(`https://club.test:${port}/boardroom/`, trusting(LAPTOP));
  await ann.page.getByText("start it with --public-url").waitFor();
});

scene(
  "the page asks once for the key to make rooms, and the terminal names its flag",
  async ({ server, visit, t }) => {
    const ann = await visit("/", PHONE);
    await ann.button("Start a board").click();
    await ann.sees("This server asks for a key");
    await ann.isAccessible();
    await ann.press("n o Enter");
    await ann.sees("That is not this server's key.");
    await ann.page.getByLabel("Key", { exact: true }).fill("sesame");
    await ann.press("Enter");
    await ann.inRoom();
    await ann.page.goBack();
    await ann.button("Start a board").click();
    const guest = await visit(`/r/${await ann.inRoom()}`);
    await guest.click("D4");
    await ann.seesStones("D4 black");

    const terminal = new Terminal();
    t.after(() => terminal.dispose());
    terminal.enter(`boardroom play board --server ${server.url}`);
    await terminal.sees(/--create-key/);
    await terminal.run(`play board --server ${server.url} --create-key sesame`);
  },
  { flags: ["--create-key", "sesame"] },
);

scene(
  "someone who finds a room crowded is told, and gets in when there is space",
  async ({ server, visit }) => {
    const ann = await visit(`/r/${await server.newRoom()}`);
    const bob = await visit("/");
    await bob.page.goto(ann.page.url());
    await bob.sees("takes no more");
    await ann.page.close();
    await bob.inRoom();
  },
  { flags: ["--max-room-connections", "1"] },
);
