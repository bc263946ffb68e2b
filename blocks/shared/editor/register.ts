import { registerBlockType, type BlockConfiguration } from '@wordpress/blocks';

/** What WordPress gives a block's `edit`. */
export interface EditProps<Attributes> {
	attributes: Attributes;
	setAttributes: (change: Partial<Attributes>) => void;
}

/** Registers a block that PHP draws. One that is not `offered` stays editable where it is in use. */
export function register<Attributes extends Record<string, unknown>>(
	metadata: object,
	settings: Partial<BlockConfiguration<Attributes>>,
	offered = true,
): void {
	const block = metadata as BlockConfiguration<Attributes>;
	const supports = { ...block.supports, inserter: offered };
	registerBlockType(block, { ...settings, supports, save: () => null });
}
