import { useRef } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Format } from '../../core/cards/types.ts';
import { startingFormat } from '../../core/cards/formats.ts';
import { withoutFormat } from '../../core/settings/index.ts';
import { NumberInput, TextInput } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { Button, SelectControl } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { Menu, PARTS, Sentence } from './sentence.tsx';

/** Players' armies hold the key, so a removed format's must never come back as another's. */
const newKey = () => `format_${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

export function Formats({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { formats = [] } = settings;
	const list = useRef<HTMLUListElement>(null);
	const adder = useRef<HTMLButtonElement>(null);
	const set = (format: Format) =>
		change((now) => ({
			...now,
			formats: now.formats?.map((one) => (one.key === format.key ? format : one)),
		}));

	function add() {
		const format = {
			key: newKey(),
			label: __('Format %s', formats.length + 1),
			budget: settings.budget,
		};
		change((now) => ({ ...now, formats: [...(now.formats ?? []), format] }));
		requestAnimationFrame(() => {
			const label = list.current?.querySelector<HTMLInputElement>('li:last-child input');
			label?.focus();
			label?.select();
		});
	}

	function remove({ key }: Format) {
		change((now) => withoutFormat(now, key));
		adder.current?.focus();
	}

	return (
		<Section
			title={__('Formats')}
			description={__(
				'A format is a size of game that players can build for. If you add none, the budget of the page’s block applies.',
			)}
		>
			<ul className="kb-rows" ref={list}>
				{formats.map((format, place) => {
					const problem = (part: string) => problemAt(`formats.${format.key}.${part}`);
					const others = formats.filter((other) => other !== format);
					return (
						<li key={format.key}>
							<div className="kb-format" role="group" aria-label={__('Format %s', place + 1)}>
								<TextInput
									label={__('Label')}
									value={format.label}
									problem={problem('label')}
									onChange={(label) => set({ ...format, label })}
								/>
								<NumberInput
									label={__('Budget')}
									placeholder={__('No limit')}
									value={format.budget}
									problem={problem('budget')}
									onChange={(budget) => set({ ...format, budget })}
								/>
								<SelectControl
									label={__('Drafted from')}
									aria-invalid={Boolean(problem('draftedFrom'))}
									help={
										problem('draftedFrom') && (
											<span className="kb-invalid">{problem('draftedFrom')}</span>
										)
									}
									value={format.draftedFrom ?? ''}
									options={[
										{ value: '', label: __('Not drafted') },
										...others.map(({ key, label }) => ({ value: key, label })),
									]}
									onChange={(key) => set({ ...format, draftedFrom: key || undefined })}
								/>
								<Button
									variant="tertiary"
									isDestructive
									aria-label={__('Remove the format %s', format.label)}
									// The second click of a double-click would remove the next format.
									onClick={({ detail }: { detail: number }) => detail < 2 && remove(format)}
								>
									{__('Remove')}
								</Button>
							</div>
						</li>
					);
				})}
			</ul>
			<div className="kb-actions kb-spread">
				<Button ref={adder} onClick={add}>
					{__('Add a format')}
				</Button>
				{formats.length > 0 && <StartingFormat draft={draft} />}
			</div>
		</Section>
	);
}

function StartingFormat({ draft: { result, change } }: { draft: Draft }) {
	const byBudget = startingFormat({ ...result, startFormat: null, features: undefined });
	const unnamed = byBudget
		? __('the format with the default budget (now %s)', byBudget.label)
		: __('no format, with the default budget');
	return (
		<Sentence
			/* translators: %s: a menu of formats. */
			text={__('New lists start in %s', ...PARTS)}
			parts={[
				<Menu
					label={__('Starting format')}
					value={result.startFormat ?? ''}
					options={[...(result.formats ?? []), { key: '', label: unnamed }]}
					onChange={(key) => change((now) => ({ ...now, startFormat: key || null }))}
				/>,
			]}
		/>
	);
}
