export const SHEET = `Name,Text,Type,Gold,Power,Mana,Faction,Slots
Kaar’thul,**Rage**,Hero,N,4,3,Gath,
Grunt,,Unit,2,1,,Gath/Nomad,
Archer,,Unit,3,2,,Sylvan,
Axe,,Item,1,,,,2
`;
