import { __ } from '../../core/shared/i18n.ts';
import { fileTooBig } from '../../core/intake/too-big.ts';
import type { SheetOptions } from '../../core/intake/types.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { fetchSource } from '../shared/fetch-source.ts';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

/** A sheet to review: a file, pasted cells, or what an address gave. */
export interface IncomingFile {
	name: string;
	data: Blob;
	/** A title for a database made from it. */
	title: string;
	url?: string;
	/** What is certain about it, and so need not be detected. */
	options?: SheetOptions;
	/** The choices made for the source that it replaces. */
	recipe?: Recipe;
	/** Set for another site's export of a whole database, which is no sheet. */
	isDatabase?: boolean;
}

function titleFrom(name: string): string {
	const words = name
		.replace(/\.\w+$/, '')
		.replace(/[-_\s]+/g, ' ')
		.trim();
	return words.replace(/^./u, (first) => first.toUpperCase()) || __('Cards');
}

export const fromFile = (file: File): IncomingFile => ({
	name: file.name,
	data: file,
	title: titleFrom(file.name),
});

export const fromPaste = (text: string): IncomingFile => ({
	name: __('Pasted cells'),
	data: new Blob([text]),
	title: __('Cards'),
	options: { encoding: 'utf-8', ...(text.includes('\t') && { delimiter: '\t' }) },
});

export async function fromAddress(url: string): Promise<IncomingFile> {
	const { name, bytes } = await fetchSource(transport, url);
	return { name, data: new Blob([bytes]), title: titleFrom(name), url };
}

export async function bytesOf({ data }: IncomingFile): Promise<Uint8Array> {
	// Before the reader's own check, so that a huge file is never loaded.
	if (data.size > site.limits.fileBytes) throw fileTooBig(site.limits);
	try {
		return new Uint8Array(await data.arrayBuffer());
	} catch {
		throw new Refusal(
			'file-unreadable',
			__(
				'The browser could not open it. It may be a folder, or have moved. Choose the file again.',
			),
		);
	}
}
