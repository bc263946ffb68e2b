import { rawHandler, type BlockConfiguration } from '@wordpress/blocks';
import type { Attributes } from './attributes.ts';

interface Shortcode {
	named: Record<string, string | undefined>;
}

const ALIGNMENTS = new Map([
	['wide', 'wide'],
	['none', ''],
]);

const textOf = (source: unknown) => ((source as { text?: string }).text ?? '').trim();

/** `[kingdom_builder]` becomes the block when pasted, or converted from a Shortcode block. */
export const transforms: BlockConfiguration<Attributes>['transforms'] = {
	from: [
		{
			type: 'shortcode',
			tag: 'kingdom_builder',
			attributes: {
				align: {
					shortcode: ({ named }: Shortcode) => ALIGNMENTS.get(named.align ?? '') ?? 'full',
				},
				database: { shortcode: ({ named }: Shortcode) => named.database?.toLowerCase() ?? '' },
				budget: {
					shortcode: ({ named: { budget } }: Shortcode) =>
						budget && Number(budget) >= 0 ? Number(budget) : undefined,
				},
				filters: {
					shortcode: ({ named }: Shortcode) =>
						named.filters
							?.toLowerCase()
							.split(/[\s,]+/)
							.filter(Boolean),
				},
			},
		},
		{
			type: 'block',
			blocks: ['core/shortcode'],
			isMatch: (source) => /^\[kingdom_builder(\s[^\]]*)?\]$/.test(textOf(source)),
			// Only a shortcode on a line of its own is converted.
			transform: (source) => rawHandler({ HTML: `\n${textOf(source)}\n` }),
		},
	],
};
