import type { ReadList, SkippedLine, UnknownLine } from '../../core/lists/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Paged } from '../shared/paged.tsx';

const LONGEST_LINE = 80;
const PAGE = 5;

interface Props extends Pick<ReadList, 'unknown' | 'skipped'> {
	onCorrect?: (line: UnknownLine, id: string) => void;
}

const quote = ({ line, text, reason = '' }: SkippedLine) =>
	__('Line %1$s: “%2$s” %3$s', line, text.slice(0, LONGEST_LINE), reason);

/** Every line that put no card in the starter. */
export function UnreadLines({ unknown, skipped, onCorrect }: Props) {
	return (
		<>
			{unknown.length > 0 && (
				<div className="kb-flags">
					<Paged items={unknown} size={PAGE}>
						{(page) => (
							<ul className="kb-lines">
								{page.map((one, place) => (
									<li key={place}>
										{quote(one)}
										<div className="kb-actions">
											{(onCorrect && one.quantity ? one.suggestions : []).map(({ id, label }) => (
												<Button key={id} variant="link" onClick={() => onCorrect!(one, id)}>
													{/* translators: %s: a card's name, offered for a misspelt one. */}
													{__('Use %s', label)}
												</Button>
											))}
										</div>
									</li>
								))}
							</ul>
						)}
					</Paged>
				</div>
			)}
			{skipped.length > 0 && (
				<details open={skipped.some(({ reason, question }) => reason || question)}>
					<summary>{_n('%s line was skipped', '%s lines were skipped', skipped.length)}</summary>
					<Paged items={skipped} size={PAGE}>
						{(page) => (
							<ul className="kb-lines">
								{page.map((one, place) => (
									<li key={place}>{quote(one)}</li>
								))}
							</ul>
						)}
					</Paged>
				</details>
			)}
		</>
	);
}
