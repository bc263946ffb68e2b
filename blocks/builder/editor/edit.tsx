import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { useEffect } from '@wordpress/element';
import { useDatabases } from '../../../admin/shared/hooks.ts';
import type { AttributeProps } from './attributes.ts';
import { Controls } from './controls.tsx';
import { Failed, Loading, NoCards } from './placeholders.tsx';
import { Preview } from './preview.tsx';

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

/** The owner uploads in another tab or window, and expects the cards here on coming back. */
function useOnReturn(callback: () => void) {
	useEffect(() => {
		const onVisible = () => !document.hidden && callback();
		document.addEventListener('visibilitychange', onVisible);
		window.addEventListener('focus', callback);
		return () => {
			document.removeEventListener('visibilitychange', onVisible);
			window.removeEventListener('focus', callback);
		};
	}, [callback]);
}
