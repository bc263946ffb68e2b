export const GOOGLE_DOCS = 'docs.google.com';

/** Captures the id, with `e/` before that of a published sheet, and the view. */
const PATH = /^\/(?:a\/[^/]+\/)?spreadsheets\/(?:u\/\d+\/)?d\/((?:e\/)?[\w-]+)(?:\/(\w*))?/i;

const parametersIn = (text: string): Partial<Record<string, string>> =>
	Object.fromEntries(new URLSearchParams(text.slice(1)));

/**
 * The file behind a link to a Google Sheet. Any other address is taken to be the file itself.
 * tests/php/sources.test.ts holds this to the plugin's php/Rest/Fetch/GoogleSheets.php.
 */
export function fileAddress(link: URL): string {
	const [, id, view = ''] = (link.hostname === GOOGLE_DOCS && PATH.exec(link.pathname)) || [];
	const query = parametersIn(link.search);
	// This view blanks words in a column of numbers, but no other takes a query or a tab's name.
	const needsQuery = view === 'gviz' && ['sheet', 'tq', 'range'].some((name) => name in query);
	if (!id || needsQuery) return link.href.split('#')[0];

	const asked = query.output ?? query.format;
	// The fragment follows the tab on screen.
	const gid = parametersIn(link.hash).gid ?? query.gid;
	const isPublished = id.startsWith('e/') || view.startsWith('pub');
	const parameters = Object.entries({
		[isPublished ? 'output' : 'format']: asked === 'tsv' || asked === 'xlsx' ? asked : 'csv',
		gid,
		single: isPublished && gid !== undefined ? 'true' : undefined,
		// In a link to the editor, a range is only what was selected.
		range: isPublished || view === 'export' ? query.range : undefined,
		resourcekey: query.resourcekey,
	}).filter((entry): entry is [string, string] => entry[1] !== undefined);
	const file = `${isPublished ? 'pub' : 'export'}?${new URLSearchParams(parameters)}`;
	return `https://${GOOGLE_DOCS}/spreadsheets/d/${id}/${file}`;
}
