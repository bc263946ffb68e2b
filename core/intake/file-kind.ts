import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { decode } from './code-pages.ts';
import { encrypted } from './xlsx/refusals.ts';

const SAMPLE = 4096;

export function isWorkbook(bytes: Uint8Array): boolean {
	if (String.fromCharCode(...bytes.subarray(0, 4)) !== 'PK\x03\x04') return false;
	const names = zipNames(bytes);
	return /xl[/\\](?:_rels|workbook|worksheets)/i.test(names) && !names.includes('xl/workbook.bin');
}

/** Refuses a format that its first bytes give away. */
export function refuseBinaryFormats(bytes: Uint8Array): void {
	const start = String.fromCharCode(...bytes.subarray(0, SAMPLE));
	const startsWith = (...marks: string[]) => marks.some((mark) => start.startsWith(mark));

	if (startsWith('PK\x03\x04', 'PK\x05\x06')) throw zipRefusal(bytes);
	if (startsWith('\xd0\xcf\x11\xe0')) {
		if (decode(bytes, 'utf-16le').includes('EncryptedPackage')) throw encrypted();
		throw new Refusal(
			'xls',
			__(
				'This is an old Office file, such as an Excel 97 workbook (XLS). In Excel choose File → Save As → XLSX or CSV UTF-8, and use that file.',
			),
		);
	}
	if (startsWith('%PDF-')) {
		throw new Refusal(
			'pdf',
			__(
				'This is a PDF, not a spreadsheet. Open the sheet that it was made from and save that as CSV.',
			),
		);
	}
	if (
		startsWith('\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*', '8BPS\0') ||
		/^(?:RIFF.{4}WEBP|\0.{3}ftyp(?:hei|avif|mif)|BM.{4}\0{4})/s.test(start)
	) {
		throw imageRefusal();
	}
	if (startsWith('\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a')) throw archiveRefusal();
	if (startsWith('{\\rtf')) throw documentRefusal();
	if (startsWith('\xff\xfe\0\0', '\0\0\xfe\xff')) {
		throw new Refusal(
			'encoding',
			__('This file is in UTF-32, which cannot be read. Save it as CSV UTF-8.'),
		);
	}
}

/** Refuses decoded text that is not a table. */
export function refuseOtherText(text: string): void {
	const start = text.slice(0, SAMPLE).trimStart();
	if (/^<(?:\?xml|!doctype svg|svg\b)/i.test(start) && /<svg\b/.test(start)) throw imageRefusal();
	if (/^<(?:!doctype html|!--|(?:html|head|body|meta|script|table|title)[\s>])/i.test(start)) {
		throw /type=["']?password|\b(?:sign|log)[ -]?in\b/i.test(text.slice(0, SAMPLE * 64))
			? new Refusal(
					'sign-in',
					__(
						'This is a web page that asks you to sign in, not a spreadsheet. Sign in, download the sheet as CSV and use that file.',
					),
				)
			: new Refusal(
					'html',
					__(
						'This is a web page (HTML), not a spreadsheet. Download the sheet itself as CSV; in Google Sheets that is File → Download.',
					),
				);
	}
	if (start.startsWith('<?xml')) {
		throw new Refusal(
			'xml',
			__('This is an XML file. Open it in a spreadsheet program and save it as CSV.'),
		);
	}
	const controls = [...start].filter((letter) => letter < ' ' && !/\s/.test(letter)).length;
	if (controls > 8 && controls > start.length / 20) {
		throw new Refusal(
			'binary',
			__('This file does not hold text. Save the sheet as CSV UTF-8 and use that file.'),
		);
	}
}

/** A zip lists its files at its end, and one that was cut off still names its first. */
const zipNames = (bytes: Uint8Array) =>
	[bytes.subarray(0, SAMPLE * 16), bytes.subarray(-SAMPLE * 256)]
		.map((part) => decode(part, 'windows-1252'))
		.join();

function zipRefusal(bytes: Uint8Array): Refusal {
	const names = zipNames(bytes);
	if (names.includes('xl/workbook.bin')) {
		return new Refusal(
			'xlsb',
			__(
				'This is a binary Excel workbook (XLSB). Save it as XLSX or CSV UTF-8, and use that file.',
			),
		);
	}
	if (names.includes('opendocument.spreadsheet')) {
		return new Refusal(
			'ods',
			__(
				'This is an OpenDocument spreadsheet (ODS). Choose File → Save As → Text CSV, and use that file.',
			),
		);
	}
	if (names.includes('Index/Document.iwa')) {
		return new Refusal(
			'numbers',
			__(
				'This is an Apple Numbers or Pages file. In Numbers choose File → Export To → CSV, and use that file.',
			),
		);
	}
	return /word\/document|opendocument\.text/.test(names) ? documentRefusal() : archiveRefusal();
}

const imageRefusal = () =>
	new Refusal(
		'image',
		__('This is an image, not a spreadsheet. Use a CSV file with one card in each row.'),
	);

const archiveRefusal = () =>
	new Refusal(
		'archive',
		__('This is a zip or another archive. Unpack it and use the CSV file inside.'),
	);

const documentRefusal = () =>
	new Refusal(
		'document',
		__(
			'This is a word processor’s document. Copy its table into a spreadsheet and save that as CSV.',
		),
	);
