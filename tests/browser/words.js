// Finds what a page says by its message, so that one test can run in any language.

const SCRIPTS = ["main", "puzzles", "quiz", "tournament", "replay", "operator"];
const ISOLATE = "[\\u2068\\u2069]?";

/** A message. A value that is left out may be anything. */
export const said = (code, values = {}) => ({ code, values, toString: () => code });
/** The same, with anything after it. */
export const opening = (code, values) => ({ ...said(code, values), isOpen: true });

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s*");

export class Words {
  constructor(messages) {
    this.messages = messages;
  }

  /** As the server sends them to a page. */
  static async of(server, tag) {
    const page = {};
    for (const name of SCRIPTS) {
      const script = await fetch(new URL(`assets/any/words/${tag}/${name}.js`, server.url));
      new Function("globalThis", await script.text())(page);
    }
    return new Words(page.WORDS);
  }

  /** For the whole of a name. Anything but a message is passed through. */
  whole(wanted) {
    return wanted.code ? new RegExp(`^${this.#source(wanted)}${wanted.isOpen ? "" : "$"}`) : wanted;
  }

  /** For a part of a text. */
  part(wanted) {
    return wanted.code ? new RegExp(this.#source(wanted)) : wanted;
  }

  #source({ code, values }) {
    const message = this.messages[code.replaceAll(".", "-")];
    if (message === undefined) throw new Error(`There is no message ${code}`);
    const sourceOf = (pattern) => [pattern].flat().map(partOf).join("");
    const partOf = (part) => {
      if (typeof part === "string") return escaped(part);
      const [name, variants] = part;
      if (variants) return `(?:${Object.values(variants).map(sourceOf).join("|")})`;
      const value = values[name];
      if (value === undefined) return ".*";
      return ISOLATE + (value.code ? this.#source(value) : escaped(`${value}`)) + ISOLATE;
    };
    return sourceOf(message);
  }
}

/** Has every page of a context note what it paints on a canvas, for `wordingOf`. */
export function notePaintedText(context) {
  return context.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.paintedTexts = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.paintedTexts.add(text);
      return fillText.call(this, text, ...place);
    };
  });
}

/** All that a page shows, paints or tells a screen reader, except what it marks as another language. */
export function wordingOf(page) {
  return page.evaluate(() => {
    const { lang } = document.documentElement;
    const isOwn = (element) =>
      !element.closest("noscript, code, .code, textarea, [name=language]") &&
      element.closest("[lang]").lang === lang;
    const labels = ["aria-label", "aria-valuetext", "placeholder", "title", "alt", "label"];
    const texts = [...document.body.querySelectorAll("*")]
      .filter(isOwn)
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ...labels.map((name) => element.getAttribute(name) ?? ""),
      ]);
    return [...new Set([document.title, ...texts, ...window.paintedTexts])];
  });
}
