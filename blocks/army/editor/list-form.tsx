import { Button } from '@wordpress/components';
import { useCallback, useRef } from '@wordpress/element';
import { TextareaControl, TextControl } from '../../../admin/shared/controls.tsx';
import { __, __list, _n, _nList } from '../../../core/shared/i18n.ts';
import type { ListLine, SkippedLine } from '../../../core/lists/read.ts';
import { Failed, Loading } from '../../shared/editor/placeholders.tsx';
import { escaped, unescaped } from './attributes.ts';
import type { Doubt } from './list-text.ts';
import type { List } from './use-list.ts';

/** The rest are a press away. */
const LINES_EXPLAINED = 20;

export function ListForm({ list, title }: { list: List; title: string }) {
	const box = useRef<HTMLTextAreaElement | null>(null);
	const arrive = useCallback((textarea: HTMLTextAreaElement | null) => {
		box.current = textarea;
		// A new block holds the focus while its cards load.
		const isWaiting =
			textarea?.ownerDocument.activeElement === textarea?.closest('.kb-army-editor');
		if (isWaiting && !textarea?.value) textarea?.focus();
	}, []);
	const { text, reading, leftOut, error } = list;
	if (!reading) return error ? <Failed error={error} onRetry={list.retry} /> : <Loading />;
	const { unknown, skipped, refusal } = reading;
	const held = new Set(reading.entries.map(({ id }) => id));
	const isDoubtful = ({ question }: SkippedLine) =>
		question?.suggestions.some(({ id }) => !held.has(id));
	const remarks = skipped.filter(isDoubtful).map(({ line, text: words, question }): Doubt => ({
		...question!,
		line,
		text: words,
		reason: __('This was skipped, but it mentions a card.'),
		isRemark: true,
	}));
	const doubts = [...leftOut, ...unknown.filter(({ optional }) => optional), ...remarks];
	const asides = skipped.filter((line) => !isDoubtful(line));
	const later = doubts.slice(LINES_EXPLAINED);

	function ask(line: Doubt, place: number) {
		function choose(id: string) {
			list.correct(line, id);
			// The pressed button goes away.
			box.current?.focus();
		}
		return <Asked key={`${line.line} ${place}`} line={line} onChoose={choose} />;
	}
	return (
		<div className="kb-army-form">
			<TextareaControl
				ref={arrive}
				label={__('Army list')}
				help={__('Paste a list with one card a line, another builder’s export, or a share link.')}
				rows={Math.min(14, Math.max(5, text.split('\n', 14).length + 1))}
				spellCheck={false}
				value={text}
				onChange={list.setText}
			/>
			<div role="status" className={refusal || leftOut.length ? 'kb-army-problem' : undefined}>
				{refusal}
				{leftOut.length > 0 &&
					_nList(
						list.settings,
						'%s line is left out of the army.',
						'%s lines are left out of the army.',
						leftOut.length,
					)}
			</div>
			{doubts.slice(0, LINES_EXPLAINED).map(ask)}
			{later.length > 0 && (
				<details className="kb-army-more">
					<summary>{_n('%s more line to check', '%s more lines to check', later.length)}</summary>
					{later.map(ask)}
				</details>
			)}
			{asides.length > 0 && <Skipped lines={asides} />}
			<TextControl
				label={__list(list.settings, 'Army name')}
				placeholder={list.formatLabel}
				value={unescaped(title)}
				onChange={(typed) => list.change({ title: escaped(typed) })}
			/>
		</div>
	);
}

const whereIs = ({ line, text }: ListLine): string =>
	/* translators: 1: a line's number, 2: its text. */
	__('Line %1$s: “%2$s”', line, text.slice(0, 80));

function Asked({ line, onChoose }: { line: Doubt; onChoose: (id: string) => void }) {
	return (
		<div className="kb-army-unknown" role="group" aria-label={whereIs(line)}>
			<div>
				<strong>{whereIs(line)}</strong> {line.reason}
			</div>
			{line.suggestions.map(({ id, label }) => (
				<Button key={id} variant="secondary" size="compact" onClick={() => onChoose(id)}>
					{/* translators: %s is a card's name. */ __('Use %s', label)}
				</Button>
			))}
		</div>
	);
}

function Skipped({ lines }: { lines: SkippedLine[] }) {
	return (
		// Headings are no news, but cards that were left out are.
		<details className="kb-army-more" open={lines.some(({ reason }) => reason)}>
			<summary>{_n('%s line was skipped', '%s lines were skipped', lines.length)}</summary>
			{lines.map((line, place) => (
				<div key={place} className="kb-army-unknown">
					{whereIs(line)} {line.reason}
				</div>
			))}
		</details>
	);
}
