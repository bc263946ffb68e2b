import { hasFeature } from '../../core/cards/features.ts';
import type { Settings } from '../../core/cards/types.ts';
import { builderGroups, type FeatureGroup, withFeature } from '../../core/settings/features.ts';
import { __, _n, locale } from '../../core/shared/i18n.ts';
import { ToggleControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { Section } from '../shared/section.tsx';
import type { Draft } from '../shared/use-draft.ts';

/** How many switched-off features the closed fold names before it counts them instead. */
const MOST_NAMED = 3;

/** Only the switches that need a decision stay in view. */
export function Features({ draft }: { draft: Draft }) {
	const groups = builderGroups();
	const folded = groups.filter(({ caution }) => !caution);
	const show = (group: FeatureGroup) => <Switches key={group.title} {...{ group, draft }} />;
	return (
		<Section
			title={__('Features')}
			description={__('What players get in the builder. Switching one off deletes no army.')}
		>
			{groups.filter(({ caution }) => caution).map(show)}
			<div className="kb-disclosures">
				<Disclosure title={__('Other features')} hint={summarize(folded, draft.settings)}>
					{folded.map(show)}
				</Disclosure>
			</div>
		</Section>
	);
}

function Switches({ group, draft }: { group: FeatureGroup; draft: Draft }) {
	return (
		<fieldset className="kb-switches">
			<legend>{group.title}</legend>
			{group.caution && <p className="kb-switches-caution">{group.caution}</p>}
			{group.switches.map((one) => (
				<Switch key={one.feature} {...one} draft={draft} />
			))}
		</fieldset>
	);
}

export function Switch({
	feature,
	draft,
	...words
}: FeatureGroup['switches'][number] & { draft: Draft }) {
	return (
		<ToggleControl
			{...words}
			checked={hasFeature(draft.settings, feature)}
			onChange={(on) => draft.change((now) => withFeature(now, feature, on))}
		/>
	);
}

function summarize(groups: FeatureGroup[], settings: Settings): string {
	const off = groups
		.flatMap(({ switches }) => switches)
		.filter(({ feature }) => !hasFeature(settings, feature))
		.map(({ label }) => label);
	if (!off.length) return __('All are on');
	if (off.length > MOST_NAMED) return _n('%s is switched off', '%s are switched off', off.length);
	// Some labels have an “and” of their own.
	return __('Switched off: %s', new Intl.ListFormat(locale(), { style: 'narrow' }).format(off));
}
