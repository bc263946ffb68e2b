import { Button } from '@wordpress/components';
import { useRef } from '@wordpress/element';
import { TextareaControl, TextControl } from '../../../admin/shared/controls.tsx';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { UnknownLine } from '../../../core/lists/read.ts';
import { Failed, Loading } from '../../shared/editor/placeholders.tsx';
import { escaped, unescaped } from './attributes.ts';
import type { List } from './use-list.ts';

const LINES_EXPLAINED = 20;

export function ListForm({ list, title }: { list: List; title: string }) {
	const form = useRef<HTMLDivElement>(null);
	const { text, reading, error } = list;
	if (!reading) return error ? <Failed error={error} onRetry={list.retry} /> : <Loading />;
	const { unknown, refusal } = reading;

	function correct(line: UnknownLine, id: string) {
		list.correct(line, id);
		// The pressed button goes away.
		form.current?.querySelector('textarea')?.focus();
	}
	return (
		<div className="kb-army-form" ref={form}>
			<TextareaControl
				label={__('Army list')}
				help={__('Paste a list with one card a line: a count, then the card’s name.')}
				rows={Math.min(14, Math.max(5, text.split('\n', 14).length + 1))}
				spellCheck={false}
				value={text}
				onChange={list.setText}
			/>
			<div role="status" className={refusal || unknown.length ? 'kb-army-problem' : undefined}>
				{refusal}
				{unknown.length > 0 &&
					_n(
						'%s line is left out of the army.',
						'%s lines are left out of the army.',
						unknown.length,
					)}
			</div>
			{unknown.slice(0, LINES_EXPLAINED).map((line) => (
				<Unknown key={line.line} line={line} onChoose={(id) => correct(line, id)} />
			))}
			<TextControl
				label={__('Army name')}
				value={unescaped(title)}
				onChange={(typed) => list.change({ title: escaped(typed) })}
			/>
		</div>
	);
}

function Unknown({ line, onChoose }: { line: UnknownLine; onChoose: (id: string) => void }) {
	/* translators: 1: a line's number, 2: its text. */
	const where = __('Line %1$s: “%2$s”', line.line, line.text.slice(0, 80));
	return (
		<div className="kb-army-unknown" role="group" aria-label={where}>
			<div>
				<strong>{where}</strong> {line.reason}
			</div>
			{line.suggestions.map(({ id, label }) => (
				<Button key={id} variant="secondary" size="compact" onClick={() => onChoose(id)}>
					{/* translators: %s is a card's name. */ __('Use %s', label)}
				</Button>
			))}
		</div>
	);
}
