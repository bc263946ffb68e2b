import { createStore, keys } from 'idb-keyval';

const idb = createStore('kingdom-builder', 'records');
const { put } = IDBObjectStore.prototype;
const { setItem } = Storage.prototype;
let holding = false;

/** Undoes all of the below. */
export function mendStorage() {
	holding = false;
	IDBObjectStore.prototype.put = put;
	Storage.prototype.setItem = setItem;
}
afterEach(mendStorage);

function refuse() {
	throw new DOMException('Full', 'QuotaExceededError');
}

/** Keeps every other transaction waiting, as a slow disk would. */
export function holdStorage() {
	holding = true;
	return idb('readwrite', (store) => {
		const spin = () => holding && (store.get(0).onsuccess = spin);
		spin();
	});
}

/** IndexedDB takes so many more records. */
export function fillStorage(room = 0) {
	IDBObjectStore.prototype.put = function (...given) {
		return room-- > 0 ? put.apply(this, given) : refuse();
	};
}

/** localStorage takes no value that is longer than this. */
export function fillJournal(longest = 0) {
	Storage.prototype.setItem = function (key, value) {
		return value.length > longest ? refuse() : setItem.call(this, key, value);
	};
}

export const countRecords = async (site) => (await keys(idb)).filter(([of]) => of === site).length;
