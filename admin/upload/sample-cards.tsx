import { readable } from '../../core/cards/plain-text.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Plan } from '../../core/revise/index.ts';
import { Section } from '../shared/section.tsx';
import { Table } from '../shared/table.tsx';

const SAMPLES = 5;

/** Some of the file's cards as they would be published, so with the values that an update keeps. */
export function SampleCards({ plan: { uploaded: cards, settings } }: { plan: Plan }) {
	const count = Math.min(SAMPLES, cards.length);
	// From first to last, since a misread file often goes wrong only part of the way down.
	const samples = Array.from(
		{ length: count },
		(_, place) => cards[Math.round((place * (cards.length - 1)) / Math.max(count - 1, 1))],
	);
	return (
		<Section level={3} title={__('Sample cards')}>
			<Table label={__('Sample cards')} headings={settings.fields.map(({ label }) => label)}>
				{samples.map((card) => (
					<tr key={card.id}>
						{settings.fields.map((field) => (
							<td
								key={field.key}
								className={card[field.key] === null ? 'kb-muted' : `kb-${field.type}`}
							>
								<span className="kb-clamp">{readable(card, field, settings.nullLabel)}</span>
							</td>
						))}
					</tr>
				))}
			</Table>
		</Section>
	);
}
