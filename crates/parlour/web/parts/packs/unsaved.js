// Asks before work is lost.

/**
 * Has the browser ask before the page is left.
 * @param {() => boolean} hasChanges
 * @returns {() => void} Ends the guard.
 */
export function guardChanges(hasChanges) {
  /** @param {Event} event */
  const ask = (event) => {
    if (hasChanges()) event.preventDefault();
  };
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
