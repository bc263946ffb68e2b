import { useState } from '@wordpress/element';
import type { Card } from '../../core/cards/types.ts';
import { DraftForm } from '../shared/draft-form.tsx';
import type { TabProps } from '../shared/tab.ts';
import { useDraft } from '../shared/use-draft.ts';
import { WithCards } from '../shared/with-cards.tsx';
import { lookProblems } from './problems.ts';
import { Sample } from './sample.tsx';
import { Symbols } from './symbols.tsx';
import { Values } from './values.tsx';
import './look.css';

export function LookTab(props: TabProps) {
	const draft = useDraft(props, lookProblems);
	const [sampled, setSampled] = useState<Card>();
	return (
		<WithCards summary={props.summary}>
			{(catalog) => {
				const card = catalog.get(sampled?.id ?? '') ?? catalog.cards.at(0);
				const part = { draft, cards: catalog.cards, onSample: setSampled };
				return (
					<DraftForm draft={draft}>
						<div className="kb-look">
							<Values {...part} />
							{card && <Sample card={card} settings={draft.settings} />}
							<Symbols {...part} />
						</div>
					</DraftForm>
				);
			}}
		</WithCards>
	);
}
