import { registerBlockType, type BlockConfiguration } from '@wordpress/blocks';
import { site } from '../../admin/shared/site.ts';
import metadata from '../../block.json' with { type: 'json' };
import { setTranslations } from '../../core/i18n.ts';
import type { Attributes } from './editor/attributes.ts';
import { Edit } from './editor/edit.tsx';
import { icon } from './editor/icon.tsx';
import { transforms } from './editor/transforms.ts';

setTranslations(site.translations);

registerBlockType(metadata as BlockConfiguration<Attributes>, {
	icon,
	edit: Edit,
	save: () => null,
	transforms,
});
