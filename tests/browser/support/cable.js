// A TCP relay that can stop carrying anything without closing, as a sleeping phone's link does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

class Cable {
  /** Whether bytes get from the client to the server. While it is false they are lost. */
  carriesUp = true;
  /** Whether bytes get from the server to the client. */
  carriesDown = true;
  /** Where clients connect. */
  port = 0;
  #sockets = [];
  #latency;

  constructor(latency) {
    this.#latency = latency;
  }

  link(client, server) {
    this.#sockets.push(client, server);
    this.#forward(client, server, () => this.carriesUp);
    this.#forward(server, client, () => this.carriesDown);
  }

  /** Breaks every connection, noticeably, and carries new ones. */
  replug() {
    for (const socket of this.#sockets) socket.destroy();
    this.carriesUp = true;
    this.carriesDown = true;
  }

  #forward(from, to, isCarrying) {
    from.on("data", (bytes) => {
      if (isCarrying()) setTimeout(() => to.write(bytes), this.#latency);
    });
    from.on("end", () => {
      if (isCarrying()) setTimeout(() => to.end(), this.#latency);
    });
    from.on("error", () => {
      if (isCarrying()) to.destroy();
    });
  }
}

/** A cable to a port, until the test `t` ends. It takes `latency` milliseconds each way. */
export async function cableTo(port, t, latency = 0) {
  const cable = new Cable(latency);
  const relay = createServer({ allowHalfOpen: true }, (client) => cable.link(client, connect(port, "127.0.0.1")));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  cable.port = relay.address().port;
  t.after(() => {
    relay.close();
    cable.replug();
  });
  return cable;
}
