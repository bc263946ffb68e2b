/** The address's fragment as named values, which never reach the server. */
export function readFragment(name: string): string | null {
	return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** Sets one value, or removes it, leaving the rest as they are and adding no history entry. */
export function writeFragment(name: string, value: string | null): void {
	const others = location.hash
		.slice(1)
		.split('&')
		.filter((part) => part && !part.startsWith(`${name}=`));
	const own = value
		? [`${name}=${encodeURIComponent(value).replace(/%3A/g, ':').replace(/%20/g, '+')}`]
		: [];
	const fragment = [...others, ...own].join('&');
	replaceFragment(fragment && `#${fragment}`);
}

/** Removes a value that has been dealt with, unless another has taken its place. */
export function dropFragment(name: string, value: string | null): void {
	if (readFragment(name) === value) writeFragment(name, null);
}

/** This page's address with another fragment, given from its `#` on. */
export const pageAddress = (fragment: string): string => location.href.split('#')[0] + fragment;

export function replaceFragment(fragment: string): void {
	changeHistory(() => history.replaceState(history.state, '', pageAddress(fragment)));
}

export function changeHistory(change: () => void): void {
	try {
		change();
	} catch {
		// Safari limits how often this may be done, and an editor's frame has no address to change.
	}
}
