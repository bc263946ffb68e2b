import type { ReactNode } from 'react';
import type { Section, Settings } from '../../core/cards/types.ts';
import { sectionLabels } from '../../core/settings/rule-words.ts';
import { __ } from '../../core/shared/i18n.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { LinesInput, TextInput } from '../shared/inputs.tsx';
import { ConditionInput } from './condition-input.tsx';
import { FormatScope } from './format-scope.tsx';
import { BoundInput } from './formula-input.tsx';
import { MoreOptions } from './more-options.tsx';
import { Part } from './part.tsx';
import { Amount } from './sentence.tsx';

interface Props {
	section: Section;
	settings: Settings;
	problemAt: (part: string) => string | undefined;
	onChange: (section: Section) => void;
	/** The button that removes it. */
	children: ReactNode;
}

export function SectionEditor({ section, settings, problemAt, onChange, children }: Props) {
	const names = sectionLabels();
	const part = (name: keyof typeof names) => ({ label: names[name], problem: problemAt(name) });
	const control = <Name extends keyof typeof names>(name: Name) => ({
		value: section[name],
		onChange: (value?: Section[Name]) => onChange({ ...section, [name]: value }),
	});
	const switches = {
		byChoice: __('As with a sideboard. “Add” passes this section by.'),
		leads: __('As a commander does. Rules can compare other cards with them.'),
		uncounted: __('They add nothing to the list’s cost or size.'),
		unseen: __('As with a “maybe” pile.'),
	};
	const options = {
		hand: (
			<Part
				{...part('hand')}
				help={__('If it is shuffled, players get a test hand of this many cards.')}
			>
				<div className="kb-sentence">
					<Amount label={names.hand} {...control('hand')} />
				</div>
			</Part>
		),
		aliases: (
			<Part
				{...part('aliases')}
				help={__('What else a pasted list may call this section, one a line.')}
			>
				<LinesInput bare label={names.aliases} {...control('aliases')} />
			</Part>
		),
		formats: !!settings.formats?.length && (
			<FormatScope
				formats={settings.formats}
				problem={problemAt('formats')}
				{...control('formats')}
			/>
		),
	};
	return (
		<>
			{/* translators: %s: a key, such as "in:sideboard". */}
			<Part {...part('label')} help={__('In a typed rule: %s', `in:${section.key}`)}>
				<TextInput bare label={names.label} {...control('label')} />
			</Part>
			<Part {...part('cards')}>
				<ConditionInput
					settings={settings}
					language="cards"
					blank={__('Any card')}
					problem={problemAt('cards')}
					{...control('cards')}
				/>
			</Part>
			{(['least', 'most'] as const).map((name) => (
				<Part key={name} {...part(name)}>
					<BoundInput settings={settings} {...part(name)} {...control(name)} />
				</Part>
			))}
			<Part label={__('Kind')}>
				<div className="kb-pair kb-ticks">
					{(Object.keys(switches) as (keyof typeof switches)[]).map((name) => (
						<CheckboxControl
							key={name}
							label={names[name]}
							help={switches[name]}
							checked={Boolean(section[name])}
							onChange={(isOn) => control(name).onChange(isOn || undefined)}
						/>
					))}
				</div>
			</Part>
			<MoreOptions of={section} options={options}>
				{children}
			</MoreOptions>
		</>
	);
}
