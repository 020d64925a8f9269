// Tic-tac-toe as a boardgame.io game, in memory.

import core from "boardgame.io/dist/cjs/core.js";
import hosting from "boardgame.io/dist/cjs/server.js";
import { hasLine } from "./tic-tac-toe.js";

const game = {
  name: "tic-tac-toe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return core.INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (hasLine(G.cells, ctx.currentPlayer)) return { winner: ctx.currentPlayer };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

const server = hosting.Server({ games: [game], origins: [hosting.Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`port ${appServer.address().port}`);
