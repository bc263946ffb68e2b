/**
 * Whether this browser is older than those in package.json. Firefox 121 brought `:has()`, and
 * Chrome 120 and Safari 16.4 brought `:dir()`. unstarted.css asks the same.
 */
export const isTooOld = !CSS.supports('selector(:has(a)) and selector(:dir(ltr))');
