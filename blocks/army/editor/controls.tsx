import { PanelBody } from '@wordpress/components';
import { useCallback } from '@wordpress/element';
import { SelectControl } from '../../../admin/shared/controls.tsx';
import { DatabaseOptions } from '../../../admin/shared/database-options.tsx';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import { transport } from '../../../admin/shared/transport.ts';
import { hasFeature } from '../../../core/cards/features.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { databaseRoute } from '../../../core/publish/databases.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { formatsOf } from '../../../core/cards/formats.ts';
import type { Attributes } from './attributes.ts';
import type { List } from './use-list.ts';

interface Props {
	attributes: Attributes;
	shown: Summary;
	list: List;
}

interface Databases {
	databases: Summary[];
	moveTo: (database: string) => void;
}

const asOption = ({ key, label }: { key: string; label: string }) => ({ value: key, label });

export function Controls({ databases, moveTo, ...props }: Props & Databases) {
	const { attributes, shown, list } = props;
	const formats = formatsOf(shown.settings);
	const choices = shown.settings.fields.filter(({ type }) => type === 'choice' || type === 'list');
	const usual = choices.find(({ type }) => type === 'choice')?.key ?? '';
	return (
		<PanelBody title={__list(list.settings, 'Army')}>
			<div className="kb-army-controls">
				{databases.length > 1 && (
					<SelectControl label={__('Database')} value={shown.database} onChange={moveTo}>
						<DatabaseOptions databases={databases} />
					</SelectControl>
				)}
				{formats.length > 0 && (
					<SelectControl
						label={__('Format')}
						help={__('The list is checked against its budget and rules.')}
						value={list.format}
						options={[{ value: '', label: __('No format') }, ...formats.map(asOption)]}
						onChange={list.setFormat}
					/>
				)}
				{choices.length > 0 && (
					<SelectControl
						label={__('Group by')}
						value={attributes.groupBy ?? usual}
						options={[{ value: '', label: __('No groups') }, ...choices.map(asOption)]}
						onChange={(groupBy) => list.change({ groupBy })}
					/>
				)}
				<BuilderPage {...props} />
			</div>
		</PanelBody>
	);
}

function BuilderPage({ attributes, shown: { database, settings }, list }: Props) {
	const { value: pages, error } = useOutcome(
		useCallback(
			() =>
				transport('GET', `${databaseRoute(database)}/pages`) as Promise<
					{ id: number; title: string }[]
				>,
			[database],
		),
	);
	if (!hasFeature(settings, 'share')) {
		return <p>{__('Share links are switched off, so there is no “Open in builder”.')}</p>;
	}
	if (!pages) return error ? <p>{error.message}</p> : null;
	if (!pages.length) {
		return <p>{__('“Open in builder” will appear once a published page has this builder.')}</p>;
	}
	const options = pages.map(({ id, title }) => ({ value: `${id}`, label: title || `#${id}` }));
	return (
		<SelectControl
			label={__('Builder page')}
			help={__('Where “Open in builder” leads.')}
			value={`${attributes.page}`}
			options={[{ value: '0', label: __('Automatic: %s', options[0].label) }, ...options]}
			onChange={(page) => list.change({ page: Number(page) })}
		/>
	);
}
