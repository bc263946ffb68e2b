import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

const inBlocks = (file: string) => globSync(join('blocks/*', file), { cwd: ROOT }).sort();

/** A card's page is no block, but has a script and a style as one does. */
const CARD_PAGE = {
	folder: join(ROOT, 'blocks/card-link/page'),
	script: 'card-page',
	style: 'card-page',
};

/** A block.json names its files in build/ by their handles: `kingdom_builder_NAME`. */
const BLOCKS = ['block.json', ...inBlocks('block.json')].map((path) => {
	const { name, viewScript, style } = JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
	const built = (handle: string) => handle.replace('kingdom_builder_', '');
	const folder = join(ROOT, 'blocks', name.split('/')[1]);
	return { folder, script: viewScript && built(viewScript), style: built(style) };
});

/** Each entry becomes `build/NAME.js`, with its styles, strings and chunks. */
export const VISITOR_ENTRIES = Object.fromEntries(
	[...BLOCKS, CARD_PAGE]
		.filter(({ script }) => script)
		.map(({ folder, script }) => [script, [join(folder, 'view.ts')]]),
);

/** The service worker, which php/Offline serves. */
export const WORKER_ENTRY = { 'offline-worker': [join(ROOT, 'blocks/offline/worker.ts')] };

export const OWNER_ENTRIES = {
	editor: [...inBlocks('editor.tsx'), 'blocks/editor.ts'].map((path) => join(ROOT, path)),
	admin: [join(ROOT, 'admin/index.tsx')],
};

/** Each becomes `build/NAME.css`. A block with no stylesheet of its own has the shared one. */
export const STYLESHEETS = Object.fromEntries(
	[...BLOCKS, CARD_PAGE].map(({ folder, style }) => {
		const own = join(folder, 'block.css');
		return [style, existsSync(own) ? own : join(ROOT, 'blocks/shared/block.css')];
	}),
);
