import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const [_game, _mark, _milliseconds, _board, ...moves] = line.split(" ");
    console.log(moves[Math.floor(Math.random() * moves.length)]);
  }
});
