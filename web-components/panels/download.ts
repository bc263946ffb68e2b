const KEEP_MS = 60_000;

/** Has the browser save text as a file, named after `title`. */
export function download(title: string, extension: string, text: string, type: string): void {
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([text], { type }));
	link.download = `${title.replace(/[\p{Cc}\\/:*?"<>|]+/gu, ' ').trim().slice(0, 80)}.${extension}`;
	link.click();
	// Safari reads the file only after the click has returned.
	setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
