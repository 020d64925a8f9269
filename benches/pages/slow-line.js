// A TCP proxy on loopback that behaves like a slow line. A browser's own throttling would charge
// nothing for a new connection, and would let each one send at full speed from its first byte.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const SEGMENT_BYTES = 1460;
const HEADER_BYTES = 40;
/** TCP's initial congestion window, in segments. */
const INITIAL_WINDOW = 10;
const REQUEST_LINE = /^[A-Z]+ \S+ HTTP\/1\.1\r$/gm;

/** @typedef {{freeAt: number, bytes: number}} Direction Shared by all connections. */

/**
 * @param {number} time On the clock of `performance.now`.
 * @returns {Promise<void>}
 */
async function until(time) {
  while (performance.now() < time) await sleep(time - performance.now());
}

export class SlowLine {
  requests = 0;
  /** @type {Direction} */
  up = { freeAt: 0, bytes: 0 };
  /** @type {Direction} */
  down = { freeAt: 0, bytes: 0 };
  /** @type {import("node:net").Socket[]} */
  #sockets = [];

  /** @param {{roundTripMs: number, bitsPerSecond: number}} quality The rate is for each direction. */
  constructor({ roundTripMs, bitsPerSecond }) {
    this.roundTripMs = roundTripMs;
    this.bytesPerMs = bitsPerSecond / 8000;
  }

  /**
   * @param {number} target The server's port.
   * @returns {Promise<number>} The port to use in its place.
   */
  async open(target) {
    const options = { noDelay: true, allowHalfOpen: true };
    this.listener = createServer(options, (client) => {
      const server = connect({ host: "127.0.0.1", port: target, ...options });
      this.#sockets.push(client, server);
      client.on("data", (data) => {
        this.requests += data.toString("latin1").match(REQUEST_LINE)?.length ?? 0;
      });
      // The client can send nothing until the handshake has gone there and back.
      this.#carry(client, server, this.up, performance.now() + this.roundTripMs);
      this.#carry(server, client, this.down, 0);
    });
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this.listener.address().port;
  }

  close() {
    this.listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   * @param {Direction} direction
   * @param {number} readyAt
   */
  #carry(from, to, direction, readyAt) {
    /** @type {(Buffer | null)[]} `null` is the end of the stream. */
    const waiting = [];
    let credit = 0;
    let delivered = Promise.resolve();
    const send = (granted = 0) => {
      for (credit += granted; credit > 0 && waiting.length > 0; credit--) {
        const segment = waiting.shift();
        const size = (segment?.length ?? 0) + HEADER_BYTES;
        const sentAt = Math.max(performance.now(), direction.freeAt) + size / this.bytesPerMs;
        direction.freeAt = sentAt;
        delivered = delivered.then(async () => {
          await until(sentAt + this.roundTripMs / 2);
          direction.bytes += segment?.length ?? 0;
          if (segment) to.write(segment);
          else to.end();
        });
        // Slow start: each acknowledgement lets two more segments out.
        void until(sentAt + this.roundTripMs).then(() => send(2));
      }
    };
    from.on("data", (data) => {
      for (let at = 0; at < data.length; at += SEGMENT_BYTES) {
        waiting.push(data.subarray(at, at + SEGMENT_BYTES));
      }
      send();
    });
    from.on("end", () => {
      waiting.push(null);
      send();
    });
    from.on("error", () => to.destroy());
    void until(readyAt).then(() => send(INITIAL_WINDOW));
  }
}
