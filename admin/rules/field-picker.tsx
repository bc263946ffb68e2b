import type { Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { locale } from '../../core/shared/i18n.ts';
import { Picker } from './picker.tsx';

interface Props {
	label: string;
	/** What it says while none is chosen. */
	blank: string;
	settings: Settings;
	keys?: string[];
	onChange: (keys: string[]) => void;
}

export function FieldPicker({ label, blank, settings, keys = [], onChange }: Props) {
	const show = (key: string) => findField(settings, key)?.label ?? key;
	return (
		<div className="kb-sentence">
			<Picker
				{...{ label, show, onChange }}
				text={new Intl.ListFormat(locale()).format(keys.map(show)) || blank}
				chosen={keys}
				sources={[{ choicesIn: () => settings.fields.map(({ key }) => key) }]}
			/>
		</div>
	);
}
