import { useCallback, useMemo, useState } from '@wordpress/element';
import { checkAll } from '../../core/builder/tournament/check.ts';
import { gatherEntrants, readEntrants } from '../../core/builder/tournament/entrants.ts';
import { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import { formatsOf, startingFormat } from '../../core/cards/formats.ts';
import { withFeature } from '../../core/settings/features.ts';
import { __ } from '../../core/shared/i18n.ts';
import { memo } from '../../core/shared/memo.ts';
import { SelectControl } from '../shared/controls.tsx';
import { useAtPause } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { Working } from '../shared/working.tsx';
import { Intake } from './intake.tsx';
import { Played } from './played.tsx';
import { Results } from './results.tsx';
import { type Run, useSteps } from './use-steps.ts';

/** Lists are held to the rules even while those are switched off for players. */
function withRules(live: Catalog): Catalog {
	if (hasFeature(live.settings, 'rules')) return live;
	const manifest = { ...live.manifest, settings: withFeature(live.settings, 'rules', true) };
	return new Catalog({ manifest, cards: live.cards }, live.cards);
}

export function Tournament({ live }: { live: Catalog }) {
	const catalog = useMemo(() => withRules(live), [live]);
	const [typed, setTyped] = useState('');
	const [files, setFiles] = useState<File[]>([]);
	const [chosen, choose] = useState<string>();
	const text = useAtPause(typed);
	const formats = formatsOf(catalog.settings);
	const starting = startingFormat(catalog.settings);
	const format = formats.find(({ key }) => key === chosen) ?? starting;

	const read = useMemo(() => memo((file: File) => readEntrants(file, catalog)), [catalog]);
	const all = useMemo(
		() => (text.trim() ? [new File([text], ''), ...files] : files),
		[text, files],
	);
	const { value, failure, pending } = useSteps(
		useCallback(
			async (run: Run) => {
				const { entrants, headings } = await gatherEntrants(all, read);
				return { format, headings, results: await run(checkAll(entrants, catalog, format)) };
			},
			[all, read, catalog, format],
		),
	);
	const lists = useMemo(
		() =>
			(value?.results ?? [])
				.filter(({ isWhole }) => isWhole)
				.map(({ entries }) => ({ format: value!.format?.key ?? null, entries })),
		[value],
	);
	const isBusy = (pending && all.length > 0) || typed !== text;
	return (
		<>
			<Section
				title={__('Check a tournament')}
				description={__(
					'See whose list is legal, and why the others are not. Nothing here is sent or saved.',
				)}
			>
				<Intake text={typed} onText={setTyped} files={files} onFiles={setFiles} />
				{formats.length > 0 && (
					<div className="kb-choices">
						<SelectControl
							label={__('Format')}
							help={
								format?.draftedFrom &&
								__('Each list is checked alone, not against one that it was drafted from.')
							}
							value={format?.key ?? ''}
							options={[
								...(starting ? [] : [{ value: '', label: __('None') }]),
								...formats.map(({ key, label }) => ({ value: key, label })),
							]}
							onChange={choose}
						/>
					</div>
				)}
				{failure && <Message status="error" text={failure.message} />}
				{isBusy && <Working label={__('Checking the lists…')} />}
				{value && value.results.length > 0 && (
					<Results {...value} catalog={catalog} isStale={isBusy} />
				)}
			</Section>
			<Played
				catalog={catalog}
				checked={lists}
				leftOut={(value?.results.length ?? 0) - lists.length}
			/>
		</>
	);
}
