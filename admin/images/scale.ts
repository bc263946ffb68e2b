import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';

/** More than any screen needs for a card, and as much as a cheap host has the memory to resize. */
const LONGEST_SIDE = 4096;
const SMALLEST_SIDE = 200;
const QUALITY = 0.9;

/** The file itself if it is small enough, or else a scaled copy. A PNG stays a PNG, a JPG a JPG. */
export async function fitImage(file: File, maxBytes: number): Promise<File> {
	const image = await createImageBitmap(file).catch(() => {
		throw new Refusal(
			'bad-image',
			__(
				'The file is damaged, or is not the image that its name says. Save it again as PNG or JPG.',
			),
		);
	});
	try {
		const side = Math.max(image.width, image.height);
		if (file.size <= maxBytes && side <= LONGEST_SIDE) return file;
		let scale = Math.min(1, LONGEST_SIDE / side);
		do {
			const blob = await draw(image, scale, file.type);
			const name = file.name.replace(
				/\w+$/,
				blob.type.replace('image/', '').replace('jpeg', 'jpg'),
			);
			if (blob.size <= maxBytes) return new File([blob], name, { type: blob.type });
			scale *= Math.sqrt(maxBytes / blob.size) * 0.95;
		} while (side * scale >= SMALLEST_SIDE);
	} finally {
		image.close();
	}
	throw new Refusal(
		'no-room',
		__('Your web host refuses even a small copy. Ask the host to allow uploads of 1 MB.'),
	);
}

/** Browsers write PNG in place of a type that they cannot. */
async function draw(image: ImageBitmap, scale: number, type: string): Promise<Blob> {
	const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
	const canvas = new OffscreenCanvas(width, height);
	const context = canvas.getContext('2d')!;
	context.imageSmoothingQuality = 'high';
	context.drawImage(image, 0, 0, width, height);
	return canvas.convertToBlob({ type, quality: QUALITY });
}
