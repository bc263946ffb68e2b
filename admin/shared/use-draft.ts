import { useCallback, useMemo, useState } from '@wordpress/element';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Progress } from '../../core/publish/index.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import {
	mergeSettings,
	type SettingsProblem,
	same,
	saveSettings,
} from '../../core/settings/index.ts';
import { useAction } from './hooks.ts';
import { useWarningOnLeaving } from './leaving.ts';
import { site } from './site.ts';
import type { TabProps } from './tab.ts';
import { transport } from './transport.ts';

export type Draft = ReturnType<typeof useDraft>;

/** Changes the settings as they are now edited. */
export type EditSettings = (edit: (settings: Settings) => Settings) => void;

/**
 * A tab's unsaved edits. They are kept with the settings that they started from, so that they
 * can be made again in whatever is published meanwhile.
 *
 * `check` finds what must be corrected; `finish` adds what follows from the edits.
 */
export function useDraft(
	{ summary, onPublished }: TabProps,
	check: (settings: Settings, live: Settings) => SettingsProblem[],
	finish?: (live: Settings, edited: Settings) => Settings,
) {
	const live = summary.settings;
	const [edits, setEdits] = useState<Edits>();
	const [saved, setSaved] = useState(false);
	const [progress, setProgress] = useState<Progress>();
	const [tried, setTried] = useState(false);
	const { run, busy, error } = useAction();

	const over = useCallback(
		(current: Settings) => {
			const settings = replay(edits, current);
			const untouched = same(settings, current);
			const result = finish && !untouched ? finish(current, settings) : settings;
			return { settings, result, dirty: !untouched, problems: check(result, current) };
		},
		[edits, check, finish],
	);
	const state = useMemo(() => over(live), [over, live]);
	useWarningOnLeaving(state.dirty);

	const change: EditSettings = useCallback(
		(edit) => {
			setEdits((earlier) => ({ base: live, mine: edit(replay(earlier, live)) }));
			setSaved(false);
		},
		[live],
	);

	function edit(current: Settings): Settings {
		const { result, problems } = over(current);
		if (!problems.length) return result;
		throw new Refusal(
			'no-longer-fits',
			__('Someone else changed this database meanwhile. Check your changes, then save again.'),
		);
	}

	const save = () =>
		run(async () => {
			setProgress(undefined);
			setTried(true);
			const reports = { onProgress: setProgress, onNewer: onPublished };
			onPublished(
				await saveSettings(transport, { summary, edit, limits: site.limits, ...reports }),
			);
			// Whatever was typed during the save is still to be saved.
			setEdits((latest) => (latest === edits ? undefined : latest));
			setSaved(true);
		});

	function discard() {
		setEdits(undefined);
		setTried(false);
	}

	const problemAt = (at: string) => state.problems.find((problem) => problem.at === at)?.message;
	const status = { busy, progress, saved, error: tried ? error : undefined };
	return { ...state, ...status, live, change, save, discard, problemAt };
}

interface Edits {
	base: Settings;
	mine: Settings;
}

const replay = (edits: Edits | undefined, live: Settings) =>
	edits ? mergeSettings(edits.base, edits.mine, live) : live;
