import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { site } from '../../../admin/shared/site.ts';
import { useBlockDatabase } from '../../shared/editor/databases.tsx';
import { LiveElement, ServerMarkup } from '../../shared/editor/preview.tsx';
import metadata from '../block.json' with { type: 'json' };
import type { AttributeProps } from './attributes.ts';
import { Controls } from './controls.tsx';

export function Edit({ attributes, setAttributes }: AttributeProps) {
	const { database, tables, dice } = attributes;
	const { databases, usual, shown } = useBlockDatabase(
		{ attributes, setAttributes },
		site.defaults.reference,
		({ settings }) => settings.purpose === 'reference',
	);
	return (
		<div {...useBlockProps()}>
			{databases && (
				<InspectorControls>
					<Controls {...{ attributes, setAttributes, databases, usual, shown }} />
				</InspectorControls>
			)}
			<ServerMarkup block={metadata.name} attributes={{ database, tables, dice }}>
				{(markup) => (
					<LiveElement markup={markup} tag="kb-reference" script={site.reference.viewUrl} />
				)}
			</ServerMarkup>
		</div>
	);
}
