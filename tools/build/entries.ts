/** What the build bundles. Each becomes `build/NAME.js`, with its styles, strings and chunks. */
export const ENTRIES: Record<string, { source: string; type: 'script' | 'module' }> = {
	view: { source: './blocks/builder/view.ts', type: 'module' },
	editor: { source: './blocks/builder/editor.tsx', type: 'script' },
	admin: { source: './admin/index.tsx', type: 'script' },
};

/** Stylesheets that no script imports, by their name in `build/`. */
export const STYLESHEETS: Record<string, string> = {
	'block.css': 'blocks/builder/block.css',
};
