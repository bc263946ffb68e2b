import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Card } from '../../core/cards/types.ts';
import type { Site } from '../../tests/support/site.ts';
import { ROOT } from '../../tools/paths.ts';
import { SETTINGS } from '../cards.ts';

const FOLDER = 'wp-content/datatables';
const SCRIPT = 'datatables.net/js/dataTables.min.js';
const STYLE = 'datatables.net-dt/css/dataTables.dataTables.min.css';

/**
 * The markup of a page that shows the cards in DataTables at its quickest: its rows are arrays in
 * a static file that is preloaded, and it draws ten of them, unsorted and unmeasured.
 */
export function dataTablesBlock(site: Site, cards: Card[]): string {
	const folder = join(site.dir, FOLDER);
	const address = (file: string) => `${site.url}/${FOLDER}/${basename(file)}`;
	mkdirSync(folder, { recursive: true });
	for (const file of [SCRIPT, STYLE]) {
		copyFileSync(join(ROOT, 'node_modules', file), join(folder, basename(file)));
	}

	const { fields } = SETTINGS;
	const [data, start] = [`${cards.length}.json`, `${cards.length}.js`];
	const rows = cards.map((card) => fields.map(({ key }) => card[key]));
	writeFileSync(join(folder, data), JSON.stringify(rows));
	const options = {
		deferRender: true,
		order: [],
		autoWidth: false,
		orderClasses: false,
		columns: fields.map(({ label, type, column }) => ({
			title: label,
			type: type === 'number' ? 'num' : 'string',
			searchable: type === 'text',
			visible: type === 'text' || !!column,
			defaultContent: '',
		})),
	};
	writeFileSync(
		join(folder, start),
		`fetch('${address(data)}').then((response) => response.json())
			.then((data) => new DataTable('#cards', { ...${JSON.stringify(options)}, data }));`,
	);
	return `<!-- wp:html --><div class="alignfull" id="peer">
		<link rel="preload" as="fetch" crossorigin href="${address(data)}">
		<link rel="stylesheet" href="${address(STYLE)}">
		<table id="cards" style="width:100%"></table>
		<script defer src="${address(SCRIPT)}"></script>
		<script defer src="${address(start)}"></script>
	</div><!-- /wp:html -->`;
}
