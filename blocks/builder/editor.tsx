import { registerBlockType, type BlockConfiguration } from '@wordpress/blocks';
import metadata from '../../block.json' with { type: 'json' };
import type { Attributes } from './editor/attributes.ts';
import { Edit } from './editor/edit.tsx';
import { icon } from '../shared/editor/icon.tsx';
import { transforms } from './editor/transforms.ts';

registerBlockType(metadata as BlockConfiguration<Attributes>, {
	icon,
	edit: Edit,
	save: () => null,
	transforms,
});
