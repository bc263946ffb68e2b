import { register } from '../shared/editor/register.ts';
import metadata from './block.json' with { type: 'json' };
import { type Attributes, Edit } from './editor/edit.tsx';

const icon = (
	<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
		<path d="M4 4h5v7H4ZM11 5h9v1.5h-9ZM11 8.5h6V10h-6ZM4 13h5v7H4ZM11 14h9v1.5h-9ZM11 17.5h6V19h-6Z" />
	</svg>
);

register<Attributes>(metadata, { icon, edit: Edit });
