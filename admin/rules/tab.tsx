import { __ } from '../../core/shared/i18n.ts';
import { rulesProblems } from '../../core/settings/index.ts';
import { DraftForm } from '../shared/draft-form.tsx';
import { Fault } from '../shared/inputs.tsx';
import { useCards } from '../shared/use-cards.ts';
import { useDraft } from '../shared/use-draft.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { CardsContext } from './cards-context.ts';
import { Conditions } from './conditions.tsx';
import { Formats } from './formats.tsx';
import { RuleList } from './rule-list.tsx';
import './rules.css';

export function RulesTab(props: TabProps) {
	const draft = useDraft(props, rulesProblems);
	const { settings, change, problemAt } = draft;
	const cards = useCards(props.summary, true);
	const { leader = [] } = settings;
	return (
		<CardsContext.Provider value={{ ...cards, manifest: props.summary }}>
			<DraftForm draft={draft}>
				<Formats draft={draft} />
				<Section
					title={__('Leader')}
					description={__('The card that leads an army. Rules can ask other cards to match it.')}
				>
					<p>{leader.length ? __('The leader is the card') : __('Armies have no leader.')}</p>
					<Conditions
						settings={settings}
						conditions={leader}
						addLabel={leader.length ? __('Add a condition') : __('Choose the leader')}
						onChange={(next) =>
							change((now) => ({ ...now, leader: next.length ? next : undefined }))
						}
					/>
					<Fault problem={problemAt('leader')} />
				</Section>
				<RuleList draft={draft} />
			</DraftForm>
		</CardsContext.Provider>
	);
}
