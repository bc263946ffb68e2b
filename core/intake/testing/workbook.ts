import { strToU8, zipSync } from 'fflate';

const links = (...all: string[][]) =>
	`<Relationships>${all.map(([id, kind, target]) => `<Relationship Id="${id}" Type="http://example.com/${kind}" Target="${target}"/>`).join('')}</Relationships>`;

/** Rows of inline text, but a cell that starts with `<c` is XML already. */
export const rows = (...all: string[][]) =>
	all
		.map(
			(cells) =>
				`<row>${cells.map((cell) => (cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join('')}</row>`,
		)
		.join('');

/** An XLSX file from each sheet's rows as XML. A sheet whose name starts with a dot is hidden. */
export function workbook(
	sheets: Record<string, string>,
	{ strings = '', styles = '', properties = '', merged = [] as string[] } = {},
) {
	const names = Object.keys(sheets);
	const files = {
		'_rels/.rels': links(['a', 'officeDocument', 'xl/workbook.xml']),
		'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${names.map((name, n) => `<sheet name="${name}" r:id="s${n}" state="${name[0] === '.' ? 'hidden' : 'visible'}"/>`).join('')}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': links(
			['t', 'sharedStrings', '/xl/strings.xml'],
			['y', 'styles', 'styles.xml'],
			...names.map((_, n) => [`s${n}`, 'worksheet', `worksheets/${n}.xml`]),
		),
		'xl/strings.xml': `<sst>${strings}</sst>`,
		'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
		...Object.fromEntries(
			names.map((name, n) => [
				`xl/worksheets/${n}.xml`,
				`<worksheet><sheetData>${sheets[name]}</sheetData><mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells></worksheet>`,
			]),
		),
	};
	const entries = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
	return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: '2020-02-02' }));
}
