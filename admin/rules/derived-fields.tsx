import { useRef, useState } from '@wordpress/element';
import type { DerivedField } from '../../core/cards/types.ts';
import { ruleFields } from '../../core/rules/fields.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Disclosure } from '../shared/disclosure.tsx';
import { LinesInput, TextInput } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { FieldPicker } from './field-picker.tsx';
import { focusEditorIn, KeyedAdder } from './keyed-adder.tsx';
import { Part } from './part.tsx';
import { Remover } from './remover.tsx';
import { problemWithin, Row } from './row.tsx';

export function DerivedFields({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { derived = [] } = settings;
	const [open, setOpen] = useState<string>();
	const list = useRef<HTMLUListElement>(null);
	const adder = useRef<HTMLButtonElement>(null);
	const setAll = (next: DerivedField[]) => change((now) => ({ ...now, derived: next }));

	function add(item: Pick<DerivedField, 'key' | 'label'>) {
		setAll([...derived, { ...item, from: [], words: [] }]);
		setOpen(item.key);
		focusEditorIn(list);
	}

	return (
		<Disclosure
			title={__('Derived fields')}
			hint={derived.map(({ label }) => label).join(', ') || __('None')}
			urgent={Boolean(problemWithin(draft, 'derived'))}
		>
			<p className="kb-muted">
				{__(
					'A derived field holds those of your words that it finds in other fields, such as the class in “Warrior Action”. Only rules and sections use it.',
				)}
			</p>
			<ul className="kb-rows" ref={list}>
				{derived.map((field, place) => {
					const { key, label, from, words } = field;
					const [at, name] = [`derived.${key}`, __('Derived field %s', place + 1)];
					const set = (parts: Partial<DerivedField>) =>
						setAll(derived.with(place, { ...field, ...parts }));
					return (
						<Row
							key={key}
							{...{ draft, at, name }}
							text={label || name}
							notes={[_n('%s word', '%s words', words.length)]}
							isOpen={key === open}
							onToggle={() => setOpen(key === open ? undefined : key)}
						>
							<Part
								label={__('Label')}
								help={__('In a typed rule: %s', key)}
								problem={problemAt(`${at}.label`)}
							>
								<TextInput
									bare
									label={__('Label')}
									value={label}
									onChange={(next) => set({ label: next })}
								/>
							</Part>
							<Part label={__('Look in')} problem={problemAt(`${at}.from`)}>
								<FieldPicker
									label={__('Fields to look in')}
									blank={__('Choose…')}
									settings={settings}
									keys={from}
									onChange={(keys) => set({ from: keys })}
								/>
							</Part>
							<Part
								label={__('Words')}
								help={__('One word or phrase a line. Only whole words are found.')}
								problem={problemAt(`${at}.words`)}
							>
								<LinesInput
									bare
									label={__('Words')}
									value={words.length ? words : undefined}
									onChange={(next = []) => set({ words: next })}
								/>
							</Part>
							<div className="kb-actions kb-editor-end">
								<Remover
									draft={draft}
									list="derived"
									itemKey={key}
									label={__('Remove this field')}
									onRemoved={() => adder.current?.focus()}
								/>
							</div>
						</Row>
					);
				})}
			</ul>
			<KeyedAdder
				label={__('Add a derived field')}
				fallback="derived"
				taken={ruleFields(settings)}
				button={adder}
				onAdd={add}
			/>
		</Disclosure>
	);
}
