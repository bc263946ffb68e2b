import { useEffect, useState } from '@wordpress/element';
import type { RefObject } from 'react';

/**
 * Gives, once, the text that was pasted onto the block itself. A new block has the focus before
 * it has its text box, and WordPress would put a paragraph in its place.
 */
export function usePaste(
	block: RefObject<HTMLElement | null>,
	isSelected: boolean,
	isEmpty: boolean,
) {
	// Emptied in place: saving the text renders again before a new state would arrive.
	const [waiting, setWaiting] = useState<string[]>([]);
	useEffect(() => {
		if (!isSelected || !block.current) return;
		// The canvas may be an iframe, and the inserter outside it keeps the focus.
		const documents = new Set([block.current.ownerDocument, document]);
		function take(event: ClipboardEvent) {
			const focused = (event.currentTarget as Document).activeElement as HTMLElement | null;
			if (focused?.isContentEditable || focused?.matches('input, textarea')) return;
			if (!isEmpty && !block.current?.contains(focused)) return;
			const [plain, html] = ['plain', 'html'].map(
				(kind) => event.clipboardData?.getData(`text/${kind}`) ?? '',
			);
			// Copied blocks and files replace it, as they do any block.
			if (!plain.trim() || `${plain}${html}`.includes('<!-- wp:')) return;
			event.preventDefault();
			event.stopPropagation();
			setWaiting([plain]);
		}
		documents.forEach((one) => one.addEventListener('paste', take, true));
		return () => documents.forEach((one) => one.removeEventListener('paste', take, true));
	}, [block, isSelected, isEmpty]);
	return () => waiting.pop();
}
