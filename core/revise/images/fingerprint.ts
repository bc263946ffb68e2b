const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35];

/**
 * Tells one file's content from another's, in 32 hexadecimal digits. Attachments store it, so it
 * must never change. It is not SHA-256, which browsers withhold from sites on plain HTTP.
 */
export function fingerprint(bytes: Uint8Array): string {
	const lanes = MULTIPLIERS.map((multiplier) => {
		let state = multiplier;
		for (let place = 0; place < bytes.length; place++) {
			state = Math.imul(state ^ bytes[place], multiplier);
			state ^= state >>> 15;
		}
		return state;
	});
	return [bytes.length, ...lanes].map((n) => (n >>> 0).toString(16).padStart(8, '0')).join('');
}
