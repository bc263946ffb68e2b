import { __ } from '../../shared/i18n.ts';
import type { Limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { damaged } from './refusals.ts';
import { numberFormats, sharedStrings } from './values.ts';
import { readWorksheet, type Worksheet } from './worksheet.ts';
import { elements } from './xml.ts';
import { Zip } from './zip.ts';

export interface Workbook extends Worksheet {
	sheets: string[];
	sheet: string;
}

/** Reads the named sheet of an XLSX file, or else the first visible one that holds a table. */
export function readWorkbook(
	bytes: Uint8Array,
	wanted: string | undefined,
	limits: Limits,
): Workbook {
	try {
		const { tabs, read } = open(new Zip(bytes, limits), limits);
		const sheets = tabs.map(({ name }) => name);
		const visible = tabs.filter(({ isHidden }) => !isHidden);
		let best: Workbook | undefined;
		for (const { name, path } of wanted ? [findTab(tabs, wanted)] : visible) {
			const workbook = { ...read(path), sheets, sheet: name };
			if (workbook.rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length > 1)
				return workbook;
			if (!best || workbook.rows.length > best.rows.length) best = workbook;
		}
		if (!best) throw damaged();
		return best;
	} catch (error) {
		throw error instanceof Refusal ? error : damaged();
	}
}

function findTab<Tab extends { name: string }>(tabs: Tab[], wanted: string): Tab {
	const tab = tabs.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
	if (tab) return tab;
	throw new Refusal(
		'no-sheet',
		__(
			'The workbook has no sheet “%1$s”. Choose one of these: %2$s.',
			wanted,
			tabs.map(({ name }) => name).join(', '),
		),
	);
}

function open(zip: Zip, limits: Limits) {
	const main = linksOf(zip, '').find(({ kind }) => kind === 'officeDocument')!.path;
	const links = linksOf(zip, main);
	const part = (kind: string, read: (xml: string) => string[]) => {
		const link = links.find((each) => each.kind === kind);
		return link ? read(zip.text(link.path)) : [];
	};
	const xml = zip.text(main);
	const shared = {
		strings: part('sharedStrings', sharedStrings),
		formats: part('styles', numberFormats),
		datesFrom1904: /^(?:1|true)$/.test(elements(xml, 'workbookPr')[0]?.date1904 ?? ''),
	};
	const paths = new Map(
		links.filter(({ kind }) => kind === 'worksheet').map((link) => [link.id, link.path]),
	);
	const tabs = elements(xml, 'sheet', 'sheets').flatMap(({ id, name = '', state = 'visible' }) => {
		const path = paths.get(id);
		return path ? { name, path, isHidden: state !== 'visible' } : [];
	});
	return { tabs, read: (path: string) => readWorksheet(zip.text(path), shared, limits) };
}

/** The other files of the zip that one file refers to. */
function linksOf(zip: Zip, path: string) {
	const xml = zip.text(path.replace(/[^/]*$/, '_rels/$&.rels'));
	return elements(xml, 'Relationship').map(({ Id: id, Type = '', Target = '' }) => ({
		id,
		kind: Type.split('/').pop(),
		path: decodeURI(new URL(Target, `file:///${path}`).pathname.slice(1)),
	}));
}
