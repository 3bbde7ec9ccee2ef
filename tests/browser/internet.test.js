// A friend in another city. Every service here is the test's own, on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { authority } from "./support/authority.js";
import { LAPTOP, PHONE } from "./support/browser.js";
import { freePort } from "./support/nginx.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";
import { TunnelService } from "./support/tunnel-service.js";

const scene = scenes();

const trusting = (device) => ({ ...device, ignoreHTTPSErrors: true });
const hasEnded = (id) => eventually(() => assert.throws(() => process.kill(id, 0)));

scene("the owner shares a game from Invite, and a friend plays it through ssh", async ({ server, visit, t }) => {
  const service = await TunnelService.start(t);
  await server.restart([], { PATH: service.programs });
  const ann = await visit(server.url + server.ownerPath());
  await ann.button("All rooms on this server").waitFor();
  assert.equal(ann.page.url(), `${server.url}/`);
  await ann.button("Start a board").click();
  const room = await ann.inRoom();
  await ann.button("Invite").click();
  await ann.sees("works only on this computer");

  const share = ann.page.getByRole("switch", { name: "Share on the internet" });
  await ann.isAccessible();
  const place = await share.boundingBox();
  await share.click();
  await ann.sees("will go through localhost.run");
  await ann.button("Cancel").click();
  await eventually(async () => assert.ok(!(await share.isChecked())));
  assert.throws(() => service.sshProcess());
  await share.click();
  await ann.button("Share").click();
  await ann.sees("Getting a link");
  assert.ok(await ann.button("Copy").isDisabled());
  const address = await service.announce();
  assert.equal(await ann.link(/^https/), `${address}/r/${room}`);
  await ann.page.getByRole("img", { name: "QR code" }).waitFor();
  assert.deepEqual(await share.boundingBox(), place);
  assert.match(server.printed, new RegExp(`On the internet +${address}\n\n.*█`));
  await ann.isAccessible();

  const ben = await visit(`${address}/r/${room}`, trusting(LAPTOP));
  await ben.click("D4");
  await ann.seesStones("D4 black");

  // The tunnel dies, and the game goes on by itself.
  const firstSsh = service.sshProcess();
  process.kill(firstSsh, "SIGKILL");
  await ben.click("E5");
  await ann.seesStones("D4 black", "E5 white");
  assert.notEqual(service.sshProcess(), firstSsh);

  // A player can open a record from the room, and a stranger can start nothing.
  await ben.chooseFile(() => ben.menu("Open a file"), "joseki.sgf", "(;SZ[9];B[aa])");
  await ben.page.waitForURL((url) => !url.pathname.endsWith(room));
  await ben.inRoom();
  const stranger = await visit(address, trusting(PHONE));
  await stranger.sees("by invitation");
  assert.ok(await stranger.button("Start a board").isHidden());
  assert.ok(await stranger.button("All rooms on this server").isHidden());

  await ann.press("Escape");
  const newAddress = await service.announce();
  await ann.sees("The link that you sent no longer works");
  await ann.button("Get a new one").click();
  await ann.link(new RegExp(`^${newAddress}/`));
  await share.click();
  await ann.button("Stop sharing").click();
  await ann.link(/^http:/);
  await hasEnded(service.sshProcess());
  await ben.sees("ask for a new link", 60_000);
  await share.click();
  await ann.link(/^https/);
  await server.kill();
  await ann.page.getByRole("dialog").getByText("cannot be reached").waitFor();
});

scene("a double tap on Invite leaves it open", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.newRoom()}`, PHONE);
  const { x, y } = await ann.button("Invite").boundingBox();
  // In the page itself, where a slow machine cannot stretch the time between the two.
  await ann.page.evaluate(
    ([clientX, clientY]) => {
      const dialog = document.getElementById("invite-dialog");
      const tapBackdrop = () => {
        for (const type of ["pointerdown", "click"]) dialog.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
      };
      new MutationObserver(tapBackdrop).observe(dialog, { attributeFilter: ["open"] });
    },
    [x + 5, y + 5],
  );
  await ann.button("Invite").tap();
  await ann.link();
});

scene("a bare `boardroom` serves, a second one finds it, and --share asks once", async ({ t }) => {
  const service = await TunnelService.start(t);
  const address = await service.announce();
  const terminal = new Terminal({ rows: 50, BOARDROOM_LISTEN: await freePort() });
  t.after(() => terminal.dispose());
  const bin = terminal.environment.PATH.split(":")[0];
  terminal.enter(`PATH=${bin}:${service.programs}; boardroom`);
  await terminal.sees("Press Ctrl-C");
  const [link] = /http:\S+#owner=\w+/.exec(terminal.screen());

  const second = new Terminal({ HOME: terminal.home });
  t.after(() => second.dispose());
  second.enter("boardroom");
  await second.sees("already running");
  await second.sees(link);
  second.enter("clear; boardroom owner; boardroom < /dev/null; echo status $?");
  await second.sees("status 2");
  assert.ok(second.screen("-S", "-100").includes(link));

  terminal.press("C-c");
  terminal.enter("boardroom serve --share");
  await terminal.sees("[y/N]");
  terminal.enter("y");
  await terminal.sees(address);
  terminal.press("C-c");
  await hasEnded(service.sshProcess());
  terminal.enter("printf '\\033[2J'; boardroom serve --share");
  await eventually(() => assert.ok(!terminal.screen().includes("[y/N]")));
  await terminal.sees(address);
  // Closing the window is how many people stop it.
  const ssh = service.sshProcess();
  terminal.tmux("respawn-pane", "-k", "sh");
  await hasEnded(ssh);
});

async function underDomain(server, t, { seconds, isReachable = true }) {
  const [httpsPort, httpPort] = [await freePort(), await freePort()];
  const pebble = await authority(t, { httpPort: isReachable ? httpPort : await freePort(), seconds });
  const ports = ["--https-listen", String(httpsPort), "--http-listen", String(httpPort)];
  const flags = ["--domain", "Club.Test", "--acme-directory", pebble.directory, ...ports];
  await server.restart(flags, { SSL_CERT_FILE: pebble.certificate });

  /** It fails unless the certificate is valid, for this name and from this authority. */
  async function serial() {
    const socket = connect({ host: "127.0.0.1", port: httpsPort, servername: "club.test", ca: pebble.root });
    await once(socket, "secureConnect");
    const { serialNumber } = socket.getPeerCertificate();
    socket.destroy();
    return serialNumber;
  }
  return { address: `https://club.test:${httpsPort}`, plain: `http://127.0.0.1:${httpPort}`, serial };
}

scene("under a domain it gets a certificate, keeps it, and leads plain HTTP to it", async ({ server, visit, t }) => {
  const { address, plain, serial } = await underDomain(server, t, { seconds: 86_400 });
  const first = await eventually(serial);
  const file = join(server.folder, "certificates/127.0.0.1/club.test.pem");
  await eventually(() => assert.equal(statSync(file).mode & 0o777, 0o600));
  await server.kill();
  await server.start();
  assert.equal(await serial(), first);

  const redirect = await fetch(`${plain}//elsewhere.test/r/abc?x=1`, { redirect: "manual" });
  assert.deepEqual([redirect.status, redirect.headers.get("location")], [308, `${address}/elsewhere.test/r/abc?x=1`]);
  assert.equal((await server.api("server")).address, address);
  await assert.rejects(server.newRoom(), /owner starts games/);

  const ann = await visit(address + server.ownerPath(), trusting(LAPTOP));
  await ann.button("All rooms on this server").waitFor();
  await ann.button("Start a board").click();
  const room = await ann.inRoom();
  await ann.button("Invite").click();
  assert.equal(await ann.link(), `${address}/r/${room}`);
  const ben = await visit(`${address}/r/${room}`, trusting(LAPTOP));
  await ben.click("D4");
  await ann.seesStones("D4 black");
  assert.equal(server.printed.split("got a certificate").length, 2);
});

scene("a certificate is renewed while the server runs", async ({ server, t }) => {
  const { serial } = await underDomain(server, t, { seconds: 9 });
  const first = await eventually(serial);
  const file = join(server.folder, "certificates/127.0.0.1/club.test.pem");
  const stored = await eventually(() => readFileSync(file, "utf8"));
  await eventually(async () => assert.notEqual(await serial(), first), 60_000);
  await eventually(() => assert.notEqual(readFileSync(file, "utf8"), stored));
});

scene("if the authority cannot reach the name, the log says why and what to check", async ({ server, t }) => {
  await underDomain(server, t, { seconds: 86_400, isReachable: false });
  await eventually(() => assert.match(server.printed, /DNS record.*port 80.*connection refused/));
});
