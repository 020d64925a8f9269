// Asks before work is lost.

/**
 * Has the browser ask before the page is left.
 * @param {() => boolean} hasChanges
 * @returns {() => void} Ends the guard.
 */
export function guardChanges(hasChanges) {
  /** @param {BeforeUnloadEvent} event */
  const ask = (event) => {
    if (!hasChanges()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  };
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
