export const AWKWARD_TEXT =
	'</script> <b>bold</b> [gallery] "a" -- b :) Wordpress C:\\new 🐉 &amp;';
export const AWKWARD_NAME = '<b>[gallery] Wordpress :)';

/** Out of order and in mixed case, with no Slots column. */
export const CSV = `gold,NAME,Faction,type,Power,range,Movement,Health,Mana,Owner,Text
2,Grunt,Gath,Unit,2,,2,2,,,Charges first.
3,Archer,Sylvan,Unit,1,3,2,2,,,First strike.
10,Knight,Arengard,Unit,4,N,3,8,,,
1,Scout,Sylvan,Unit,1,1,5,1,,,
2,Pikeman,Arengard,Unit,2,1,2,3,,,
,Kaar’thul,Gath,Hero,3,1,2,12,6,,
4,Chain Lightning 3,,Ability,,4,,,3,Kaar’thul,Strikes three times.
9,King's Guard,Arengard,Unit,3,1,2,7,,,
5,Élan Rider,Sylvan,Unit,3,1,5,4,,,
6,Heroes Bane,,Item,,,,,,,
7,300 Spears,Gath,Unit,3,1,1,9,,,
1,Hit/Run,,Ability,,,,,1,,
1,${AWKWARD_NAME},,Item,,,,,,,"${AWKWARD_TEXT.replaceAll('"', '""')}"
`;

export const IN_ORDER = [
	AWKWARD_NAME,
	'300 Spears',
	'Archer',
	'Chain Lightning 3',
	'Élan Rider',
	'Grunt',
	'Heroes Bane',
	'Hit/Run',
	'Kaar’thul',
	"King's Guard",
	'Knight',
	'Pikeman',
	'Scout',
];

/** More than a page's markup holds. */
export const LARGE_CSV = [
	'Name,Gold,Text',
	...Array.from(
		{ length: 4000 },
		(_, n) => `Card ${n + 1},${n % 9},${'Long rules text. '.repeat(8)}`,
	),
].join('\n');
