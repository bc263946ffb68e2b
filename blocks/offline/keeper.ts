import { __ } from '../../core/shared/i18n.ts';
import type { Keeper } from '../../core/shared/keeping.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { addressFor, pageOf } from './addresses.ts';
import { makeCopy, measure } from './make-copy.ts';
import { isStorageFull, Obstacle } from './obstacle.ts';
import { FORMAT, Store } from './store.ts';
import { KEPT } from './worker-scope.ts';

const store = new Store(pageOf(location.href));

function refusal(cause: keyof ReturnType<typeof reasons>): Refusal {
	return new Refusal(cause, reasons()[cause]);
}

const reasons = () => ({
	insecure: __(
		'Browsers keep only pages whose address starts with https. Open this page that way, or ask the site’s owner to offer it.',
	),
	unsupported: __(
		'This browser does not let pages be kept. Leave private browsing, allow this site to store data, or try another browser.',
	),
	taken: __(
		'Another plugin on this site already decides how this page loads, so it cannot be kept. Ask the site’s owner to limit that plugin’s “service worker” to other pages.',
	),
	private: __(
		'Only a page that anyone can open can be kept. This one is private, or needs a password or a login.',
	),
	off: __('The site’s owner has switched off keeping this page.'),
	gone: __('The site no longer offers this page to keep. Reload the page and try again.'),
	unreachable: __(
		'Not all of the page could be fetched, so nothing was changed. Check your connection and try again.',
	),
	changed: __('The site was updated just now, so nothing was changed. Try again.'),
	full: __(
		'This device has too little room, so nothing was changed. Free some space, or keep the page without its art.',
	),
	worker: __(
		'The script that opens this page with no signal could not start. Try again, and if that fails, tell the site’s owner.',
	),
});

const isOurs = ({ installing, waiting, active, scope }: ServiceWorkerRegistration): boolean =>
	[installing, waiting, active].every(
		(worker) => !worker || worker.scriptURL === addressFor(scope, 'worker'),
	);

/** This page's own worker, if it has one. Throws a Refusal if it can have none. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
	if (!isSecureContext) throw refusal('insecure');
	let registration;
	try {
		registration = await navigator.serviceWorker.getRegistration(store.page);
		await caches.keys();
	} catch {
		throw refusal('unsupported');
	}
	// With the same scope ours would replace it, and with a narrower one take this page from it.
	if (registration && !isOurs(registration)) throw refusal('taken');
	return registration?.scope === store.page ? registration : undefined;
}

async function startWorker(): Promise<ServiceWorker> {
	const { installing, waiting, active } = await navigator.serviceWorker
		.register(addressFor(store.page, 'worker'), { scope: store.page })
		.catch((error: unknown) => {
			throw isStorageFull(error) ? error : refusal('worker');
		});
	const worker = (installing ?? waiting ?? active)!;
	while (worker.state !== 'activated') {
		if (worker.state === 'redundant') throw refusal('worker');
		await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
	}
	return worker;
}

/** A page from the network has no link to the manifest, which “Add to home screen” reads. */
function linkManifest(): void {
	if (document.querySelector('link[rel~=manifest i]')) return;
	const href = addressFor(store.page, 'manifest');
	document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href }));
}

function inWords(error: unknown): never {
	if (error instanceof Obstacle) throw refusal(error.cause);
	throw isStorageFull(error) ? refusal('full') : error;
}

export const keeper: Keeper = {
	async status() {
		try {
			const copy = (await ownRegistration()) && (await store.copy());
			if (copy?.format !== FORMAT) return { kept: false };
			linkManifest();
			return { kept: true, withArt: copy.withArt, bytes: copy.bytes, at: copy.at };
		} catch (error) {
			if (!(error instanceof Refusal)) throw error;
			return { kept: false, refused: error.message };
		}
	},

	async measure() {
		await ownRegistration();
		return measure(store.page).catch(inWords);
	},

	async keep(withArt, onProgress, signal) {
		await ownRegistration();
		const id = crypto.randomUUID();
		const work = async () => {
			try {
				const { copy, ...rest } = await makeCopy(store, { id, withArt, onProgress, signal });
				// Another plugin may have registered its own meanwhile.
				await ownRegistration();
				const worker = await startWorker();
				signal.throwIfAborted();
				await store.use(copy);
				return { worker, ...rest };
			} catch (error) {
				await ((await store.copy()) ? store.sweep((one) => one === id) : keeper.forget());
				throw signal.aborted ? signal.reason : error;
			}
		};
		const { worker, missingArt, loggedIn } = await store.exclusively(work, signal).catch(inWords);
		const { port1, port2 } = new MessageChannel();
		await new Promise((resolve) => {
			port1.onmessage = resolve;
			worker.postMessage({ type: KEPT, loggedIn }, [port2]);
		});
		linkManifest();
		// Otherwise a browser that is short of room may drop the copy.
		navigator.storage?.persist?.().catch(() => {});
		return { missingArt };
	},

	async forget() {
		await (await ownRegistration().catch(() => undefined))?.unregister();
		await store.clear();
		document.querySelector('link[rel=manifest][href$="kingdom_builder=manifest"]')?.remove();
	},
};
