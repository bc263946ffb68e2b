import { useContext } from '@wordpress/element';
import type { Condition, Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { describeCondition } from '../../core/rules/describe.ts';
import { meetsAll } from '../../core/rules/read-rule.ts';
import { hasLeader, pathsNeedingLeader } from '../../core/settings/leader.ts';
import { counterNames, listWords } from '../../core/settings/rule-words.ts';
import { __ } from '../../core/shared/i18n.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { Fault } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { ConditionInput } from './condition-input.tsx';
import { FieldPicker } from './field-picker.tsx';
import { FindingsContext } from './findings.ts';
import { GroupMenus } from './group-menus.tsx';
import { Part } from './part.tsx';
import { Flags } from './row.tsx';
import { Menu } from './sentence.tsx';
import type { Term } from './terms.ts';

const joinHints = (...hints: (string | false | undefined)[]) => hints.filter(Boolean).join(' · ');

/** How many cards a place is about, and whether anything there needs the owner's eye. */
function useFindingsAt({ problemAt }: Draft, at: string) {
	const findings = useContext(FindingsContext);
	const isFlagged = findings?.flags.some((flag) => flag.at === at);
	return { count: findings?.counts.get(at), isUrgent: Boolean(isFlagged || problemAt(at)) };
}

export function Leader({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { leader = [], sections = [] } = settings;
	const { count, isUrgent } = useFindingsAt(draft, 'leader');
	const leading = sections.filter(({ leads }) => leads).map(({ label }) => label);
	const isSet = leader.length > 0 && !problemAt('leader');
	const hint = joinHints(
		isSet && describeCondition(meetsAll(leader), settings),
		leading.length > 0 && __('The cards in %s', leading.join(', ')),
		hasLeader(settings) ? count : __('None'),
	);
	const isWanted = !hasLeader(settings) && pathsNeedingLeader(settings).length > 0;
	const parts = leader.map((condition): Term => ({ ...condition, verb: 'is', denied: false }));
	return (
		<Disclosure title={__('Leader')} hint={hint} urgent={isUrgent || isWanted}>
			<p className="kb-muted">
				{__(
					'The card that leads a list. Rules can compare other cards with it. Where a section’s cards lead, they are the leader instead.',
				)}
			</p>
			<div role="group" aria-label={__('Leader')}>
				<GroupMenus
					reach="values"
					addLabel={leader.length ? undefined : __('Choose the leader')}
					settings={settings}
					group={{ joiner: 'and', parts }}
					onChange={(group) => {
						const next = (group.parts as Term[]).map(
							({ field, values }) => ({ field, values }) as Condition,
						);
						change((now) => ({ ...now, leader: next.length ? next : undefined }));
					}}
				/>
			</div>
			<Flags at="leader" />
			<Fault problem={problemAt('leader')} />
		</Disclosure>
	);
}

export function CardRoles({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { sameCard, groupPrintings, otherNamesField, unlisted } = settings;
	const set = (parts: Partial<Settings>) => change((now) => ({ ...now, ...parts }));
	const { count, isUrgent } = useFindingsAt(draft, 'unlisted');
	const labelOf = (key: string) => findField(settings, key)?.label ?? key;
	const hint = joinHints(
		!!sameCard?.length && __('Same card by %s', sameCard.map(labelOf).join(', ')),
		!!otherNamesField && __('Other names in %s', labelOf(otherNamesField)),
		unlisted && count && __('Never listed: %s', count),
	);
	return (
		<Disclosure
			title={__('Printings, other names and tokens')}
			hint={hint}
			urgent={isUrgent || Boolean(problemAt('sameCard') ?? problemAt('otherNamesField'))}
		>
			<div className="kb-editor">
				<Part
					label={__('The same card')}
					help={__(
						'Rows that are equal in all of these fields count as one card, as printings do.',
					)}
					problem={problemAt('sameCard')}
				>
					<FieldPicker
						label={__('Fields that make the same card')}
						blank={__('Each row is its own card')}
						settings={settings}
						keys={sameCard}
						onChange={(keys) =>
							set(
								keys.length
									? { sameCard: keys }
									: { sameCard: undefined, groupPrintings: undefined },
							)
						}
					/>
				</Part>
				{!!sameCard?.length && (
					<Part
						label={__('Printings')}
						help={__('Players choose the printing from a menu in the row.')}
					>
						<CheckboxControl
							label={__('Show a card’s printings as one row')}
							checked={groupPrintings ?? false}
							onChange={(checked) => set({ groupPrintings: checked || undefined })}
						/>
					</Part>
				)}
				<Part
					label={__('Other names')}
					help={__('A pasted list may call a card by any name in this field.')}
					problem={problemAt('otherNamesField')}
				>
					<div className="kb-sentence">
						<Menu
							label={__('Field of other names')}
							value={otherNamesField ?? ''}
							options={[
								{ key: '', label: __('None') },
								...settings.fields.filter(({ key }) => key !== 'name'),
							]}
							onChange={(key) => set({ otherNamesField: key || undefined })}
						/>
					</div>
				</Part>
				<Part
					label={__('Never listed')}
					help={__(
						'The builder does not offer these cards, such as tokens. Articles can still show them.',
					)}
					problem={problemAt('unlisted')}
				>
					<ConditionInput
						settings={settings}
						language="cards"
						blank={__('No card')}
						value={unlisted}
						problem={problemAt('unlisted')}
						onChange={(text) => set({ unlisted: text })}
					/>
					<Flags at="unlisted" />
				</Part>
			</div>
		</Disclosure>
	);
}

export function Words({ draft: { settings, change } }: { draft: Draft }) {
	const { listWord = 'army', counter = 'cost' } = settings;
	const menu = (
		name: 'listWord' | 'counter',
		label: string,
		value: string,
		names: Record<string, string>,
	) => (
		<div className="kb-sentence">
			<Menu
				{...{ label, value }}
				options={Object.entries(names).map(([key, text]) => ({ key, label: text }))}
				onChange={(key) => change((now) => ({ ...now, [name]: key }))}
			/>
		</div>
	);
	return (
		<Disclosure
			title={__('Word and counter')}
			hint={joinHints(listWords()[listWord], counterNames()[counter])}
		>
			<div className="kb-editor">
				<Part
					label={__('Word for a list')}
					help={__('What players see a list called, in their own language.')}
				>
					{menu('listWord', __('Word for a list'), listWord, listWords())}
				</Part>
				<Part
					label={__('Counter')}
					help={__('What the builder counts in a list that has no budget.')}
				>
					{menu('counter', __('Counter'), counter, counterNames())}
				</Part>
			</div>
		</Disclosure>
	);
}
