const KEEP_MS = 60_000;
const LONGEST_NAME = 60;

/** Has the browser save text as a file, named after `title`. Returns the name. */
export function download(title: string, extension: string, text: string, type: string): string {
	const letters = [...title.replace(/[\p{Cc}\p{Bidi_C}\\/:*?"<>|]+/gu, ' ')].slice(0, LONGEST_NAME);
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([text], { type }));
	link.download = `${letters.join('').replace(/^[\s.]+|[\s.]+$/g, '') || 'army'}.${extension}`;
	link.click();
	// Safari reads the file only after the click has returned.
	setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
	return link.download;
}
