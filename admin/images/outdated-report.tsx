import { useMemo, useRef, useState } from '@wordpress/element';
import { changedSinceArt } from '../../core/cards/art-values.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card, Settings } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { PagedTable } from '../shared/paged-table.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import type { TabProps } from '../shared/tab.ts';
import { transport } from '../shared/transport.ts';
import { vouchFor } from './attach.ts';

const PER_PAGE = 10;

/** The cards whose values have changed since their image was uploaded. Absent while there are none. */
export function OutdatedReport({ summary, onPublished, catalog }: TabProps & { catalog: Catalog }) {
	const { run, busy, error } = useAction();
	const [used, setUsed] = useState(false);
	const status = useRef<HTMLParagraphElement>(null);
	const outdated = useMemo(
		() =>
			catalog.cards.filter((card) => card._printed && changedSinceArt(card, catalog.settings).size),
		[catalog],
	);
	if (!outdated.length && !used) return null;

	const vouch = (cards: Card[]) =>
		run(async () => {
			onPublished(await vouchFor(transport, summary.database, cards, site.limits));
			setUsed(true);
			// The button that was pressed is about to go.
			status.current?.focus();
		});
	const title = __('Images with old values');
	return (
		<Section
			title={title}
			description={__(
				'Players see these changes marked under the image until you upload a new one. If an image shows the new values already, clear its marks.',
			)}
		>
			<p role="status" tabIndex={-1} ref={status}>
				{outdated.length
					? _n(
							'%s card has changed since its image was uploaded.',
							'%s cards have changed since their images were uploaded.',
							outdated.length,
						)
					: __('No marks are left.')}
			</p>
			{error && <Message status="error" text={error.message} />}
			{outdated.length > 0 && (
				<PagedTable
					label={title}
					headings={[__('Card'), __('Old → new'), __('Marks')]}
					items={outdated}
					perPage={PER_PAGE}
				>
					{(card) => (
						<tr key={card.id}>
							<th scope="row">{catalog.label(card)}</th>
							<td>{changesOf(card, catalog.settings)}</td>
							<td>
								<Button
									size="small"
									aria-label={__('Clear the marks of %s', catalog.label(card))}
									aria-disabled={busy}
									onClick={() => vouch([card])}
								>
									{__('Clear')}
								</Button>
							</td>
						</tr>
					)}
				</PagedTable>
			)}
			{outdated.length > 1 && (
				<div className="kb-actions">
					<Button aria-disabled={busy} onClick={() => vouch(outdated)}>
						{__('Clear all marks')}
					</Button>
				</div>
			)}
		</Section>
	);
}

function changesOf(card: Card, settings: Settings): string {
	const empty = __('(empty)');
	return [...changedSinceArt(card, settings)]
		.map(([key, old]) => {
			const { label } = findField(settings, key)!;
			if (old === null) return label;
			return __('%1$s: %2$s → %3$s', label, old || empty, showValue(card[key], empty));
		})
		.join(' · ');
}
