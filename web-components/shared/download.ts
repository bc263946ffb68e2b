import { __ } from '../../core/shared/i18n.ts';

const KEEP_MS = 60_000;
const LONGEST_NAME = 60;

/** Has the browser save text as a file. */
export function download(name: string, text: string, type: string): void {
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([text], { type }));
	link.download = name;
	link.click();
	// Safari reads the file only after the click has returned.
	setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** A name that every system accepts, from a title that a player typed. */
export function fileName(title: string, extension: string): string {
	const letters = [...title.replace(/[\p{Cc}\p{Bidi_C}\\/:*?"<>|]+/gu, ' ')].slice(0, LONGEST_NAME);
	return `${letters.join('').replace(/^[\s.]+|[\s.]+$/g, '') || __('Untitled')}.${extension}`;
}
