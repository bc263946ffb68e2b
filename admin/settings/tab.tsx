import type { Settings } from '../../core/cards/types.ts';
import { consistencyFault, generalProblems, rulesProblems } from '../../core/settings/index.ts';
import type { TabProps } from '../shared/tab.ts';
import { DraftForm } from '../shared/draft-form.tsx';
import { Community } from './community.tsx';
import { Features } from './features.tsx';
import { Presets } from './presets.tsx';
import { PrintedCards } from './printed-cards.tsx';
import { SettingsForm } from './settings-form.tsx';
import { useLosses } from '../shared/use-cards.ts';
import { useDraft } from '../shared/use-draft.ts';

/** An imported rule can be left without its field by someone else's change. */
function check(settings: Settings, live: Settings) {
	const imported = (['rules', 'leader', 'sections', 'derived', 'unlisted'] as const).some(
		(key) => settings[key] !== live[key],
	);
	const isRefused = imported && consistencyFault(settings);
	return [...generalProblems(settings), ...(isRefused ? rulesProblems(settings) : [])];
}

/** Each section edits the one draft, so the bar below saves them all. */
export function SettingsTab(props: TabProps) {
	const draft = useDraft(props, check);
	const losses = useLosses(props.summary, draft);
	return (
		<DraftForm draft={draft} losses={losses}>
			<SettingsForm draft={draft} />
			<Features draft={draft} />
			{!props.summary.settings.purpose && <Community draft={draft} summary={props.summary} />}
			<PrintedCards draft={draft} />
			<Presets draft={draft} slug={props.summary.database} />
		</DraftForm>
	);
}
