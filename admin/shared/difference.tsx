import { useMemo, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { fold } from '../../core/cards/fold.ts';
import type { Card, Settings, Value } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { changesNothing, type CardChange, type Difference } from '../../core/revise/index.ts';
import { describeChanges } from '../../core/settings/changes.ts';
import { TextControl } from './controls.tsx';
import { Disclosure } from './disclosure.tsx';
import { Paged } from './paged.tsx';
import { Table } from './table.tsx';
import './difference.css';

/** Up to this many cards are listed without a click. */
const AT_A_GLANCE = 12;
const TRAITS = 4;

interface Props {
	difference: Difference;
	before: Settings;
	after: Settings;
}

export function DifferenceView({ difference, before, after }: Props) {
	const { added, removed, changed, unchanged } = difference;
	if (changesNothing(difference)) return <p>{__('The cards and settings are the same.')}</p>;
	const few = added.length + removed.length + changed.length <= AT_A_GLANCE;
	const settings = settingsChanges(difference, before, after);
	const list = (cards: Card[], title: string, own: Settings) => (
		<Group items={cards} nameOf={({ name }) => name} title={title} open={few}>
			{(page) => <CardTable label={title} cards={page} settings={own} />}
		</Group>
	);
	const tally = (kind: 'added' | 'removed' | 'changed', text: string) => (
		<span className={difference[kind].length ? `kb-${kind}` : undefined}>{text}</span>
	);
	return (
		<div className="kb-difference">
			<p className="kb-tally">
				{tally('added', _n('%s added', '%s added', added.length))}{' '}
				{tally('removed', _n('%s removed', '%s removed', removed.length))}{' '}
				{tally('changed', _n('%s changed', '%s changed', changed.length))}{' '}
				<span>{_n('%s unchanged', '%s unchanged', unchanged)}</span>
			</p>
			<div className="kb-disclosures">
				<Group
					items={changed}
					nameOf={(change) => `${change.before.name} ${change.after.name}`}
					title={__('Changed cards')}
					open={few}
				>
					{(page) => <ChangeTable changes={page} {...{ before, after }} />}
				</Group>
				{list(added, __('Added cards'), after)}
				{list(removed, __('Removed cards'), before)}
				{settings.length > 0 && (
					<Disclosure
						title={__('Fields and settings')}
						hint={_n('%s change', '%s changes', settings.length)}
						urgent={settings.length <= AT_A_GLANCE}
					>
						<ul className="kb-bullets">
							{settings.map((line, place) => (
								<li key={place}>{line}</li>
							))}
						</ul>
					</Disclosure>
				)}
			</div>
		</div>
	);
}

interface GroupProps<T> {
	title: string;
	items: T[];
	open: boolean;
	nameOf: (item: T) => string;
	children: (page: T[]) => ReactNode;
}

function Group<T>({ title, items, open, nameOf, children }: GroupProps<T>) {
	const [search, setSearch] = useState('');
	const searchable = items.length > AT_A_GLANCE;
	const wanted = searchable ? fold(search) : '';
	const found = useMemo(
		() => (wanted ? items.filter((item) => fold(nameOf(item)).includes(wanted)) : items),
		[items, nameOf, wanted],
	);
	if (!items.length) return null;
	return (
		<Disclosure title={title} hint={_n('%s card', '%s cards', items.length)} urgent={open}>
			{searchable && (
				<TextControl type="search" label={__('Find a card')} value={search} onChange={setSearch} />
			)}
			{found.length ? (
				<Paged key={wanted} items={found}>
					{children}
				</Paged>
			) : (
				<p role="status">{__('None of these cards has such a name.')}</p>
			)}
		</Disclosure>
	);
}

function CardTable({
	label,
	cards,
	settings,
}: {
	label: string;
	cards: Card[];
	settings: Settings;
}) {
	return (
		<Table label={label} headings={[__('Card'), __('Values')]}>
			{cards.map((card) => (
				<tr key={card.id}>
					<th scope="row">{card.name}</th>
					<td className="kb-wide kb-muted">
						<span className="kb-clamp">{traitsOf(card, settings)}</span>
					</td>
				</tr>
			))}
		</Table>
	);
}

/** Enough of a card to tell it from its namesakes. */
function traitsOf(card: Card, { fields, nullLabel }: Settings): string {
	return fields
		.filter(({ key, type }) => type !== 'text' && (card[key] ?? null) !== null)
		.slice(0, TRAITS)
		.map(({ key, label }) => `${label} ${showValue(card[key], nullLabel)}`)
		.join(' · ');
}

function ChangeTable({
	changes,
	before,
	after,
}: Omit<Props, 'difference'> & { changes: CardChange[] }) {
	const show = (key: string, value: Value, { nullLabel }: Settings) => {
		if (value === null) return __('(empty)');
		return ['_image', '_back'].includes(key) && Array.isArray(value)
			? value[1]?.split('/').at(-1)
			: showValue(value, nullLabel);
	};
	return (
		<Table label={__('Changed cards')} headings={[__('Card'), __('Field'), __('Old → new')]}>
			{changes.flatMap(({ after: card, cells }) =>
				cells.map(({ key, from, to }, place) => (
					<tr key={`${card.id} ${key}`} className="kb-change">
						{place === 0 && (
							<th scope="row" rowSpan={cells.length} title={traitsOf(card, after)}>
								{card.name}
							</th>
						)}
						<td>
							{findField(after, key)?.label ??
								(key === '_back' ? __('Image of the back') : __('Image'))}
						</td>
						<td className="kb-wide">
							<del>{show(key, from, before)}</del> → <ins>{show(key, to, after)}</ins>
						</td>
					</tr>
				)),
			)}
		</Table>
	);
}

function settingsChanges(difference: Difference, before: Settings, after: Settings): string[] {
	const { fieldsAdded, fieldsRemoved } = difference;
	const isAdded = (key: string) => fieldsAdded.some((field) => field.key === key);
	// `describeChanges` calls a new field empty, which one from an upload is not.
	const fields = before.fields.filter(({ key }) => findField(after, key));
	after.fields.forEach((field, place) => isAdded(field.key) && fields.splice(place, 0, field));
	const lines = [
		...fieldsAdded.map(({ label }) => __('Field added: %s', label)),
		...describeChanges({ ...before, fields: [...fields, ...fieldsRemoved] }, after),
	];
	const unexplained =
		!lines.length &&
		difference.settingsChanged.some((key) => key !== 'withdrawn' && key !== 'rowOrder');
	return unexplained ? [__('Minor settings changed.')] : lines;
}
