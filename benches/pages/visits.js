// The first visits that are timed, and what counts as the end of each.

/**
 * @typedef {object} Visit
 * @property {string} name
 * @property {string} path
 * @property {string[]} [buttons] Words in the names of the buttons that must be shown.
 * @property {boolean} [drawn] Whether there must be canvases, all drawn on.
 * @property {string} [field] The label of a field that must be shown.
 * @property {string} [code] A room code to send from the first screen, as soon as it has a box.
 */

/**
 * Makes the matches and the party to visit.
 * @param {string} server
 * @returns {Promise<Visit[]>}
 */
export async function prepareVisits(server) {
  /** @type {Record<string, string>} */
  const headers = {};
  /** @type {(path: string, body?: object) => Promise<Record<string, unknown>>} */
  const call = async (path, body) => {
    const sent = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`${server}api/v1/${path}`, sent);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  headers.Authorization = `Bearer ${(await call("guests", { name: "Ada" })).token}`;
  const titles = (await call("games")).items.map(({ title }) => title);
  const seats = [{ kind: "me" }, { kind: "open" }];
  const [waiting, playing] = [
    await call("matches", { game: "tic-tac-toe", seats }),
    await call("matches", { game: "tic-tac-toe", seats: [seats[0], { kind: "computer" }] }),
  ];
  const { id, code } = await call("matches", {
    game: "wheel",
    hosted: true,
    seats: ["Owls", "Foxes"].map((name) => ({ kind: "team", name })),
    options: { preset: "party" },
  });
  return [
    { name: "First screen", path: "", buttons: titles, drawn: true },
    { name: "A match in play", path: `m/${playing.id}`, buttons: ["Row 1"], drawn: true },
    { name: "An invitation", path: `m/${waiting.id}`, buttons: ["Take a seat"], drawn: true },
    { name: "A party, by link", path: `m/${id}`, field: "Your name" },
    { name: "A party, by code", path: "", code, field: "Your name" },
  ];
}

/**
 * Runs in each page of a visit. Calls `mark` with the time at which the page was asked for, and
 * again after the first frame that shows all that the visit is for.
 * @param {Visit} visit
 */
export function watchFor({ buttons = [], drawn, field, code }) {
  if (location.protocol !== "http:") return;
  /** @type {(selector: string) => HTMLElement[]} */
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length > 0);
  /** @type {(label: string) => HTMLInputElement | undefined} */
  const input = (label) => shown("input").find((it) => it.labels?.[0]?.textContent.includes(label));
  /** @type {(name: string) => boolean} */
  const hasButton = (name) =>
    shown("button").some((it) => (it.ariaLabel ?? it.textContent).includes(name));
  /** @type {(canvas: HTMLCanvasElement) => boolean} */
  const hasInk = (canvas) => {
    if (!canvas.width || !canvas.height) return false;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).some((pixel, _, all) => pixel !== all[0]);
  };
  const isDrawn = () => shown("canvas").length > 0 && shown("canvas").every(hasInk);

  let unsent = code;
  const look = () => {
    const box = unsent && input("room code");
    if (box) {
      box.value = unsent;
      box.form.requestSubmit();
      unsent = undefined;
    }
    const isReady = buttons.every(hasButton) && (!field || input(field)) && (!drawn || isDrawn());
    if (!isReady) requestAnimationFrame(look);
    // A task that is queued in a frame runs once that frame is painted.
    else setTimeout(() => window.mark("ready", performance.timeOrigin + performance.now()));
  };
  window.mark("asked", performance.timeOrigin);
  requestAnimationFrame(look);
}
