import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { useDatabases } from '../../../admin/shared/hooks.ts';
import type { AttributeProps } from './attributes.ts';
import { Controls } from './controls.tsx';
import { Failed, Loading, NoCards } from '../../shared/editor/placeholders.tsx';
import { Preview } from './preview.tsx';
import { useOnReturn } from '../../shared/editor/use-on-return.ts';

export function Edit({ attributes, setAttributes }: AttributeProps) {
	const blockProps = useBlockProps();
	const { databases, error, refresh } = useDatabases();
	useOnReturn(refresh);
	const slug = attributes.database;
	const shown = databases?.find(({ database, isDefault }) =>
		slug ? database === slug : isDefault,
	);

	function content() {
		if (!databases) return error ? <Failed error={error} onRetry={refresh} /> : <Loading />;
		if (shown) return <Preview summary={shown} attributes={attributes} />;
		const reset = databases.length ? () => setAttributes({ database: '' }) : undefined;
		return <NoCards slug={slug} onUseDefault={reset} />;
	}
	return (
		<div {...blockProps}>
			{databases && databases.length > 0 && (
				<InspectorControls>
					<Controls {...{ attributes, setAttributes, databases, shown }} />
				</InspectorControls>
			)}
			{content()}
		</div>
	);
}
