// The listener comes first: builders already in the page announce themselves as they are defined.
import './view/listen.ts';
import '../../web-components/builder/builder.ts';
