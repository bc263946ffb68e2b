import { Button } from '@wordpress/components';
import type { Field } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __ } from '../../core/shared/i18n.ts';
import { fieldsProblems, followFields, roleChanges } from '../../core/settings/index.ts';
import { DraftForm } from '../shared/draft-form.tsx';
import { TextInput } from '../shared/inputs.tsx';
import { useLosses } from '../shared/use-cards.ts';
import { type Draft, useDraft } from '../shared/use-draft.ts';
import { SelectControl } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { FieldList } from './field-list.tsx';
import './fields.css';

export function FieldsTab(props: TabProps) {
	const draft = useDraft(props, fieldsProblems, followFields);
	const { live, settings, result, change, problemAt } = draft;
	const { pending, lines } = useLosses(props.summary, draft);
	// What follows from the edits, as opposed to what the owner chose.
	const followers = roleChanges({ ...settings, fields: live.fields }, result);
	const numbers = settings.fields.filter(({ type }) => type === 'number');
	return (
		<DraftForm draft={draft} losses={{ pending, lines: [...lines, ...followers] }}>
			<Section
				title={__('Fields')}
				description={__(
					'What players see of each card, in this order. A new upload keeps all of this, and a new column in it adds a field.',
				)}
			>
				<FieldList draft={draft} />
				<Removed draft={draft} />
			</Section>
			<Section title={__('Cost and empty values')}>
				<div className="kb-pair">
					<SelectControl
						label={__('Cost field')}
						help={__('The number field that counts against the budget.')}
						value={result.costField ?? ''}
						options={[
							{ value: '', label: __('None: count the cards') },
							...numbers.map(({ key, label }) => ({ value: key, label })),
						]}
						onChange={(key) => change((now) => ({ ...now, costField: key || null }))}
					/>
					<TextInput
						label={__('Shown for an empty value')}
						help={__(
							'A spreadsheet cell that holds this is also read as empty, except in text fields.',
						)}
						value={settings.nullLabel}
						problem={problemAt('nullLabel')}
						onChange={(nullLabel) => change((now) => ({ ...now, nullLabel }))}
					/>
				</div>
			</Section>
		</DraftForm>
	);
}

function Removed({ draft: { live, settings, change } }: { draft: Draft }) {
	const removed = live.fields.filter(({ key }) => !findField(settings, key));
	if (!removed.length) return null;
	const keep = (field: Field) =>
		change((now) => {
			const before = live.fields.slice(0, live.fields.indexOf(field));
			const place = before.filter(({ key }) => findField(now, key)).length;
			return { ...now, fields: now.fields.toSpliced(place, 0, field) };
		});
	return (
		<div className="kb-actions">
			{removed.map((field) => (
				<p key={field.key}>
					{__('%s will be removed.', field.label)}{' '}
					<Button variant="link" onClick={() => keep(field)}>
						{__('Keep %s', field.label)}
					</Button>
				</p>
			))}
		</div>
	);
}
