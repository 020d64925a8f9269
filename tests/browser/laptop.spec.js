import { link } from "./accounts.js";
import { test as base, button, expect, expectAccessible, PHONE, status } from "./fixtures.js";
import { Room } from "./laptop.js";
import { confirm, join, press } from "./party.js";
import { scan } from "./qr.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  room: async ({}, use) => {
    const room = new Room();
    try {
      await room.wire();
      await use(room);
    } finally {
      await room.remove();
    }
  },
});

const isLeftOut = process.env.PARLOUR_TEST_WITHOUT?.includes("namespaces");
test.skip(Boolean(isLeftOut), "PARLOUR_TEST_WITHOUT leaves out network namespaces");

test("from a bare start to a party on the Wi-Fi, by buttons alone", async ({ room }) => {
  room.joinWifi("10.20.0");
  const laptop = await (await room.laptop.openBrowser(room.folder)).newContext();
  const mobile = await room.phone.openBrowser(room.folder);
  const [host, phone] = [await laptop.newPage(), await mobile.newPage(PHONE)];
  const isShutOut = (url) => expect(mobile.newPage().then((page) => page.goto(url))).rejects;

  await host.goto(await room.doubleClick());
  await expect(host).toHaveURL("http://127.0.0.1:8080/");
  await link(host, "Host a party").click();
  await press(host, "Open the room");
  const opened = laptop.waitForEvent("page");
  await link(host, "Open the big screen").click();
  const screen = await opened;
  await expect(screen.locator(".ticket")).toContainText("firewall");
  await expectAccessible(screen);
  await isShutOut("http://10.20.0.7:8080/").toThrow("CONNECTION_REFUSED");

  await press(host, "Let phones join");
  await expect(host.locator(".share")).toContainText("No phone has got through yet.");
  await expect(screen.locator(".ticket .address")).toHaveText("10.20.0.7:8080");
  await phone.goto(await scan(screen.getByAltText("QR code")));
  await join(phone, "Ada");
  await expect(screen.locator(".members").first()).toHaveText("Ada");
  await expect(host.locator(".share")).toContainText("One device has got through.");
  expect(room.said).toContain("Phones can join at http://10.20.0.7:8080/");

  await test.step("being on the network makes nobody the operator", async () => {
    expect(await phone.evaluate(async () => (await fetch("api/v1/operator")).status)).toBe(403);
  });

  await test.step("the code follows the laptop to another network", async () => {
    room.joinWifi("172.20.10");
    await expect(screen.locator(".ticket .address")).toHaveText("172.20.10.7:8080");
    await expect(host.locator(".share")).toContainText("No phone has got through yet.");
    await phone.goto(await scan(screen.getByAltText("QR code")));
    await join(phone, "Bob");
  });

  await test.step("the next start remembers", async () => {
    await room.closeWindow();
    await expect(phone.getByText("Connection lost")).toBeVisible();
    await host.goto(await room.doubleClick());
    await expect(phone.getByText("Connection lost")).toBeHidden();
  });

  await test.step("the phones can be shut out again", async () => {
    await link(host, "Operator").click();
    await expect(status(host)).toHaveText("Operator");
    expect(await scan(host.getByAltText("QR code"))).toBe("http://172.20.10.7:8080/");
    await expectAccessible(host);
    await press(host, "Stop phones joining");
    await confirm(host, "Stop phones joining");
    await expect(button(host, "Let phones join")).toBeVisible();
    await expect(phone.getByText("Connection lost")).toBeVisible();
    await isShutOut("http://172.20.10.7:8080/").toThrow("CONNECTION_REFUSED");
  });
});
