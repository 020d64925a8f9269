/** The oldest browsers that the pages support. The README and the shell's notice name them too. */
export const FLOOR = { safari: "15.4", ios: "15.4", chrome: "100", firefox: "115" };
