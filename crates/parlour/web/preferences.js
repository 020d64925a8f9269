// Small choices that this browser remembers. Storage may be switched off; then they last a page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`parlour.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`parlour.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
}
