/** SVG paths within about 50 of the origin, listed in the order painted. */
export interface Motif {
	/** In the accent colour, behind the body. */
	under?: string;
	body?: string;
	/** In the accent colour, on the body. */
	over?: string;
	/** Dark details, such as eyes. */
	ink?: string;
	lines?: string;
	/** Most motifs give only their right half, which is mirrored in a lighter tone. */
	whole?: true;
}

const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .1 0Z`;
const halfDisc = (y: number, r: number): string => `M0 ${y - r}a${r} ${r} 0 0 1 0 ${2 * r}`;

const WINGS = 'M6-10Q30-14 54-44Q56-22 46-14L52-13Q48 0 38 1L42 4Q28 18 6 14Z';
const HORNS = 'M22-28Q44-28 42-54Q64-16 28-8Z';
const SKULL = {
	body: 'M0-42Q36-42 34-6L29 6 33 16 19 24V42H0',
	ink: 'M7-4 24-12Q28 10 9 6ZM0 8 6 20H0',
	lines: 'M4 31V42M12 31V42',
};
const HELM = {
	body: 'M0-38Q30-36 30-8V36L0 50',
	ink: 'M0-4H24V2H4V26H0',
	lines: 'M13 16V30M21 14V27',
};
const BEAST = 'M0-36Q34-38 42 0Q46 34 0 46';

const ARMS = {
	sword: { body: 'M0-54 7-43V22H0', over: 'M0 20H15L21 14V27H3V41Q11 46 0 53' },
	dagger: { body: 'M0-48Q16-18 6 12H0', over: 'M0 10H18L12 18H4V36L8 42 0 48' },
	spear: { under: 'M0-25H3V56H0', body: 'M0-58Q4-42 10-32L0-19', over: 'M0-21H7V-15H0' },
	axe: {
		whole: true,
		under: 'M-3-48H4V52H-3Z',
		body: 'M-10-36H6Q18-38 24-50Q44-26 24 0Q18-18 6-20H-10Z',
	},
	greataxe: { under: 'M0-54 4-44V54H0', body: 'M0-32Q16-32 22-48Q52-22 22 6Q16-14 0-14' },
	hammer: { under: 'M0-52H4V52H0', body: 'M0-40H20L22-45H32V-9H22L20-14H0' },
	club: {
		body: 'M10-44 26-42 12-32 24-22 9-17ZM0-60 5-46H0',
		over: 'M0-48Q15-48 15-32Q5 0 5 52H0',
	},
	bow: {
		under: 'M0-23Q26-23 38-3Q44 5 54 2Q46 15 34 5Q22-13 0-13',
		body: 'M0 29 38 7 40 10 0 33M0-54 10-34 3-37V30L9 38V52L0 44',
	},
	crossbow: {
		under: 'M0 8 46-10V-6L0 13M0-36H7V24L10 52H0',
		body: 'M0-34Q32-34 52-6Q28-24 0-23M0-56 8-42H2V8H0',
	},
	arrow: { under: 'M0-40H2V28L10 36V53L0 45', body: 'M0-55 12-29 0-35' },
	staff: { under: 'M0-20Q12-24 14-46Q28-20 3-10V56H0', body: halfDisc(-38, 11) },
	shield: { body: 'M0-46Q18-36 38-38Q42 26 0 50', over: 'M0-18 35 4 29 19 0 0' },
	buckler: {
		under: halfDisc(0, 44),
		body: halfDisc(0, 35),
		over: halfDisc(0, 11),
		lines: 'M18-30V30',
	},
	helm: { ...HELM, under: 'M0-58Q20-52 7-34H0', over: 'M0-16H29L30-9H0' },
	hornedHelm: { ...HELM, under: HORNS },
	wingedHelm: { ...HELM, under: 'M24-14Q36-40 56-50Q56-30 48-24H54Q48-8 40-6H46Q38 8 26 10Z' },
	armor: {
		under: 'M20-38Q48-38 48-10L28-14ZM0 26H24L32 46H0',
		body: 'M0-26Q12-28 14-42L28-36Q24-16 34-8L22 28 0 34',
		lines: 'M0 0Q14 6 26-4',
	},
	banner: {
		under: 'M0-58 6-48 3-44H36V-38H3V56H0',
		body: 'M0-38H29V34L0 16',
		over: 'M0-28 5-15 17-11 5-7 0 6',
	},
	tower: {
		under: 'M0-58 20-34H0',
		body: 'M0-38H6V-29H14V-38H28V-18L20-11 26 48H0',
		ink: 'M0 22Q10 22 10 34V48H0M0-8H3V8H0',
		lines: 'M0-18H28',
	},
	catapult: {
		whole: true,
		under: 'M22 26-34-26-28-32 30 20ZM-46 20H46V30H-46ZM8 20 20-18H28L36 20H28L23-4 16 20Z',
		body: disc(-28, 34, 13) + disc(28, 34, 13) + disc(-30, -38, 13),
		ink: disc(-28, 34, 3) + disc(28, 34, 3),
	},
} satisfies Record<string, Motif>;

const CREATURES = {
	orc: {
		under: 'M0-54 10-36H0',
		body: 'M0-38Q24-38 27-16L52-28Q44 0 29 4Q36 44 0 46',
		over: 'M12 22Q19 18 24 6Q26 22 20 22Z',
		ink: 'M6-6 22-15 19-2ZM0 22H21L14 32H0M2 8h5l-2 5z',
	},
	goblin: {
		body: 'M0-28Q20-28 24-12L56-26Q48 6 24 10Q20 32 0 40',
		over: disc(12, -3, 7),
		ink: `${disc(11, -3, 2)}M0 20 17 14Q12 29 0 29`,
	},
	skull: SKULL,
	hornedSkull: { ...SKULL, under: HORNS },
	golem: {
		under: 'M14-30 24-54 32-28 50-36 40 4Z',
		body: 'M0-42 24-36 36-10 30 8 38 28 20 46H0',
		over: 'M6-8 26-16 22-2 8 0ZM0 20 8 16 14 22 24 18 18 32H0',
		lines: 'M10-39 14-28 8-20',
	},
	hood: {
		under: 'M0-44Q36-42 34 12L48 36Q22 40 0 52',
		body: `M0-24Q23-20 21 4Q16 24 0 28${halfDisc(39, 6)}`,
		over: 'M0 6 21 5Q16 24 0 28',
		ink: 'M0-24Q18-21 20-10L0-13M6-3 16-6 13-1Z',
	},
	horse: {
		whole: true,
		under: 'M-8-38 6-46 10-38 26-38 26-28 40-22 35-13 45-2 38 4 45 20 37 24 40 48H0Z',
		body: 'M-26 48Q-26 22-2 2Q-12 4-18 2L-30 14-42 4-20-30-18-48-6-36Q34-30 28 48Z',
		ink: 'M-19-17-10-22-12-15Z',
	},
	wolf: {
		body: 'M0-26 14-28 36-50 38-14 48 6 36 10 40 20 16 32 8 48H0',
		over: 'M22-26 32-37V-19Z',
		ink: 'M10-2 26-10 21 2ZM0 32H8L0 42',
		lines: 'M10-2 8 22',
	},
	bear: {
		under: disc(31, -31, 13),
		body: BEAST,
		over: 'M0 2Q18 4 18 24Q16 38 0 38',
		ink: 'M0 12H9L0 23M12-6 24-11 21-3Z',
		lines: 'M0 27 9 30',
	},
	boar: {
		under: 'M18-32 46-48 40-12ZM0-52 12-34H0',
		body: BEAST,
		over: 'M0 8Q18 8 17 32H0M17 36Q46 34 42 4Q34 24 19 24Z',
		ink: `${disc(7, 22, 2)}M10-5 26-14 22-3Z`,
	},
	stag: {
		under: 'M6-8 12-24 7-42 17-29 24-33 21-54 30-38 38-43 42-56 45-39 32-28 50-27 20-19 14-4Z',
		body: 'M0-10H13L36-14Q32 2 18 3L9 44 0 49',
		ink: 'M7 12 14 7 12 15ZM0 38H6L0 45',
	},
	owl: {
		body: 'M0-28Q16-34 34-46Q44 30 0 48',
		over: `${disc(16, -10, 12)}M0-2 6 4 0 16`,
		ink: disc(16, -10, 4),
		lines: 'M6 24 11 29 16 24M18 14 22 19 26 14',
	},
	bird: { under: WINGS, body: 'M0-38Q9-32 6-20Q16 2 5 22L16 44 0 50' },
	dragon: {
		under: 'M6-6 30-44Q56-26 56 10Q46-4 38 10Q28-2 20 16L6 12Z',
		body: 'M0-34 12-50 10-28 5-16Q16 6 3 30V38L9 40 0 54',
		ink: 'M3-25 7-28Z',
		lines: 'M30-44 38 10M30-44 20 16',
	},
	spider: {
		under:
			'M6-12 22-28 18-52 28-26 10-6 36-18 50-36 40-13 10 0 42 2 54 24 38 8 10 6 34 24 34 52 28 27Z',
		body: 'M0-26Q14-22 8-2Q32 26 0 42',
		over: 'M0 8 7 20 0 32',
		ink: disc(4, -16, 1),
	},
} satisfies Record<string, Motif>;

const NATURE = {
	tree: {
		under: 'M0 0H7Q6 36 26 48L8 45 0 50',
		body: 'M0-50Q20-50 24-34Q44-32 40-12Q54 10 28 16Q12 22 0 10',
		lines: 'M0 10 18-10M0-10 12-26',
	},
	leaf: {
		under: 'M0 20H3V52H0',
		body: 'M0-52Q52 4 0 36',
		lines: 'M0 22 20 4M0 4 18-14M0-14 11-26',
	},
	thorn: {
		whole: true,
		over: 'M-6 52Q-20 24-6 4L-22-6-3-4Q6-18 0-28L-14-32-2-35Q-6-46 6-56Q2-42 9-32L24-34 11-22Q14-8 6 6L22 12 2 14Q-4 32 8 52Z',
		body: 'M4 34Q14 16 32 24Q24 42 4 34Z',
	},
	flower: {
		under: 'M0 34Q34 44 54 6Q20 2 0 34',
		body: 'M0 32Q42 22 38-26Q6-14 0 32M0-46Q32-4 0 32',
	},
	mushroom: {
		body: 'M0 0H11Q20 46 0 46',
		over: 'M0-44Q42-42 46 6Q20 12 0 10',
		ink: disc(22, -12, 5) + disc(9, -29, 3) + disc(6, 24, 1),
	},
	feather: {
		under: 'M0 20H2V54H0',
		body: 'M0-54Q22-36 20-12L10-4 20-4Q18 22 0 34',
		over: 'M0-32Q16-12 0 4',
	},
	flame: {
		whole: true,
		under: 'M0 48Q-42 44-32-8L-20 4Q-22-30 6-54Q2-28 20-14L28-26Q52 42 0 48Z',
		body: 'M0 44Q-22 38-12 16L-6 22Q-6 4 6-8Q30 38 0 44Z',
	},
	bolt: {
		whole: true,
		under: 'M4-52H30L14-14H32L-12 56-2 6H-22Z',
		body: 'M-2-52H20L4-12H22L-12 52-4 4H-24Z',
	},
	sun: { under: 'M0-54 10-24 38-38 24-10 54 0 24 10 38 38 10 24 0 54', body: halfDisc(0, 21) },
	eye: {
		under: 'M0-46 7-22 30-36 22-10V10L30 36 7 22 0 46',
		body: 'M0-25Q30-25 52 0Q30 25 0 25',
		over: halfDisc(0, 18),
		ink: 'M0-13Q10 0 0 13',
	},
	drop: { over: 'M0-50Q8-28 24-4Q44 42 0 46', lines: 'M19 12Q22 30 8 35' },
} satisfies Record<string, Motif>;

const GEAR = {
	crown: {
		under: 'M0-34 16-2 44-26 34 22H0',
		body: `M0 22H35V36H0${halfDisc(-38, 7)}${disc(44, -29, 5)}`,
		ink: 'M0 2 5 10 0 17',
	},
	chalice: {
		under: 'M0-54 6-42H0',
		body: 'M0-36H30Q30 4 5 10V30Q10 40 24 46H0',
		over: 'M0-26H29L27-16H0M0 14H10V21H0',
	},
	potion: {
		under: 'M0-50H8V-36H0',
		body: 'M0-40H14V-33H9V-16C48 0 38 46 0 46',
		over: 'M0 8H26Q28 38 0 39',
	},
	phial: { under: 'M0-54 9-46 5-34H0', body: 'M0-36H12L8-26 22-12 0 52', over: 'M0-8H13L0 32' },
	bomb: {
		under: 'M0-56 4-46 14-48 7-39 3-30H0',
		body: `M0-30H10V-18H0${halfDisc(14, 34)}`,
		over: 'M0 8H33V20H0',
	},
	book: {
		under: 'M0-20H52V36H8L0 41',
		body: 'M0-24Q20-40 45-30V28Q20 20 0 33',
		lines: 'M10-14Q22-21 36-17M10 0Q22-7 36-3M10 14Q22 7 36 11',
	},
	ring: {
		under: 'M0-18a33 33 0 0 1 0 66V38a23 23 0 0 0 0-46',
		body: 'M0-48H13L22-36 0-10',
		lines: 'M0-36H22',
	},
	amulet: { under: `M0-14Q24-28 26-52H31Q30-24 0-7${halfDisc(18, 30)}`, body: 'M0-4 16 18 0 40' },
	hourglass: {
		body: 'M0-40H24Q24-10 4 0Q24 10 24 40H0',
		over: 'M0-48H32V-39H0M0 39H32V48H0M0-20H14L0-5M0 18 17 39',
	},
	drum: {
		under: 'M0-22 38-52 42-46 0-16',
		body: 'M0-20Q36-20 36-10V34Q30 46 0 46',
		over: 'M0 0Q30 0 36-10V0Q30 9 0 9',
		lines: 'M0 44 12 9 22 42 33 4',
	},
	horn: {
		whole: true,
		body: 'M-50-14Q-4 30 18-36L48-14Q10 66-50-6Z',
		over: 'M16-40Q42-40 52-12Q24-14 16-40ZM-12 1-3 0 2 24-9 23Z',
	},
	boot: {
		whole: true,
		under: 'M14-10Q30-36 52-38Q50-20 40-16H46Q36 4 14 6Z',
		body: 'M-14-38H18L16 14 22 42H-44Q-44 26-14 16Z',
		over: 'M-19-46H23L20-28H-16ZM-45 40H23V47H-45Z',
	},
} satisfies Record<string, Motif>;

export const MOTIFS = { ...ARMS, ...CREATURES, ...NATURE, ...GEAR };

export type MotifName = keyof typeof MOTIFS;
