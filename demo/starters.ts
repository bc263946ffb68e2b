import type { Card, Starter } from '../core/cards/types.ts';
import { __ } from '../core/shared/i18n.ts';

/** One army for each faction, which spends all of a beginner's budget. */
export function demoStarters(cards: Card[]): Starter[] {
	const starter = (name: string, description: string, copies: Record<string, number>): Starter => ({
		name,
		description,
		formatKey: 'beginner',
		entries: Object.entries(copies).map(([card, quantity]) => ({
			id: cards.find((one) => one.name === card)!.id,
			name: card,
			quantity,
		})),
	});
	return [
		starter(
			__('Arengard Shield Line'),
			__('Hold the line and heal it, while the archers shoot from behind.'),
			{
				Aurelia: 1,
				Shieldbearer: 2,
				Pikeman: 2,
				Archer: 3,
				'Field Chaplain': 1,
				Knight: 1,
				'Healing Light 2': 1,
				'Sunlance 1': 1,
				'Plate Armor': 1,
			},
		),
		starter(__('Gath Warband'), __('Rush in with a mob of cheap fighters and one big troll.'), {
			Argog: 1,
			Grunt: 4,
			'Axe Thrower': 2,
			'War Drummer': 1,
			Berserker: 2,
			'Cave Troll': 1,
			'Cleave 2': 1,
			'Blood Frenzy 2': 1,
			'Iron Sword': 1,
		}),
		starter(__('Sylvan Ambush'), __('Strike from the forest at long range, then slip away.'), {
			Anwyn: 1,
			'Briar Guard': 2,
			'Timber Wolf': 2,
			'Longbow Warden': 2,
			Dryad: 1,
			'Elder Bear': 1,
			'Volley 2': 1,
			'Hunter’s Mark 2': 1,
			'Cloak of Leaves': 1,
		}),
	];
}
