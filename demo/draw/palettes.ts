export interface Palette {
	frame: string;
	/** From the top of the sky to the horizon. */
	sky: [string, string];
	/** The sky behind a spell. */
	night: [string, string];
	accent: string;
	accentShade: string;
	land: 'castle' | 'peaks' | 'forest' | 'dunes';
}

export const INK = '#1b1512';
export const GOLD = '#e6c070';
export const PARCHMENT = '#f6ecd4';

const FACTIONS: Record<string, Palette | undefined> = {
	Arengard: {
		frame: '#17294d',
		sky: ['#2c5aa0', '#cfe3f0'],
		night: ['#131a45', '#5a6fc4'],
		accent: '#f5c84c',
		accentShade: '#d19a2a',
		land: 'castle',
	},
	Gath: {
		frame: '#431512',
		sky: ['#6b1a20', '#f5a04a'],
		night: ['#240d24', '#a3304a'],
		accent: '#f0653a',
		accentShade: '#c23d22',
		land: 'peaks',
	},
	Sylvan: {
		frame: '#143524',
		sky: ['#1c6656', '#dde89a'],
		night: ['#08262c', '#2f8f78'],
		accent: '#a8cf55',
		accentShade: '#76a338',
		land: 'forest',
	},
};

const NO_FACTION: Palette = {
	frame: '#2e2538',
	sky: ['#4a3b6b', '#e8b99a'],
	night: ['#1b1430', '#7a5aa6'],
	accent: '#e8a84e',
	accentShade: '#bd7a2e',
	land: 'dunes',
};

export function paletteFor(faction: string): Palette {
	return FACTIONS[faction] ?? NO_FACTION;
}
