import { publish } from '../../core/publish/index.ts';
import { toCards } from '../../core/cards/rows.ts';
import { settingsFault } from '../../core/settings/validate.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { SETTINGS } from '../../core/testing/cards.ts';

const PER_PAGE = 10;
const STATUSES = { kingdom_builder_conflict: 409, kingdom_builder_not_found: 404 };

function refuse(code, message = code) {
	throw new Refusal(code, message);
}

/**
 * A site's databases in memory, behind the plugin's REST routes. It refuses a stale base and
 * faulty settings, and stores all else as it is sent. What PHP does is tested in tests/php.
 */
export function standIn() {
	/** By slug: the revisions, newest first, and the recipe. */
	const databases = new Map();
	const chunks = [];
	const payloads = [];
	const troubles = [];
	const freed = [];
	let defaultSlug;
	const find = (slug) => databases.get(slug) ?? refuse('kingdom_builder_not_found');
	const payloadOf = ({ revision }) => payloads[revision.slice(1)];

	function summary(slug = 'cards') {
		const { note, ...current } = find(slug).revisions[0];
		return { ...current, isDefault: slug === defaultSlug };
	}

	function commit(slug, { base, settings, note = '', ...cards }) {
		const database = databases.get(slug) ?? { revisions: [], recipe: null };
		const [current] = database.revisions;
		if (base !== (current?.revision ?? null)) refuse('kingdom_builder_conflict');
		const fault = settingsFault(settings);
		if (fault) refuse('kingdom_builder_invalid', fault);
		const { columns = current.columns, chunks: hashes = payloadOf(current).hashes } = cards;
		const revision = `r${payloads.length}`;
		const manifest = {
			...{ format: 1, database: slug, revision, settings, columns },
			published: new Date(Date.UTC(2026, 0, 1, payloads.length)).toISOString(),
			count: hashes.flatMap((hash) => chunks[hash]).length,
		};
		payloads.push({ manifest, hashes, chunks: hashes.map((hash) => chunks[hash]) });
		database.revisions.unshift({ ...manifest, cardsUrl: `/payloads/${revision}`, note });
		databases.set(slug, database);
		if (!settings.demo && !settings.purpose) defaultSlug ??= slug;
		return summary(slug);
	}

	function history(slug, page) {
		const { revisions } = find(slug);
		return {
			revisions: revisions
				.map((entry, place) => ({ ...entry, author: 'admin', isCurrent: !place }))
				.slice((page - 1) * PER_PAGE, page * PER_PAGE),
			...{ page, pages: Math.ceil(revisions.length / PER_PAGE), total: revisions.length },
			...{ keep: 20, days: 30, bytes: revisions.length * 1_234_000 },
		};
	}

	function placeOf(slug, token) {
		const place = find(slug).revisions.findIndex(({ revision }) => revision === token);
		return place < 0 ? refuse('kingdom_builder_not_found') : place;
	}

	/** Each is given the body, then whatever stands for a star. */
	const routes = {
		'GET /databases': () => [...databases.keys()].map((slug) => summary(slug)),
		'GET /databases/*': (_, slug) => summary(slug),
		'DELETE /databases/*'(_, database) {
			freed.push({ database, purpose: summary(database).settings.purpose ?? 'cards' });
			return databases.delete(database);
		},
		'GET /freed-slugs': () => freed,
		'PUT /databases/*/default': (_, slug) => summary((defaultSlug = slug)),
		'GET /databases/*/posts': () => ({ posts: [], total: 0 }),
		'POST /databases/*/chunks': ({ rows }) => ({ hash: String(chunks.push(rows) - 1) }),
		'POST /databases/*/revisions': (body, slug) => commit(slug, body),
		'GET /databases/*/revisions\\?page=*': (_, slug, page) => history(slug, Number(page)),
		'DELETE /databases/*/revisions/*': (_, slug, token) =>
			find(slug).revisions.splice(placeOf(slug, token), 1),
		'POST /databases/*/rollback'({ base, revision, note }, slug) {
			const { manifest, hashes } = payloadOf(find(slug).revisions[placeOf(slug, revision)]);
			return commit(slug, { ...manifest, chunks: hashes, base, note });
		},
		'GET /databases/*/recipe': (_, slug) => ({ recipe: find(slug).recipe }),
		'PUT /databases/*/recipe': ({ recipe }, slug) => ({ recipe: (find(slug).recipe = recipe) }),
		'GET /databases/*/page': () => ({ page: null }),
		'GET /reference': () => ({ page: null }),
		'GET /payloads/*': (_, revision) => payloadOf({ revision }),
		'GET /wp/v2/settings\\?*': () => ({}),
	};

	async function transport(method, route, body) {
		const request = `${method} ${route}`;
		const copy = (value) => value && JSON.parse(JSON.stringify(value));
		const place = troubles.findIndex(({ pattern }) => pattern.test(request));
		const answer = place < 0 ? undefined : await troubles.splice(place, 1)[0].answer(body);
		if (answer) return answer;
		for (const [pattern, handle] of Object.entries(routes)) {
			const match = request.match(`^${pattern.replaceAll('*', '([^/]+)')}$`);
			if (match) return copy(handle(copy(body), ...match.slice(1)));
		}
		throw new Error(`The stand-in has no route for ${request}.`);
	}

	return {
		transport,
		summary,
		slugs: () => [...databases.keys()],
		recipe: (slug = 'cards') => find(slug).recipe,
		/** Newest first. */
		notes: (slug = 'cards') => find(slug).revisions.map(({ note }) => note),
		cards(slug = 'cards') {
			const { chunks, manifest } = payloadOf(summary(slug));
			return toCards(chunks.flat(), manifest.columns);
		},
		/** Publishes over whatever is live, as someone else would. */
		seed(cards, { slug = 'cards', note, ...changes } = {}) {
			const base = databases.get(slug)?.revisions[0].revision ?? null;
			return publish(transport, { slug, base, cards, note, settings: { ...SETTINGS, ...changes } });
		},
		/** Runs before the next request like `POST /databases/…`. What it returns is the answer. */
		once: (pattern, answer) => void troubles.push({ pattern, answer }),
		/** Stands in for the browser's `fetch`. */
		async fetch(url, { method = 'GET', headers = {}, body } = {}) {
			const route = url.replace('/kingdom-builder/v1', '').replace(/[?&]_locale=user/, '');
			try {
				const verb = headers['X-HTTP-Method-Override'] ?? method;
				const answer = await transport(verb, route, body && JSON.parse(body));
				return answer instanceof Response ? answer : Response.json(answer);
			} catch (error) {
				if (!(error instanceof Refusal)) console.error(error);
				const { code, message } = error;
				return Response.json({ code, message }, { status: STATUSES[code] ?? 400 });
			}
		},
	};
}
