// What stands beside the table. In the app that is nothing; the studio has a file of this name.

/** @type {(sitting: Sitting) => void} */
export const drawExtras = () => {};
