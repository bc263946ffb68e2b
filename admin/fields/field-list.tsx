import { useMemo, useRef, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import type { Field } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import type { Draft } from '../shared/use-draft.ts';
import { SearchControl } from '../shared/controls.tsx';
import type { FieldActions } from './field-details.tsx';
import { FieldRow } from './field-row.tsx';

const SEARCHABLE_FROM = 20;

export function FieldList({ draft }: { draft: Draft }) {
	const { live, settings, result, change } = draft;
	const [search, setSearch] = useState('');
	const [announcement, announce] = useState('');
	const list = useRef<HTMLUListElement>(null);
	const count = settings.fields.length;

	const actions = useMemo((): FieldActions => {
		const edit = (how: (fields: Field[]) => Field[]) =>
			change((now) => ({ ...now, fields: how(now.fields) }));
		const without = (fields: Field[], { key }: Field) => fields.filter((one) => one.key !== key);
		return {
			set: (field) => edit((all) => all.map((one) => (one.key === field.key ? field : one))),
			move(field, place) {
				if (place < 0 || place >= count) return;
				edit((all) => without(all, field).toSpliced(place, 0, field));
				announce(__('%1$s is now field %2$s of %3$s.', field.label, place + 1, count));
				requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: 'nearest' }));
			},
			remove(field) {
				edit((all) => without(all, field));
				list.current?.focus({ preventScroll: true });
			},
		};
	}, [change, count]);

	const pins = settings.fields.filter(({ pinned }) => pinned).length;
	const rows = settings.fields.flatMap((field, place) => {
		const published = findField(live, field.key) ?? field;
		const prefix = `fields.${field.key}.`;
		const own = draft.problems
			.filter(({ at }) => at.startsWith(prefix))
			.map(({ at, message }) => [at.slice(prefix.length), message]);
		const problems = own.length ? Object.fromEntries(own) : undefined;
		const found = [field, published].some(({ label }) => fold(label).includes(fold(search)));
		if (!found && !problems) return [];
		const alwaysListed = field.key === 'name' || field.key === result.costField;
		const pinsTaken = !field.pinned && pins >= LIMITS.pinnedFields;
		const row = { field, published, place, count, alwaysListed, pinsTaken, actions, problems };
		return <FieldRow key={field.key} {...row} />;
	});

	return (
		<>
			{live.fields.length >= SEARCHABLE_FROM && (
				<SearchControl
					className="kb-field-search"
					label={__('Find a field')}
					placeholder={__('Find a field')}
					value={search}
					onChange={setSearch}
					onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
				/>
			)}
			<ul className="kb-rows kb-fields" aria-label={__('Fields')} tabIndex={-1} ref={list}>
				<li className="kb-field kb-field-headings" aria-hidden="true">
					<span>{__('Order')}</span>
					<span>{__('Label')}</span>
					<span>{__('Type')}</span>
					<span>{__('Filter')}</span>
					<span>{__('Column')}</span>
					<span>{__('Pin')}</span>
				</li>
				{rows}
			</ul>
			<p className="kb-muted" id="kb-pin-help">
				{__(
					'A pinned field shows its values as one-press filters above the cards. You can pin up to %s filters that are not text.',
					LIMITS.pinnedFields,
				)}
			</p>
			{!rows.length && <p className="kb-muted">{__('No field has that in its label.')}</p>}
			<p className="screen-reader-text" role="status">
				{announcement}
			</p>
		</>
	);
}
