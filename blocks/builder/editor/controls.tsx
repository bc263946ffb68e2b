import { Button, PanelBody } from '@wordpress/components';
import { TextControl } from '../../../admin/shared/controls.tsx';
import { site } from '../../../admin/shared/site.ts';
import { startingFormat } from '../../../core/cards/formats.ts';
import type { Field } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { Summary } from '../../../core/publish/index.ts';
import type { AttributeProps } from './attributes.ts';
import { Choices } from '../../shared/editor/choices.tsx';
import { DatabaseSelect } from '../../shared/editor/databases.tsx';

interface Props extends AttributeProps {
	databases: Summary[];
	/** Absent when the block's database was deleted. */
	shown?: Summary;
}

export function Controls({ attributes, setAttributes, databases, shown }: Props) {
	const { database, budget } = attributes;
	const usual = shown && (startingFormat(shown.settings) ?? shown.settings).budget;
	return (
		<>
			<PanelBody title={__('Cards and budget')}>
				<div>
					<DatabaseSelect
						databases={databases}
						usual={databases.find(({ isDefault }) => isDefault)}
						slug={database}
						// Another database has other fields.
						onChange={(slug) => setAttributes({ database: slug, filters: undefined })}
					/>
					<TextControl
						type="number"
						min={0}
						step="any"
						label={__('Budget')}
						help={__('Leave it empty to use the database’s budget. 0 means no limit.')}
						placeholder={String(usual ?? __('No limit'))}
						value={budget ?? ''}
						onChange={(typed) =>
							setAttributes({ budget: typed && Number(typed) >= 0 ? Number(typed) : undefined })
						}
					/>
					{site.canWrite && (
						<a href={site.adminUrl} target="_blank" rel="noreferrer">
							{__('Manage cards (opens in a new tab)')}
						</a>
					)}
				</div>
			</PanelBody>
			{shown && <Filters {...{ attributes, setAttributes }} fields={shown.settings.fields} />}
		</>
	);
}

function Filters({ attributes, setAttributes, fields }: AttributeProps & { fields: Field[] }) {
	const usual = fields.filter(({ filter }) => filter !== false).map(({ key }) => key);
	return (
		<PanelBody title={__('Visible filters')}>
			<Choices
				label={__('Visible filters')}
				options={fields.map(({ key, label }) => ({ value: key, label }))}
				chosen={attributes.filters ?? usual}
				// Unset, the block also gains the fields of later uploads.
				onChange={(filters) =>
					setAttributes({ filters: filters.join() === usual.join() ? undefined : filters })
				}
			>
				<Button
					variant="link"
					aria-disabled={!attributes.filters}
					onClick={() => setAttributes({ filters: undefined })}
				>
					{__('Reset the filters')}
				</Button>
			</Choices>
		</PanelBody>
	);
}
