/**
 * @param {number} first
 * @param {number} last
 * @returns {string[][]} As the options of a `choice`.
 */
export function numbersFrom(first, last) {
  return Array.from({ length: last - first + 1 }, (_, more) => [
    `${first + more}`,
    `${first + more}`,
  ]);
}
