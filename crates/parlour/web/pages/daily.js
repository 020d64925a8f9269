/** @param {HTMLElement} _main */
export function open(_main) {}
