import { messageName } from '../core/message-name.ts';
import { setTranslations } from '../../core/shared/i18n.ts';

/** Has `__` read from Chrome's catalogue, which the build fills from extension/languages. */
export function useBrowserLanguage(): void {
	const strings = new Proxy({}, { get: (_, text: string) => translated(text) });
	setTranslations({ locale: chrome.i18n.getUILanguage(), strings, plurals: {} });
}

function translated(text: string): string | undefined {
	// A content script outlives an update of the extension, and then has no catalogue.
	return (chrome.runtime?.id && chrome.i18n.getMessage(messageName(text))) || undefined;
}

/** The language of the text, which is English unless the browser's has a translation. */
export const textLanguage = () => chrome.i18n.getMessage('language');
