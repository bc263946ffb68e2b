// The build puts each block's editor.tsx before this.
import { site } from '../admin/shared/site.ts';
import { setTranslations } from '../core/shared/i18n.ts';

setTranslations(site.translations);
