import { button, expect, expectAccessible, PHONE, test } from "./fixtures.js";

const SANDBOX = "tictactoe-web/simple.groovy?FORMAT=HTML";

test("the Groovlet's page is played with neither scripts nor cookies", async ({ visit }) => {
  const page = await visit(SANDBOX, { javaScriptEnabled: false });
  for (const [name, answer] of [
    ["x on A1", "A1=x"],
    ["x on B1", "A1=x, B1=x"],
    ["Computer plays o", "A1=x, B1=x, C1=o"],
  ]) {
    await page.context().clearCookies();
    await button(page, name).click();
    await expect(page.locator("pre")).toHaveText(`FIELD: ${answer}`);
  }
  await expectAccessible(await visit(SANDBOX, PHONE));
});

test("the Endpoints explorer runs a request", async ({ visit }) => {
  const page = await visit("_ah/api/explorer");
  await page.getByText("Create a user").click();
  await button(page, "Try it out").click();
  await page.locator("textarea.body-param__text").fill('{"user_name": "ada"}');
  await button(page, "Execute").click();
  await expect(page.locator(".live-responses-table")).toContainText(/ada.* created/);
});
