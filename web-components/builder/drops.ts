/** Hands over the files that are dropped on an element, which is `dropping` while they hover. */
export function takeDrops(element: HTMLElement, take: (files: File[]) => void): void {
	for (const type of ['dragover', 'dragleave', 'drop'] as const) {
		element.addEventListener(type, (event) => {
			const data = event.dataTransfer;
			// A card's image that is dragged within the page counts as a file too.
			if (!data?.types.includes('Files') || data.types.includes('text/html')) return;
			event.preventDefault();
			element.toggleAttribute('dropping', type === 'dragover');
			if (type === 'drop') take([...data.files]);
		});
	}
}
