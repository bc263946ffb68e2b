import { typeFieldOf } from '../../core/builder/army/by-type.ts';
import { __ } from '../../core/shared/i18n.ts';
import { SelectControl } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { NumberInput, TextInput } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';

export function SettingsForm({ draft: { settings, change, problemAt } }: { draft: Draft }) {
	const likely = typeFieldOf({ ...settings, typeField: null });
	return (
		<Section title={__('General')}>
			<div className="kb-pair">
				<TextInput
					label={__('Title')}
					value={settings.title}
					problem={problemAt('title')}
					onChange={(title) => change((now) => ({ ...now, title }))}
				/>
				<NumberInput
					label={__('Default budget')}
					help={
						settings.startFormat
							? __(
									'New lists take their budget from the format that they start in. Change that on the Rules tab.',
								)
							: __('Leave it empty for no limit. Each page’s block can set a budget of its own.')
					}
					value={settings.budget}
					problem={problemAt('budget')}
					onChange={(budget) => change((now) => ({ ...now, budget }))}
				/>
				<SelectControl
					label={__('Field for the card’s type')}
					help={__('Players who sort a list “By type” get a group for each value of this field.')}
					value={settings.typeField ?? ''}
					options={[
						{ value: '', label: __('Automatic: %s', likely?.label ?? __('none')) },
						...settings.fields
							.filter(({ key }) => key !== 'name')
							.map(({ key, label }) => ({ value: key, label })),
					]}
					onChange={(key) => change((now) => ({ ...now, typeField: key || undefined }))}
				/>
			</div>
		</Section>
	);
}
