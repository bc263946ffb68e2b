import { FormToggle } from '@wordpress/components';
import { useContext, useRef, useState } from '@wordpress/element';
import type { Rule, Settings } from '../../core/cards/types.ts';
import { describeRule } from '../../core/rules/describe.ts';
import { newRules, withSideboard } from '../../core/settings/new-rules.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { CardsContext } from './cards-context.ts';
import { scopeNote } from './format-scope.tsx';
import { problemWithin, Row } from './row.tsx';
import { RuleEditor } from './rule-editor.tsx';

/** The parts of a rule that its sentence is made from. */
const WORDED = ['when', 'unless', 'cards', 'each', 'measure', 'least', 'most'];

export function RuleList({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { rules = [], sections = [] } = settings;
	const { catalog } = useContext(CardsContext);
	const [open, setOpen] = useState<number>();
	const [announcement, announce] = useState('');
	const list = useRef<HTMLUListElement>(null);
	const adders = useRef<HTMLDivElement>(null);
	const setRules = (next: Rule[]) => change((now) => ({ ...now, rules: next }));
	const hasSideboard = sections.some((one) => one.byChoice && one.uncounted && !one.unseen);

	function add(rule: Rule) {
		setRules([...rules, rule]);
		setOpen(rules.length);
		requestAnimationFrame(() => {
			const editor = list.current?.querySelector('.kb-editor');
			const boxes = [...(editor?.querySelectorAll('input') ?? [])];
			const likely =
				editor?.querySelector<HTMLElement>('.kb-picker button') ??
				boxes.find(({ value }) => Number(value));
			(likely ?? editor?.querySelector<HTMLElement>('select, button'))?.focus();
			if (likely instanceof HTMLInputElement) likely.select();
		});
	}

	function addSideboard() {
		change(withSideboard);
		announce(__('A sideboard was added under Sections.'));
		adders.current?.querySelector<HTMLElement>('button:last-of-type')?.focus();
	}

	function remove(place: number) {
		setRules(rules.toSpliced(place, 1));
		setOpen(undefined);
		adders.current?.querySelector('button')?.focus();
	}

	return (
		<Section
			title={__('Rules')}
			description={__('A broken rule tells the player which cards break it. It never blocks them.')}
		>
			<ul className="kb-rows" ref={list}>
				{rules.map((rule, place) => {
					const set = (next: Rule) => setRules(rules.with(place, next));
					const [at, name] = [`rules.${place}`, __('Rule %s', place + 1)];
					const isOpen = place === open;
					const isWhole = !WORDED.some((part) => problemWithin(draft, `${at}.${part}`));
					const sentence = isWhole
						? describeRule({ ...rule, label: undefined }, settings)
						: undefined;
					return (
						<Row
							key={place}
							{...{ draft, at, name, isOpen }}
							lead={
								<FormToggle
									aria-label={__('Rule %s is on', place + 1)}
									checked={!rule.off}
									onChange={() => set({ ...rule, off: !rule.off || undefined })}
								/>
							}
							text={rule.label ?? sentence ?? name}
							detail={rule.label && isOpen ? sentence : undefined}
							isOff={rule.off}
							notes={notesOn(rule, settings)}
							onToggle={() => setOpen(isOpen ? undefined : place)}
						>
							<RuleEditor
								{...{ rule, settings }}
								problemAt={(part) => problemAt(`${at}.${part}`)}
								onChange={set}
								onRemove={() => remove(place)}
							/>
						</Row>
					);
				})}
			</ul>
			<div
				className="kb-actions kb-rule-adders"
				role="group"
				aria-label={__('Add a rule')}
				ref={adders}
			>
				<span aria-hidden="true">{__('Add a rule')}</span>
				{newRules().map(([label, make]) => (
					<Button
						key={label}
						size="compact"
						onClick={() => add(make(settings, catalog?.cards ?? []))}
					>
						{label}
					</Button>
				))}
				{!hasSideboard && (
					<Button size="compact" onClick={addSideboard}>
						{__('A sideboard')}
					</Button>
				)}
				<Button size="compact" onClick={() => add({ type: 'measure' })}>
					{__('Another rule')}
				</Button>
			</div>
			<p className="kb-status kb-done" role="status">
				{hasSideboard && draft.dirty && announcement}
			</p>
		</Section>
	);
}

function notesOn(rule: Rule, { formats }: Settings) {
	const { off, advice, exempt } = rule;
	return [
		off && __('Off'),
		advice && __('Guides suggestions only'),
		scopeNote(rule.formats, formats),
		!!exempt?.length && _n('%s exempt card', '%s exempt cards', exempt.length),
		'total' in rule && rule.total && __('Shown as the total “%s”', rule.total),
	];
}
