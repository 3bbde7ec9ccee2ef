// A real nginx, with the configuration that docs/hosting.md gives.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeCertificate } from "./certificate.js";
import { eventually } from "./server.js";

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/**
 * Runs nginx on `port` until the test `t` ends, and returns the path of its certificate. It drops a
 * connection that is quiet for `timeout` seconds.
 */
export async function nginx(t, { port, upstream, timeout }) {
  const folder = mkdtempSync(join(tmpdir(), "boardroom-nginx-"));
  const { key, certificate } = makeCertificate(folder);
  const manual = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const location = /```nginx\n(.*?)```/s.exec(manual)[1].replace("http://127.0.0.1:1919", upstream);
  // By default these are system folders, which only root may write.
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const settings = `daemon off; master_process off; pid pid; events {}
    http {
      access_log off; ${scratch.join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate "${certificate}"; ssl_certificate_key "${key}";
        proxy_read_timeout ${timeout}s; proxy_send_timeout ${timeout}s;
        ${location}
      }
    }`;
  writeFileSync(join(folder, "nginx.conf"), settings);
  const program = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";
  const child = spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  t.after(async () => {
    const wasRunning = child.kill();
    if (wasRunning) await once(child, "exit");
    rmSync(folder, { recursive: true });
  });
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  return certificate;
}
