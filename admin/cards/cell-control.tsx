import { useId, useMemo } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Field } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { asCell } from '../../core/intake/retype.ts';
import { isHeaderFor } from '../../core/intake/vocabulary.ts';
import { TextareaControl, TextControl } from '../shared/controls.tsx';
import { choicesOf, readCell } from './cells.ts';

const LONGEST_LINE = 60;

interface Props {
	field: Field;
	catalog: Catalog;
	value: string;
	readOnly: boolean;
	help?: string;
	onChange: (value: string) => void;
}

/** A box for one of a card's values, which says when it would not be read as it seems. */
export function CellControl({ field, catalog: { cards, settings }, help, ...box }: Props) {
	const list = useId();
	const { key, label, type, separator } = field;
	const choices = useMemo(() => choicesOf(field, cards), [field, cards]);
	// A one-line box would drop the line breaks of a value that has them.
	const multiline = useMemo(() => {
		const some = (test: (cell: string) => boolean) =>
			cards.some((card) => test(asCell(card[key] ?? null, field)));
		if (separator === '\n' || some((cell) => cell.includes('\n'))) return true;
		return (
			key !== 'name' &&
			type === 'text' &&
			(isHeaderFor('text', field.label) || some((cell) => cell.length > LONGEST_LINE))
		);
	}, [cards, field, key, separator, type]);

	if (type === 'number') help = readCell(box.value, field, [], settings).caveat;
	if (type === 'list') {
		help =
			separator === '\n' ? __('One item a line.') : __('Put “%s” between items.', separator || ',');
	}
	const common = { ...box, label, help, dir: 'auto', required: key === 'name' };
	if (multiline) {
		return <TextareaControl {...common} className="kb-whole-row" rows={4} />;
	}
	return (
		<div className={key === 'name' ? 'kb-whole-row' : undefined}>
			<TextControl {...common} list={choices.length ? list : undefined} autoComplete="off" />
			<datalist id={list}>
				{choices.map((choice) => (
					<option key={choice} value={choice} />
				))}
			</datalist>
		</div>
	);
}
