import { useEffect } from '@wordpress/element';
import { SelectControl } from '../../../admin/shared/controls.tsx';
import { useDatabases } from '../../../admin/shared/hooks.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { Failed, Loading } from './placeholders.tsx';

/** The site's databases, the one that `slug` names, and what to show until they are known. */
export function useBlockDatabase(slug: string) {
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
	return {
		databases,
		shown: databases?.find(({ database, isDefault }) => (slug ? database === slug : isDefault)),
		waiting: error ? <Failed error={error} onRetry={refresh} /> : <Loading />,
	};
}

export const databaseOptions = (databases: Summary[]) =>
	databases.map(({ database, settings }) => ({ value: database, label: settings.title }));

interface Props {
	databases: Summary[];
	/** What an empty slug stands for. */
	usual?: Summary;
	slug: string;
	onChange: (slug: string) => void;
}

/** Chooses a database, or leaves it to be the usual one. */
export function DatabaseSelect({ databases, usual, slug, onChange }: Props) {
	const options = [
		{ value: '', label: usual ? __('Default: %s', usual.settings.title) : __('None') },
		...databaseOptions(databases),
	];
	if (!options.some(({ value }) => value === slug)) {
		options.push({ value: slug, label: __('%s (deleted)', slug) });
	}
	return <SelectControl label={__('Database')} value={slug} {...{ options, onChange }} />;
}
