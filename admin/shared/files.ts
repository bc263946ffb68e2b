/** Files by their path within what was dropped or chosen. */
export type Files = Map<string, File>;

export function chosenFiles(list: Iterable<File>): Files {
	return new Map([...list].map((file) => [file.webkitRelativePath || file.name, file]));
}

/** Everything in a drop, through all its folders. */
export async function droppedFiles({ items, files: loose }: DataTransfer): Promise<Files> {
	// The browser empties the drop at the first await.
	const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
	if (!entries.length) return chosenFiles(loose);
	const files: Files = new Map();
	for (const entry of entries) {
		if (entry.isDirectory) {
			for (const child of await childrenOf(entry as FileSystemDirectoryEntry)) entries.push(child);
		} else {
			const file = await new Promise<File>((...settle) =>
				(entry as FileSystemFileEntry).file(...settle),
			);
			files.set(entry.fullPath.slice(1), file);
		}
	}
	return files;
}

/** A reader gives at most a hundred at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
	const reader = folder.createReader();
	const children: FileSystemEntry[] = [];
	for (;;) {
		const more = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
		if (!more.length) return children;
		children.push(...more);
	}
}
