import { __ } from '../../core/shared/i18n.ts';
import { USUAL_CARD_SIZE } from '../../core/cards/card-size.ts';
import { withCardSide } from '../../core/settings/index.ts';
import { Section } from '../shared/section.tsx';
import { NumberInput, TextInput } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';

export function PrintedCards({ draft: { settings, change, problemAt } }: { draft: Draft }) {
	const side = (place: 0 | 1) => ({
		usual: USUAL_CARD_SIZE[place],
		value: settings.cardSize?.[place] ?? null,
		onChange: (length: number | null) => change((now) => withCardSide(now, place, length)),
	});
	return (
		<Section
			title={__('Card size and back')}
			description={__(
				'Proxies are printed at this size. Tabletop Simulator shows this back on cards that have none of their own.',
			)}
		>
			<div className="kb-pair">
				<NumberInput label={__('Card width (mm)')} problem={problemAt('cardWidth')} {...side(0)} />
				<NumberInput
					label={__('Card height (mm)')}
					problem={problemAt('cardHeight')}
					{...side(1)}
				/>
			</div>
			<TextInput
				label={__('Card back')}
				help={__(
					'The address of a PNG or JPEG that anyone can open, such as one in your media library.',
				)}
				placeholder="https://"
				value={settings.cardBack ?? ''}
				problem={problemAt('cardBack')}
				onChange={(address) => change((now) => ({ ...now, cardBack: address || undefined }))}
			/>
		</Section>
	);
}
