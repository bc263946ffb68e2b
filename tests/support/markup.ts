import { gunzipSync } from 'node:zlib';
import type { Payload } from '../../core/cards/types.ts';

/** What the first builder in some HTML holds. */
export function readBuilder(html: string) {
	const [markup] = html.match(/<div class="wp-block-kingdom-builder-builder.*?<\/div>/s)!;
	const part = (name: string) => {
		const found = markup.match(new RegExp(`data-part="${name}" data-encoding="(.+?)">(.*?)<`));
		if (!found) return undefined;
		const bytes = Buffer.from(found[2], 'base64');
		return JSON.parse(String(found[1] === 'gzip+base64' ? gunzipSync(bytes) : bytes));
	};
	return {
		markup,
		classes: markup.match(/class="(.*?)"/)![1],
		attributes: markup.match(/<kb-builder ?(.*?)>/)![1],
		site: part('site'),
		cards: part('cards') as Payload | undefined,
		names: [...markup.matchAll(/<li>(.*?)<\/li>/g)].map(([, name]) =>
			name.replace(/&#(\d+);/g, (_, point) => String.fromCodePoint(point)),
		),
	};
}
