// The listener comes first: sheets already in the page announce themselves as they are defined.
import './view/listen.ts';
import '../../web-components/reference/reference.ts';
