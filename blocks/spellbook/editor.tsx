import { registerBlockType, type BlockConfiguration } from '@wordpress/blocks';
import { site } from '../../admin/shared/site.ts';
import metadata from './block.json' with { type: 'json' };
import { type Attributes, Edit } from './edit.tsx';

registerBlockType(metadata as BlockConfiguration<Attributes>, {
	// One that is already on a page stays editable.
	supports: { ...metadata.supports, align: ['wide', 'full'], inserter: site.spellbook },
	edit: Edit,
	save: () => null,
});
