/**
 * Browser tests that run after the rest, in turns of about two minutes. On a slow machine CI
 * would pass its time limit, so `.ci/run` says when the last turn may start.
 */
export const LATER_TURNS = [
	['owner/editor', 'owner/revise', 'owner/settings', 'owner/history'],
	['player/journey-embedded', 'player/model', 'player/language'],
	['owner/army-block', 'reference/owner', 'owner/images', 'owner/screen', 'player/pages'],
].map((names) => names.map((name) => `tests/${name}.test.ts`));

/** `KB_LAST_TURN` is in seconds since 1970. Without it, it is never too late. */
export const isTooLate = (): boolean =>
	Date.now() / 1000 > Number(process.env.KB_LAST_TURN || Infinity);
