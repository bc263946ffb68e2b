/** WordPress 6.7 to 7.0 warn about a control without these; later versions ignore them. */
export const NO_MARGIN = { __nextHasNoMarginBottom: true };
export const TALL = { __next40pxDefaultSize: true };
export const INPUT = { ...NO_MARGIN, ...TALL };
