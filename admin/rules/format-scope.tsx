import type { Format } from '../../core/cards/types.ts';
import { __, locale } from '../../core/shared/i18n.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { Part } from './part.tsx';

interface Props {
	formats: Format[];
	value?: string[];
	problem?: string;
	onChange: (keys?: string[]) => void;
}

/** With every format ticked it names none, so that it holds in later ones too. */
export function FormatScope({ formats, value, problem, onChange }: Props) {
	const holds = (key: string) => value?.includes(key) ?? true;
	function toggle(toggled: string) {
		const keys = formats.map(({ key }) => key).filter((key) => holds(key) !== (key === toggled));
		onChange(keys.length === formats.length ? undefined : keys);
	}
	return (
		<Part label={__('Applies in')} problem={problem}>
			<div className="kb-actions kb-ticks">
				{formats.map(({ key, label }) => (
					<CheckboxControl
						key={key}
						label={label}
						checked={holds(key)}
						onChange={() => toggle(key)}
					/>
				))}
			</div>
		</Part>
	);
}

export function scopeNote(keys: string[] | undefined, formats: Format[] = []): string | undefined {
	const labels = formats.filter(({ key }) => keys?.includes(key)).map(({ label }) => label);
	return labels.length ? __('Only in %s', new Intl.ListFormat(locale()).format(labels)) : undefined;
}
