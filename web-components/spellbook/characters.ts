import { __ } from '../../core/shared/i18n.ts';
import type { ActionReport } from '../../core/spellbook/actions/action-run.ts';
import type { Character } from '../../core/spellbook/character.ts';
import {
	applyToParty,
	blankParty,
	type Party,
	type PartyAction,
	readParty,
} from '../../core/spellbook/party.ts';
import type { RuleSet } from '../../core/spellbook/rule-set.ts';
import { OpenChoice } from '../shared/storage/open-choice.ts';
import { RecordStore } from '../shared/storage/record-store.ts';

const RECORD = 'all';

/** The characters that this browser holds for one spell list and rule set, and which is open. */
export class Characters {
	readonly store: RecordStore<Party, PartyAction>;
	readonly choice: OpenChoice;
	private readonly rules: RuleSet;

	constructor(scope: string[], rules: RuleSet, onChange: () => void) {
		const kind = {
			name: `characters-${rules.key}`,
			blank: blankParty,
			read: readParty,
			apply: (party: Party, action: PartyAction) => applyToParty(party, action, rules).party,
		};
		this.rules = rules;
		this.choice = new OpenChoice('open-character', [...scope, rules.key]);
		this.store = new RecordStore(kind, scope, onChange);
	}

	get party(): Party {
		return this.store.get(RECORD) ?? blankParty();
	}

	get living(): Character[] {
		return this.party.characters.filter(({ deleted }) => !deleted);
	}

	/** This tab's character, which it keeps across reloads. */
	get open(): Character | undefined {
		const { living } = this;
		const find = (id?: string): Character | undefined => living.find((each) => each.id === id);
		const canOpen = (id: string): boolean => !!find(id);
		return find(this.choice.find(canOpen, () => living));
	}

	dispatch(action: PartyAction, byPlayer = true): ActionReport {
		const { party } = this;
		const outcome = applyToParty(party, action, this.rules);
		if (outcome.party !== party) this.store.dispatch([[RECORD, action]], byPlayer);
		return outcome.report;
	}

	/** @returns Whether they are stored. */
	restore(characters: Character[]): Promise<boolean> {
		return this.store.commit(
			characters.map((character) => [RECORD, { type: 'add', id: character.id, character }]),
		);
	}

	/** True where the stored record cannot be read, and so must not be written. */
	get locked(): boolean {
		return this.store.unreadable.has(RECORD);
	}

	get trouble(): string | undefined {
		if (this.store.unreadable.get(RECORD) === 'newer') {
			return __(
				'The saved characters come from a newer version and were left untouched. Reload the page to open them.',
			);
		}
		if (this.locked)
			return __('The saved characters are damaged and cannot be opened. They were left untouched.');
		if (this.store.failing) {
			return __(
				'This browser will not save your characters: its storage is full or blocked. Back them up to keep them.',
			);
		}
		if (!this.party.unreadable.length) return undefined;
		return __('A saved character is damaged or from a newer version, and was left untouched.');
	}
}
