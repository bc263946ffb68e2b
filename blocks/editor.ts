import { site } from '../admin/shared/site.ts';
import { setTranslations } from '../core/shared/i18n.ts';
import './army/editor.tsx';
import './builder/editor.tsx';
import './card-link/editor.tsx';
import './reference/editor.tsx';
import './spellbook/editor.tsx';

setTranslations(site.translations);
