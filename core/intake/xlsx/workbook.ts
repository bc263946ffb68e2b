import type { Limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Tab } from '../types.ts';
import { damaged } from './refusals.ts';
import { numberFormats, sharedStrings } from './values.ts';
import { readWorksheet } from './worksheet.ts';
import { elements } from './xml.ts';
import { Zip } from './zip.ts';

/** The sheets of an XLSX file, of which at least one is visible. */
export function workbookTabs(bytes: Uint8Array, limits: Limits): Tab[] {
	const tabs = unlessDamaged(() => open(new Zip(bytes, limits), limits));
	if (tabs.every(({ isHidden }) => isHidden)) throw damaged();
	return tabs;
}

function unlessDamaged<Result>(read: () => Result): Result {
	try {
		return read();
	} catch (error) {
		throw error instanceof Refusal ? error : damaged();
	}
}

function open(zip: Zip, limits: Limits): Tab[] {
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
	return elements(xml, 'sheet', 'sheets').flatMap(({ id, name = '', state = 'visible' }) => {
		const path = paths.get(id);
		if (!path) return [];
		const read = () => unlessDamaged(() => readWorksheet(zip.text(path), shared, limits));
		return { name, isHidden: state !== 'visible', read };
	});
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
