const KEEP_MS = 60_000;

/** Has the browser save text as a file. */
export function download(name: string, text: string, type: string): void {
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([text], { type }));
	link.download = name;
	link.click();
	// Safari reads the file only after the click has returned.
	setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
