import metadata from '../../block.json' with { type: 'json' };
import { icon } from '../shared/editor/icon.tsx';
import { register } from '../shared/editor/register.ts';
import type { Attributes } from './editor/attributes.ts';
import { Edit } from './editor/edit.tsx';
import { transforms } from './editor/transforms.ts';

register<Attributes>(metadata, { icon, edit: Edit, transforms });
