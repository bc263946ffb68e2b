import { useDispatch } from '@wordpress/data';
import { useEffect } from '@wordpress/element';
import { SelectControl } from '../../../admin/shared/controls.tsx';
import { DatabaseOptions } from '../../../admin/shared/database-options.tsx';
import { useDatabases } from '../../../admin/shared/hooks.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { Failed, Loading } from './placeholders.tsx';
import type { EditProps } from './register.ts';

/**
 * The site's databases, the block's own, and what to show until they are known. A block that names
 * none saves the one that it shows, unless that is the demo, which gives way to the owner's cards.
 *
 * @param settled The slug that such a block shows on this site, if that is settled.
 * @param isUsual Which it shows until then.
 */
export function useBlockDatabase(
	{ attributes, setAttributes }: EditProps<{ database: string }>,
	settled?: string,
	isUsual = ({ isDefault }: Summary) => isDefault,
) {
	const { databases, error, refresh } = useDatabases();
	// The owner uploads in another tab or window, and expects the cards here on coming back.
	useEffect(() => {
		const onVisible = () => !document.hidden && refresh();
		document.addEventListener('visibilitychange', onVisible);
		window.addEventListener('focus', refresh);
		return () => {
			document.removeEventListener('visibilitychange', onVisible);
			window.removeEventListener('focus', refresh);
		};
	}, [refresh]);
	const named = (slug: string) => databases?.find(({ database }) => database === slug);
	const usual = settled ? named(settled) : databases?.find(isUsual);
	const shown = attributes.database ? named(attributes.database) : usual;

	const { __unstableMarkNextChangeAsNotPersistent: markAsIncidental } =
		useDispatch('core/block-editor');
	const unsaved = !attributes.database && !shown?.settings.demo && shown?.database;
	useEffect(() => {
		if (!unsaved) return;
		// It is no step to undo, and no reason to warn of unsaved changes.
		markAsIncidental();
		setAttributes({ database: unsaved });
	}, [unsaved, markAsIncidental, setAttributes]);

	return {
		databases,
		usual,
		shown,
		waiting: error ? <Failed error={error} onRetry={refresh} /> : <Loading />,
	};
}

interface Props {
	databases: Summary[];
	/** What an empty slug stands for. */
	usual?: Summary;
	slug: string;
	onChange: (slug: string) => void;
}

/** Chooses a database. Only one that a block does not save can be left to be the usual one. */
export function DatabaseSelect({ databases, usual, slug, onChange }: Props) {
	const isDeleted = slug && !databases.some(({ database }) => database === slug);
	return (
		<SelectControl label={__('Database')} value={slug} onChange={onChange}>
			{(!slug || !usual || usual.settings.demo) && (
				<option value="">{usual ? __('Default: %s', usual.settings.title) : __('None')}</option>
			)}
			<DatabaseOptions databases={databases} />
			{isDeleted && <option value={slug}>{__('%s (deleted)', slug)}</option>}
		</SelectControl>
	);
}
