import { registerBlockType, type BlockConfiguration } from '@wordpress/blocks';
import { site } from '../../admin/shared/site.ts';
import metadata from './block.json' with { type: 'json' };
import type { Attributes } from './editor/attributes.ts';
import { Edit } from './editor/edit.tsx';

registerBlockType(metadata as BlockConfiguration<Attributes>, {
	// A sheet that is already on a page stays editable.
	supports: { ...metadata.supports, align: ['wide', 'full'], inserter: site.reference.enabled },
	edit: Edit,
	save: () => null,
});
