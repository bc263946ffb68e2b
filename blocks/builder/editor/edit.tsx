import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { site } from '../../../admin/shared/site.ts';
import metadata from '../../../block.json' with { type: 'json' };
import { useBlockDatabase } from '../../shared/editor/databases.tsx';
import { NoCards } from '../../shared/editor/placeholders.tsx';
import { LiveElement, ServerMarkup } from '../../shared/editor/preview.tsx';
import type { AttributeProps } from './attributes.ts';
import { Controls } from './controls.tsx';

export function Edit({ attributes, setAttributes }: AttributeProps) {
	const { databases, shown, waiting } = useBlockDatabase({ attributes, setAttributes });

	function content() {
		if (!databases) return waiting;
		if (!shown) {
			const onChoose = (database: string) => setAttributes({ database, filters: undefined });
			return <NoCards slug={attributes.database} {...{ databases, onChoose }} />;
		}
		const { database, revision } = shown;
		const live = { budget: attributes.budget?.toString(), filters: attributes.filters?.join() };
		return (
			<ServerMarkup block={metadata.name} attributes={{ database }} revision={revision}>
				{(markup) => (
					<LiveElement markup={markup} tag="kb-builder" script={site.viewUrl} attributes={live} />
				)}
			</ServerMarkup>
		);
	}
	return (
		<div {...useBlockProps()}>
			{databases && databases.length > 0 && (
				<InspectorControls>
					<Controls {...{ attributes, setAttributes, databases, shown }} />
				</InspectorControls>
			)}
			{content()}
		</div>
	);
}
