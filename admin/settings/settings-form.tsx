import { __ } from '../../core/shared/i18n.ts';
import { Section } from '../shared/section.tsx';
import { NumberInput, TextInput } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';

export function SettingsForm({ draft: { settings, change, problemAt } }: { draft: Draft }) {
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
			</div>
		</Section>
	);
}
