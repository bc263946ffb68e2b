import { __ } from '../../shared/i18n.ts';
import { Refusal } from '../../shared/refusal.ts';

export const damaged = () =>
	new Refusal(
		'xlsx-damaged',
		__(
			'This Excel workbook is damaged or was cut off. Download or save it again, or save the sheet as CSV.',
		),
	);

export const encrypted = () =>
	new Refusal(
		'xlsx-encrypted',
		__(
			'This workbook is encrypted with a password. Save a copy without the password, and use that file.',
		),
	);
