import { useMemo } from '@wordpress/element';
import type { ComponentType } from 'react';
import { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import type { Settings } from '../../core/cards/types.ts';
import { rulesProblems } from '../../core/settings/index.ts';
import { carryPhrases } from '../../core/settings/phrases.ts';
import { keepStartingFormat } from '../../core/settings/references.ts';
import { __ } from '../../core/shared/i18n.ts';
import { DraftForm } from '../shared/draft-form.tsx';
import { useAtPause, useRevision } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import type { TabProps } from '../shared/tab.ts';
import { useCards } from '../shared/use-cards.ts';
import { type Draft, useDraft } from '../shared/use-draft.ts';
import { CardsContext } from './cards-context.ts';
import { DerivedFields } from './derived-fields.tsx';
import { examine, FindingsContext } from './findings.ts';
import { Formats } from './formats.tsx';
import { CardRoles, Leader, Words } from './game-settings.tsx';
import { RuleList } from './rule-list.tsx';
import { SectionList } from './section-list.tsx';
import { TryList } from './try-list.tsx';
import './rules.css';

/** A phrase that was typed before what it names was added is still stored by key. */
const finish = (live: Settings, edited: Settings) =>
	keepStartingFormat(live, carryPhrases(edited, edited).settings);

interface Props extends TabProps {
	/** One more part, which shares the tab's draft and cards. */
	More: ComponentType<{ draft: Draft; edited: Settings; catalog?: Catalog; error?: Error }>;
}

export function RulesTab({ More, ...props }: Props) {
	const draft = useDraft(props, rulesProblems, finish);
	const manifest = useRevision(props.summary);
	const { last: cards, failure: error } = useCards(manifest, true);
	const loaded = useMemo(
		() => ({ catalog: cards && new Catalog({ manifest, cards }), error }),
		[manifest, cards, error],
	);
	const edited = useAtPause(draft.result);
	const findings = useMemo(() => cards && examine(edited, cards), [edited, cards]);
	return (
		<CardsContext.Provider value={loaded}>
			<FindingsContext.Provider value={findings}>
				<DraftForm draft={draft}>
					{!hasFeature(draft.live, 'rules') && (
						<Message
							status="info"
							text={__(
								'Formats and rules are switched off for players. Switch them on under Settings.',
							)}
						/>
					)}
					<div className="kb-rules">
						<RuleList draft={draft} />
						<div className="kb-try">
							<TryList edited={edited} />
						</div>
						<SectionList draft={draft} />
						<Formats draft={draft} />
						<div className="kb-disclosures">
							<More {...{ draft, edited }} {...loaded} />
							<Leader draft={draft} />
							<CardRoles draft={draft} />
							<DerivedFields draft={draft} />
							<Words draft={draft} />
						</div>
					</div>
				</DraftForm>
			</FindingsContext.Provider>
		</CardsContext.Provider>
	);
}
