/**
 * Set by `npm test -- --thorough`. Without it, tests that repeat another in a second setting are
 * skipped, which saves minutes.
 */
export const THOROUGH = !!process.env.KB_THOROUGH;
