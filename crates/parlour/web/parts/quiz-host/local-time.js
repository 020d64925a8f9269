// Between the server's times and those of a `datetime-local` field, which are in the device's zone.

const MINUTE_MS = 60_000;

/**
 * @param {string} value
 * @returns {string | undefined} Nothing for an empty field.
 */
export function stampOf(value) {
  return value ? new Date(value).toISOString() : undefined;
}

/**
 * @param {string} stamp
 * @returns {string} To the minute.
 */
export function fieldValueOf(stamp) {
  const time = new Date(stamp);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().replace(/:[^:]*$/, "");
}

/** The attributes of a field for a closing time. Without `max`, a year may have six digits. */
export const CLOSING = { name: "closes_at", type: "datetime-local", max: "9999-12-31T23:59" };
