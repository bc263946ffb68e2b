import { __, _n } from '../../core/shared/i18n.ts';
import { filesTooBig, fileTooBig } from '../../core/intake/too-big.ts';
import type { CardFile, SheetOptions } from '../../core/intake/types.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { isDatabaseFile } from '../../core/revise/database-file.ts';
import { readPresetFile } from '../../core/settings/index.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { fetchSource } from '../shared/fetch-source.ts';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

/** A sheet to review: one or more files, pasted cells, or what an address gave. */
export interface IncomingFile {
	name: string;
	files: { name: string; data: Blob }[];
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

export function fromFiles(chosen: File[]): IncomingFile {
	const [{ name }, ...others] = chosen;
	const files = chosen.map((data) => ({ name: data.name, data }));
	if (!others.length) return { name, files, title: titleFrom(name) };
	const all = _n('%2$s and %1$s more file', '%2$s and %1$s more files', others.length, name);
	return { name: all, files, title: __('Cards') };
}

export const fromPaste = (text: string): IncomingFile => ({
	name: __('Pasted cells'),
	files: [{ name: '', data: new Blob([text]) }],
	title: __('Cards'),
	options: { encoding: 'utf-8', ...(text.includes('\t') && { delimiter: '\t' }) },
});

export async function fromAddress(url: string): Promise<IncomingFile> {
	const { name, bytes } = await fetchSource(transport, url);
	return { name, files: [{ name, data: new Blob([bytes]) }], title: titleFrom(name), url };
}

export async function openFiles({ files }: IncomingFile): Promise<CardFile[]> {
	// Before the reader's own check, so that a huge file is never loaded.
	if (files.reduce((sum, { data }) => sum + data.size, 0) > site.limits.fileBytes)
		throw (files.length > 1 ? filesTooBig : fileTooBig)(site.limits);
	const opened: CardFile[] = [];
	for (const { name, data } of files) {
		const buffer = await data.arrayBuffer().catch(() => {
			throw new Refusal(
				'file-unreadable',
				__(
					'The browser could not open “%s”. It may be a folder, or have moved. Choose the file again.',
					name,
				),
			);
		});
		// These are JSON too, so the reader would make cards of their fields.
		if (await isDatabaseFile(data))
			throw notCards(
				__(
					'“%s” holds a whole database. Choose it by itself, under “Import a whole database”.',
					name,
				),
			);
		if (/\.json$/i.test(name) && (await readPresetFile(data).catch(() => false)))
			throw notCards(
				__(
					'“%s” is a preset, which holds no cards. Import it on the Settings tab, or choose your cards and then “From a preset file”.',
					name,
				),
			);
		opened.push({ name, bytes: new Uint8Array(buffer) });
	}
	return opened;
}

const notCards = (message: string) => new Refusal('not-cards', message);
