// The listener comes first: blocks already in the page announce themselves as they are defined.
import './listen.ts';
import '../../web-components/spellbook/spellbook.ts';
