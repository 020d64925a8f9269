// Dates and lengths of time, in words.

import { listed, REGIONAL } from "./locale.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const DAY = new Intl.DateTimeFormat(REGIONAL, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(REGIONAL, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {number} seconds
 * @param {"long" | "short" | "narrow"} [unitDisplay]
 * @returns {string} Such as "1 day 12 hours", or "1d 12h".
 */
export function duration(seconds, unitDisplay = "long") {
  const parts = UNITS.flatMap(([unit, size], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
    return count > 0 ? [count.toLocaleString(REGIONAL, { style: "unit", unit, unitDisplay })] : [];
  });
  return listed(parts, { type: "unit", style: "narrow" });
}

/**
 * @param {string} stamp
 * @returns {string}
 */
export function day(stamp) {
  return DAY.format(new Date(stamp));
}

/**
 * @param {string} date Such as "2026-12-31".
 * @returns {string} That day, whatever the time zone of this device.
 */
export function calendarDay(date) {
  return day(`${date}T12:00`);
}

/**
 * @param {string} stamp
 * @returns {string}
 */
export function moment(stamp) {
  return MOMENT.format(new Date(stamp));
}
