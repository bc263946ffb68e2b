import { PanelBody } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { SelectControl, TextControl } from '../../../admin/shared/controls.tsx';
import { __ } from '../../../core/shared/i18n.ts';
import { LIMITS } from '../../../core/shared/limits.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { chooseFields } from '../../../core/reference/fields.ts';
import { Choices } from '../../shared/editor/choices.tsx';
import { DatabaseSelect } from '../../shared/editor/databases.tsx';
import { RolePlayingLink } from '../../shared/editor/role-playing-link.tsx';
import { type AttributeProps, readDiceSet } from './attributes.ts';

type Props = AttributeProps & { databases: Summary[]; usual?: Summary; shown?: Summary };

export function Controls(props: Props) {
	const { attributes, setAttributes, databases } = props;
	const tables = databases.filter(({ settings }) => settings.purpose === 'table');
	const slugs = tables.map(({ database }) => database);
	return (
		<>
			<EntriesPanel {...props} />
			<PanelBody title={__('Dice')}>
				<DiceSet {...props} />
			</PanelBody>
			<PanelBody title={__('Tables')}>
				<Choices
					label={__('Tables')}
					options={tables.map(({ database, settings }) => ({
						value: database,
						label: settings.title,
					}))}
					chosen={attributes.tables ?? slugs}
					// Unset, the block also gains the tables of later uploads.
					onChange={(chosen) =>
						setAttributes({ tables: chosen.length < slugs.length ? chosen : undefined })
					}
				/>
				<p>{__('To add a table, upload it as a new database and choose “Roll table”.')}</p>
				<RolePlayingLink />
			</PanelBody>
		</>
	);
}

function EntriesPanel({ attributes, setAttributes, databases, usual, shown }: Props) {
	const { database, groupBy, filters } = attributes;
	const fields = shown && chooseFields(shown.settings, groupBy, filters);
	const options = (fields?.all ?? [])
		.filter(({ type }) => type !== 'text')
		.map(({ key, label }) => ({ value: key, label }));
	return (
		<PanelBody title={__('Entries')}>
			<div>
				<DatabaseSelect
					{...{ databases, usual }}
					slug={database}
					// Another database has other fields.
					onChange={(slug) => setAttributes({ database: slug, groupBy: '', filters: undefined })}
				/>
				{fields && (
					<SelectControl
						label={__('Group by')}
						value={fields.group?.key ?? ''}
						options={[
							...(fields.group ? [] : [{ value: '', label: __('None') }]),
							...fields.all.map(({ key, label }) => ({ value: key, label })),
						]}
						onChange={(key) => setAttributes({ groupBy: key })}
					/>
				)}
			</div>
			{fields && options.length > 0 && (
				<>
					<h3>{__('Visible filters')}</h3>
					<Choices
						label={__('Visible filters')}
						options={options}
						chosen={fields.filters.map(({ key }) => key)}
						onChange={(chosen) => setAttributes({ filters: chosen })}
					/>
				</>
			)}
		</PanelBody>
	);
}

function DiceSet({ attributes: { dice }, setAttributes }: AttributeProps) {
	const [typed, setTyped] = useState<string>();
	const isWrong = typed !== undefined && !readDiceSet(typed);
	return (
		<TextControl
			label={__('One-tap dice')}
			value={typed ?? dice.map((sides) => `d${sides}`).join(', ')}
			aria-invalid={isWrong}
			help={
				isWrong
					? __('Write dice of 2 to %s sides, such as d6, d20.', LIMITS.dieSides)
					: __('Any other roll can be typed on the sheet.')
			}
			onChange={(text) => {
				setTyped(text);
				setAttributes({ dice: readDiceSet(text) ?? dice });
			}}
			onBlur={() => isWrong || setTyped(undefined)}
		/>
	);
}
