import { __ } from '../core/shared/i18n.ts';
import { PRESETS } from '../presets/index.ts';

export function help(): string {
	const presets = Object.keys(PRESETS).join(', ');
	const table = (...rows: [string, string][]): string =>
		rows.map(([term, meaning]) => `  ${term.padEnd(22)}${meaning}`).join('\n');
	return [
		__('Usage: %s', 'cards COMMAND [OPTIONS]'),
		table(
			['read FILE', __('Print the fields, cards and problems of a spreadsheet.')],
			['army FILE LIST', __('Total a list of “2 Grunt” lines, and check it against the rules.')],
			['check FILE LIST…', __('Check many lists, or folders of them, and count each card’s use.')],
			['push FILE', __('Publish a spreadsheet’s cards on a site, and print the difference.')],
		),
		table(
			['--preset NAME', __('A preset (%s) or the path of a preset file.', presets)],
			['--name-column HEADER', __('The column that holds the names.')],
			['--sheet NAME', __('The sheet of an Excel workbook.')],
			['--all-sheets', __('Read every sheet as one game. FILE may then be a folder of files.')],
			['--encoding NAME', __('The spreadsheet’s encoding, such as windows-1252.')],
			['--delimiter CHAR', __('What separates its cells: one character, or “tab”.')],
			['--header-row N', __('The row of its headers, from 1; 0 if it has none.')],
			['-h, --help', __('Print this help.')],
			['-v, --version', __('Print the version.')],
		),
		__('For army and check:'),
		table(['--format KEY', __('The preset’s format whose budget and rules apply.')]),
		__('For push, with the login in KB_USER and KB_APP_PASSWORD:'),
		table(
			['--site URL', __('The site’s home address.')],
			['--database SLUG', __('The database to publish to. It is made if it is new.')],
			['--update', __('Add and update cards, and keep the rest.')],
			['--replace', __('Replace the cards, even if the last upload updated them.')],
			['--dry-run', __('Print the difference and publish nothing.')],
			['--force', __('Publish even if it removes most cards or undoes edits.')],
			['--note TEXT', __('A note for the history.')],
		),
		[
			__('Results are JSON on standard output. A file named - is standard input.'),
			__('The exit code is 0 on success, 1 when input is refused and 2 on wrong usage.'),
		].join('\n'),
	].join('\n\n');
}
