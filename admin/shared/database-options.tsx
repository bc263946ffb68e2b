import type { Summary } from '../../core/publish/index.ts';
import { __ } from '../../core/shared/i18n.ts';

/** A menu's options: the games' cards, and apart from them the spell lists and roll tables. */
export function DatabaseOptions({ databases }: { databases: Summary[] }) {
	const optionsFor = (purpose?: Summary['settings']['purpose']) =>
		databases
			.filter(({ settings }) => settings.purpose === purpose)
			.map(({ database, settings: { title } }) => {
				const isShared = databases.filter(({ settings }) => settings.title === title).length > 1;
				return (
					<option key={database} value={database}>
						{isShared ? `${title} (${database})` : title}
					</option>
				);
			});
	const [entries, tables] = [optionsFor('reference'), optionsFor('table')];
	return (
		<>
			{optionsFor()}
			{entries.length > 0 && <optgroup label={__('Spell lists')}>{entries}</optgroup>}
			{tables.length > 0 && <optgroup label={__('Roll tables')}>{tables}</optgroup>}
		</>
	);
}
