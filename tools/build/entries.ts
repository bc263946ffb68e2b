/** What the build bundles. Each becomes `build/NAME.js`, with its styles, strings and chunks. */
export const ENTRIES: Record<string, { source: string; type: 'script' | 'module' }> = {
	view: { source: './blocks/builder/view.ts', type: 'module' },
	article: { source: './blocks/army/view.ts', type: 'module' },
	reference: { source: './blocks/reference/view.ts', type: 'module' },
	spellbook: { source: './blocks/spellbook/view.ts', type: 'module' },
	editor: { source: './blocks/editor.ts', type: 'script' },
	admin: { source: './admin/index.tsx', type: 'script' },
};

/** Stylesheets that no script imports, by their name in `build/`. */
export const STYLESHEETS: Record<string, string> = {
	'block.css': 'blocks/shared/block.css',
	'army.css': 'blocks/army/block.css',
	'sheet.css': 'blocks/reference/block.css',
};
