import { site } from '../../admin/shared/site.ts';
import { register } from '../shared/editor/register.ts';
import metadata from './block.json' with { type: 'json' };
import { type Attributes, Edit } from './editor/edit.tsx';

register<Attributes>(metadata, { edit: Edit }, site.spellbook);
