import type { Translations } from '../../core/shared/i18n.ts';
import type { Limits } from '../../core/shared/limits.ts';

/** What PHP prints before the owner's screen and before the block's editor script. */
export interface SiteConfig {
	translations: Translations;
	limits: Limits;
	/** The plugin's folder, with a closing slash. */
	pluginUrl: string;
	/** The owner's screen. */
	adminUrl: string;
	/** The page of the game master's sheet and the spellbook. */
	rolePlayingUrl: string;
	newPageUrl: string;
	/** The script that defines `kb-builder`. */
	viewUrl: string;
	/** Whether the game master's sheet is switched on, and the script that defines `kb-reference`. */
	reference: { enabled: boolean; viewUrl: string };
	/** Whether the editor offers the Spellbook block. */
	spellbook: boolean;
	/** The slugs that these blocks show when they name none, as far as that is settled. */
	defaults: { spellbook?: string; reference?: string };
	homeUrl: string;
	canWrite: boolean;
	/** Whether visitors can make an account, its role, and where that is set if the user may set it. */
	registration: { isOpen: boolean; isNetwork: boolean; role: string; settingsUrl: string | null };
}

export const site = (window as unknown as { kingdomBuilder: SiteConfig }).kingdomBuilder;
