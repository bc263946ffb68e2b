import { Button as BareButton, Spinner } from '@wordpress/components';
import { useCallback, useMemo, useRef, useState } from '@wordpress/element';
import { checkStarter } from '../../core/builder/starters/check.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Settings, Starter } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { Button } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { useOutcome } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { Standing } from './standing.tsx';
import './starters.css';

interface Props {
	draft: Draft;
	/** The settings by which the starters are judged, with their unsaved changes. */
	edited: Settings;
	catalog?: Catalog;
	/** Why the cards are not here. */
	error?: Error;
}

/** One closed line until it is wanted, which says if any starter is not legal. */
export function Starters({ draft: { settings, change }, edited, catalog, error }: Props) {
	const { starters } = settings;
	const checks = useMemo(
		() => catalog && starters?.map((starter) => checkStarter(starter, catalog, edited)),
		[starters, catalog, edited],
	);
	const broken = checks?.filter(({ faults }) => faults.length).length;
	const hint = [
		starters?.length ? _n('%s starter', '%s starters', starters.length) : __('None'),
		broken && _n('%s is not legal', '%s are not legal', broken),
	];
	const setStarters = (next: Starter[]) =>
		change((now) => ({ ...now, starters: next.length ? next : undefined }));
	if (settings.purpose && !starters) return null;
	return (
		<Disclosure title={__('Starters')} hint={hint.filter(Boolean).join(' · ')} urgent={!!broken}>
			<p className="kb-muted">
				{__(
					'Ready-made lists for a player who has none yet. Opening one makes the player’s own copy.',
				)}
			</p>
			{error && <p className="kb-invalid">{error.message}</p>}
			{catalog ? (
				<StarterList {...{ starters, checks, catalog }} settings={edited} onChange={setStarters} />
			) : (
				!error && <Spinner />
			)}
		</Disclosure>
	);
}

interface ListProps {
	starters?: Starter[];
	checks?: ReturnType<typeof checkStarter>[];
	catalog: Catalog;
	settings: Settings;
	onChange: (starters: Starter[]) => void;
}

function StarterList({ starters = [], checks = [], catalog, settings, onChange }: ListProps) {
	// The list reader brings fuse.js, which the rest of the screen does without.
	const code = useOutcome(useCallback(() => import('./editor.tsx'), []));
	const [editing, setEditing] = useState<{ starter?: Starter }>();
	const [announcement, announce] = useState('');
	const adder = useRef<HTMLButtonElement>(null);
	const isFull = starters.length >= LIMITS.starters;
	const editedPlace = starters.findIndex(({ name }) => name === editing?.starter?.name);

	function move(from: number, to: number) {
		if (to < 0 || to >= starters.length) return;
		onChange(starters.toSpliced(from, 1).toSpliced(to, 0, starters[from]));
		announce(__('%1$s is now starter %2$s of %3$s.', starters[from].name, to + 1, starters.length));
	}
	function remove(place: number) {
		onChange(starters.toSpliced(place, 1));
		announce(__('Starter removed: %s', starters[place].name));
		adder.current?.focus();
	}
	function keep(starter: Starter) {
		onChange(editedPlace < 0 ? [...starters, starter] : starters.with(editedPlace, starter));
		setEditing(undefined);
	}

	return (
		<>
			<ul className="kb-rows">
				{starters.map((starter, place) => (
					<li key={starter.name}>
						<div className="kb-starter" role="group" aria-label={starter.name}>
							<div className="kb-order">
								<BareButton
									icon="arrow-up-alt2"
									size="small"
									aria-label={__('Move %s up', starter.name)}
									aria-disabled={place === 0}
									onClick={() => move(place, place - 1)}
								/>
								<BareButton
									icon="arrow-down-alt2"
									size="small"
									aria-label={__('Move %s down', starter.name)}
									aria-disabled={place === starters.length - 1}
									onClick={() => move(place, place + 1)}
								/>
							</div>
							<div className="kb-starter-words">
								<strong>{starter.name}</strong>
								<p className="kb-muted">{starter.description}</p>
								<Standing check={checks[place]} settings={settings} />
							</div>
							<div>
								<Button variant="tertiary" size="compact" onClick={() => setEditing({ starter })}>
									{__('Edit')}
								</Button>
								<Button
									variant="tertiary"
									size="compact"
									isDestructive
									// The second click of a double-click would land on the next starter.
									onClick={({ detail }: { detail: number }) => detail > 1 || remove(place)}
								>
									{__('Remove')}
								</Button>
							</div>
						</div>
					</li>
				))}
			</ul>
			<div className="kb-actions">
				<Button ref={adder} aria-disabled={isFull} onClick={() => isFull || setEditing({})}>
					{__('Add a starter')}
				</Button>
				{isFull && (
					<p className="kb-muted">
						{__('A game may have %s starters. Remove one to add another.', LIMITS.starters)}
					</p>
				)}
			</div>
			<LoadFailure
				title={__('The editor could not be loaded.')}
				error={code.failure}
				onRetry={code.retry}
			/>
			{editing && code.value && (
				<code.value.StarterEditor
					{...{ catalog, settings }}
					starter={editing.starter}
					others={starters.filter((_, place) => place !== editedPlace)}
					onDone={keep}
					onCancel={() => setEditing(undefined)}
				/>
			)}
			<p className="screen-reader-text" role="status">
				{announcement}
			</p>
		</>
	);
}
