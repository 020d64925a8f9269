// Tic-tac-toe as a Colyseus room with schema state, in memory.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hasLine } from "./tic-tac-toe.js";

const State = schema({ board: ["uint8"], turn: "uint8", winner: "uint8", draw: "boolean" });

class TicTacToe extends Room {
  maxClients = 2;
  // Its usual patch every 50 ms would be the limit, so each move is sent at once.
  patchRate = null;

  onCreate() {
    this.state = new State().assign({ turn: 1, winner: 0, draw: false });
    this.state.board.push(...Array(9).fill(0));
    this.onMessage("place", (client, cell) => {
      const { state } = this;
      if (state.winner || client.userData.seat !== state.turn || state.board[cell] !== 0) return;
      state.board[cell] = state.turn;
      if (hasLine(state.board, state.turn)) state.winner = state.turn;
      else if (!state.board.includes(0)) state.draw = true;
      state.turn = 3 - state.turn;
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = { seat: this.clients.length };
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("tic-tac-toe", TicTacToe);
await server.listen(0, "127.0.0.1");
console.log(`port ${transport.server.address().port}`);
