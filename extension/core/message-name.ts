/** Chrome names a message with ASCII letters and digits, so each English text gets its hash. */
export function messageName(text: string): string {
	let hash = 0x811c9dc5;
	for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
	return `m${(hash >>> 0).toString(36)}_${text.length}`;
}
