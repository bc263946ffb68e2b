import { useBlockProps } from '@wordpress/block-editor';
import { Disabled, Placeholder } from '@wordpress/components';
import { RawHTML } from '@wordpress/element';
import { Button } from '../../admin/shared/controls.tsx';
import { site } from '../../admin/shared/site.ts';
import { __ } from '../../core/shared/i18n.ts';
import { ServerMarkup } from '../shared/editor/preview.tsx';
import { type EditProps, register } from '../shared/editor/register.ts';
import metadata from './block.json' with { type: 'json' };

type Attributes = { notes: string };

const icon = (
	<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
		<path d="M6.25 4.5h1.5v2.25H10v1.5H7.75v2.25h-1.5V8.25H4v-1.5h2.25ZM12 6.75h8v1.5h-8ZM4 15.75h6v1.5H4ZM12 15.75h8v1.5h-8Z" />
	</svg>
);

function Edit({ attributes: { notes } }: EditProps<Attributes>) {
	return (
		<div {...useBlockProps({ className: 'kb-patch-editing' })}>
			{notes ? (
				<ServerMarkup block={metadata.name} attributes={{ notes }}>
					{(markup) => (
						<Disabled>
							<RawHTML>{markup}</RawHTML>
						</Disabled>
					)}
				</ServerMarkup>
			) : (
				<Directions />
			)}
		</div>
	);
}

function Directions() {
	const instructions = site.canWrite
		? __(
				'Press “Patch notes” beside a revision in the History tab. That makes a draft with this block, which you can copy to any post.',
			)
		: __('Ask an administrator of this site to make patch notes in Kingdom Builder’s History tab.');
	return (
		<Placeholder icon={icon} label={__('Patch notes')} instructions={instructions}>
			{site.canWrite && (
				<Button variant="primary" href={site.adminUrl} target="_blank">
					{__('Open Kingdom Builder')}
				</Button>
			)}
		</Placeholder>
	);
}

register<Attributes>(metadata, { icon, edit: Edit });
