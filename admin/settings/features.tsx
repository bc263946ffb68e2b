import { hasFeature } from '../../core/cards/features.ts';
import { __ } from '../../core/shared/i18n.ts';
import { featureGroups, withFeature } from '../../core/settings/index.ts';
import { ToggleControl } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import type { Draft } from '../shared/use-draft.ts';

export function Features({ draft: { settings, change } }: { draft: Draft }) {
	return (
		<Section
			title={__('Features')}
			description={__('What players get in the builder. Switching one off deletes no army.')}
		>
			{featureGroups().map(({ title, caution, switches }) => (
				<fieldset key={title} className="kb-switches">
					<legend>{title}</legend>
					{caution && <p className="kb-switches-caution">{caution}</p>}
					{switches.map(({ feature, label, help }) => (
						<ToggleControl
							key={feature}
							label={label}
							help={help}
							checked={hasFeature(settings, feature)}
							onChange={(on) => change((now) => withFeature(now, feature, on))}
						/>
					))}
				</fieldset>
			))}
		</Section>
	);
}
