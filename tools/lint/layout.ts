/** What each top folder may import besides itself: other folders or files, and packages. */
const LAYERS: Record<string, { folders: string[]; packages?: RegExp }> = {
	core: {
		folders: [],
		packages: /^(@cfworker\/json-schema|csv-parse|fflate|fuse\.js|numfmt|saxen)(\/|$)/,
	},
	presets: { folders: ['core'] },
	demo: { folders: ['core', 'presets'] },
	'web-components': { folders: ['core'], packages: /^(lit|idb-keyval|marked|uqr)(\/|$)/ },
	blocks: {
		folders: ['web-components', 'admin/shared', 'core', 'presets', 'block.json'],
		packages: /^(@wordpress\/|react$|workbox-)/,
	},
	admin: {
		folders: [
			'core',
			'presets',
			'demo',
			'web-components/shared/download.ts',
			'web-components/browse',
		],
		packages: /^(@wordpress\/|react$|lit$)/,
	},
	cli: { folders: ['core', 'presets', 'package.json'], packages: /^node:/ },
	extension: {
		folders: ['web-components', 'core', 'presets'],
		packages: /^(lit|idb-keyval)(\/|$)/,
	},
};

/** Each product's folders, in whichever layer they are. All else is shared code. */
const PRODUCTS = {
	builder: /^[\w-]+\/builder\/|^blocks\/(army|card-link)\//,
	sheet: /^[\w-]+\/reference\//,
	spellbook: /^[\w-]+\/spellbook\//,
	HUD: /^extension\//,
};

/** What serves all the products, and so may import any. */
const SERVES_ALL = /^(admin\/(?!shared\/)|cli\/|blocks\/editor\.ts$)/;

const productOf = (path: string) =>
	Object.entries(PRODUCTS).find(([, folders]) => folders.test(path))?.[0];
const tabOf = (path: string) => /^admin\/(?!shared\/)([\w-]+)\//.exec(path)?.[1];
const layerOf = (path: string) => path.split('/')[0];

export const isInLayout = (file: string): boolean => layerOf(file) in LAYERS;

/** Why `file` may not import a package, if it may not. Paths are from the root of the checkout. */
export function packageFault(file: string, name: string): string | undefined {
	const layer = layerOf(file);
	return LAYERS[layer].packages?.test(name) ? undefined : `${layer}/ may not use this package`;
}

/** Why `file` may not import `target`, if it may not. */
export function fileFault(file: string, target: string): string | undefined {
	const layer = layerOf(file);
	if (![layer, ...LAYERS[layer].folders].some((folder) => `${target}/`.startsWith(`${folder}/`))) {
		return `${layer}/ may not import from ${layerOf(target)}/`;
	}
	const [home, product] = [productOf(file), productOf(target)];
	if (product && product !== home && !SERVES_ALL.test(file)) {
		return `${home ? `The ${home}` : 'Shared code'} may not import from the ${product}`;
	}
	const isScreen = /^admin\/(screen\/|index\.)/.test(file);
	if (tabOf(target) && tabOf(target) !== tabOf(file) && !isScreen) {
		return 'Only the screen may import from a tab';
	}
	return undefined;
}
