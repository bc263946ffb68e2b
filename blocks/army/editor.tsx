import { register } from '../shared/editor/register.ts';
import metadata from './block.json' with { type: 'json' };
import type { Attributes } from './editor/attributes.ts';
import { Edit } from './editor/edit.tsx';
import './editor/editor.css';

const icon = (
	<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
		<path d="M4 5h3v3H4ZM9 5.75h11v1.5H9ZM4 10.5h3v3H4ZM9 11.25h11v1.5H9ZM4 16h3v3H4ZM9 16.75h11v1.5H9Z" />
	</svg>
);

register<Attributes>(metadata, { icon, edit: Edit });
