/**
 * Set by `npm test -- --thorough`. Without it, tests that repeat another in a second setting are
 * skipped, so that a run from a clean clone stays well under 20 minutes on two cores.
 */
export const THOROUGH = !!process.env.KB_THOROUGH;
