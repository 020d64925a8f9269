// The operator's page.

import { said } from "../words.js";
import * as content from "./content.js";
import { button, link } from "./inspector.js";
import { account, guest } from "./players.js";

const { UNBROKEN_NAME } = content;

export async function visitOperator(inspector) {
  const { page, server } = inspector;
  const operator = await account(server, content.accountName(1));
  server.operate("players", "promote", operator.name);
  const pupil = await account(server, UNBROKEN_NAME);
  const seats = [{ kind: "me" }, { kind: "open" }];
  await pupil.post("matches", { game: "ultimate", seats, listed: true });
  const terms = { name: content.PACK_NAME, game: "gomoku", format: "swiss", listed: true };
  const { id } = await pupil.post("tournaments", terms);
  for (let number = 0; number < 6; number++)
    await (await guest(server, content.personName(number))).post(`tournaments/${id}/join`);
  const show = async (part, demands) => {
    await inspector.open(`operator?part=${part}`, operator);
    await inspector.check(`operator-${part}`, demands);
  };

  await show("now", { shows: content.PACK_NAME, actions: [link(said("operator.tab.log"))] });
  await show("players", { shows: UNBROKEN_NAME });
  await inspector.press(new RegExp(`^${UNBROKEN_NAME}`));
  await inspector.check("operator-player", { shows: said("people.reset") });
  await show("settings", { shows: said("backup.download") });
  await show("class", { shows: said("class.read") });
  const names = [UNBROKEN_NAME, `${UNBROKEN_NAME}W`, "W".repeat(32), content.personName(9)];
  await page.locator("textarea").fill(names.join("\n"));
  await inspector.press(said("class.read"));
  await inspector.check("operator-class-read", { shows: said("class.status.too_long") });
  await inspector.press(said("class.make"));
  await inspector.check("operator-cards", {
    shows: said("cards.once"),
    actions: [button(said("cards.print"))],
  });
  page.on("dialog", (unprinted) => unprinted.accept());
  await show("log", { shows: said("log.add_account") });
  await inspector.open("operator/link/spent");
  await inspector.check("operator-dead-link", { actions: [link(said("matches.pick"))] });
}

/** The ways in on a laptop with two adapters, which no server on the loopback alone would show. */
export async function visitLaptop(inspector) {
  const { page, server } = inspector;
  const host = await account(server, content.accountName(1));
  server.operate("players", "promote", host.name);
  const seats = [{ kind: "team" }, { kind: "team" }];
  const party = await host.post("matches", { game: "wheel", hosted: true, seats });
  const quiz = await host.post("quizzes", { name: "Animals", pack: "en-easy", pace: "host" });
  const club = await host.post("tournaments", { name: "Club", game: "gomoku", format: "swiss" });
  const [site, urls] = [
    await host.get("server"),
    [20, 56].map((n) => `http://192.168.${n}.107:8080`),
  ];
  let state;
  await page.route("**/api/v1/server", (route) => route.fulfill({ json: { ...site, ...state } }));
  await page.route(/\/(screen|host|operator)$/, async (route) => {
    const response = await route.fetch();
    const lan = (value) => `&quot;lan&quot;:&quot;${value}&quot;`;
    await route.fulfill({
      response,
      body: (await response.text()).replace(lan("never"), lan("off")),
    });
  });
  for (const [name, path, device] of [
    ["party", `m/${party.id}/screen`, "screen"],
    ["quiz", `q/${quiz.id}/screen`, "screen"],
    ["tournament", `t/${club.id}/screen`, "screen"],
    ["host", `m/${party.id}/host`, "host"],
    ["operator", "operator"],
  ]) {
    state = { lan: "off" };
    await inspector.open(path, host);
    await inspector.check(`closed-${name}`, { device, shows: said("share.let_phones") });
    state = { lan: "on", reach: "network", urls };
    await inspector.check(`open-${name}`, { device, shows: said("share.no_devices") });
  }
}
