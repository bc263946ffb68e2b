import { FormToggle } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import type { Rule, Settings } from '../../core/cards/types.ts';
import { __, _n, locale } from '../../core/shared/i18n.ts';
import { describeRule } from '../../core/rules/describe.ts';
import { newRules } from '../../core/settings/new-rules.ts';
import { Fault } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { Button } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { RuleEditor } from './rule-editor.tsx';

export function RuleList({ draft: { settings, change, problemAt } }: { draft: Draft }) {
	const { rules = [] } = settings;
	const [open, setOpen] = useState<number>();
	const list = useRef<HTMLUListElement>(null);
	const adders = useRef<HTMLDivElement>(null);
	const setRules = (next: Rule[]) => change((now) => ({ ...now, rules: next }));

	function add(rule: Rule) {
		setRules([...rules, rule]);
		setOpen(rules.length);
		requestAnimationFrame(() =>
			list.current?.querySelector<HTMLElement>('.kb-sentence :is(select, input)')?.focus(),
		);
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
					const name = __('Rule %s', place + 1);
					const problem = problemAt(`rules.${place}`);
					return (
						<li key={place}>
							<div role="group" aria-label={name}>
								<div className="kb-rule">
									<FormToggle
										aria-label={__('Rule %s is on', place + 1)}
										checked={!rule.off}
										onChange={() => set({ ...rule, off: !rule.off || undefined })}
									/>
									<div>
										<p className={rule.off ? 'kb-muted' : 'kb-rule-text'}>
											{Object.values(rule).some(Number.isNaN) ? name : describeRule(rule, settings)}
										</p>
										<p className="kb-muted kb-rule-notes">{notesOn(rule, settings).join(' · ')}</p>
										<Fault problem={problem} />
									</div>
									<Button
										variant="tertiary"
										size="compact"
										aria-expanded={place === open}
										onClick={() => setOpen(place === open ? undefined : place)}
									>
										{place === open ? __('Close') : __('Edit')}
									</Button>
								</div>
								{place === open && (
									<RuleEditor
										{...{ rule, settings }}
										onChange={set}
										onRemove={() => remove(place)}
									/>
								)}
							</div>
						</li>
					);
				})}
			</ul>
			<div
				className="kb-actions kb-rule-kinds"
				role="group"
				aria-label={__('Add a rule')}
				ref={adders}
			>
				<span aria-hidden="true">{__('Add a rule')}</span>
				{newRules(settings).map(([label, rule]) => (
					<Button key={rule.type} onClick={() => add(rule)}>
						{label}
					</Button>
				))}
			</div>
		</Section>
	);
}

function notesOn({ off, formats: keys, exempt }: Rule, { formats = [] }: Settings): string[] {
	const labels = formats.filter(({ key }) => keys?.includes(key)).map(({ label }) => label);
	return [
		off && __('Off'),
		labels.length && __('Only in %s', new Intl.ListFormat(locale()).format(labels)),
		exempt?.length && _n('%s exempt card', '%s exempt cards', exempt.length),
	].filter((note) => typeof note === 'string');
}
