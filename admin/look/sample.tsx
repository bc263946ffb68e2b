import type { Card, Settings } from '../../core/cards/types.ts';
import { lookOf } from '../../core/cards/looks.ts';
import { printedFields } from '../../core/search/printed.ts';
import { __ } from '../../core/shared/i18n.ts';
import { cardFace } from '../../web-components/browse/card-face/card-face.ts';
import { fieldText } from '../../web-components/browse/card-face/field-text.ts';
import { Section } from '../shared/section.tsx';
import { Drawing } from './drawing.tsx';

/** A card as it is drawn with no art, and its badges on a light and on a dark page. */
export function Sample({ card, settings }: { card: Card; settings: Settings }) {
	const drawn = printedFields(settings).filter((field) =>
		[card[field.key]].flat().some((value) => lookOf(field, value)),
	);
	const values = () =>
		drawn.map((field, at) => [at ? ' · ' : '', fieldText(card, field, settings)]);
	return (
		<Section title={__('Sample')}>
			<Drawing className="kb-look-face" of={cardFace(card, settings)} />
			{drawn.length > 0 && (
				<div className="kb-look-pages" role="group" aria-label={__('On a light and a dark page')}>
					<Drawing of={values()} />
					<Drawing of={values()} className="is-dark" />
				</div>
			)}
		</Section>
	);
}
