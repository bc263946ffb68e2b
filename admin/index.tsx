import { createRoot } from '@wordpress/element';
import { setTranslations } from '../core/shared/i18n.ts';
import { RolePlayingPage } from './role-playing/page.tsx';
import { App } from './screen/app.tsx';
import { site } from './shared/site.ts';
import './screen/screen.css';
import './upload/upload.css';

setTranslations(site.translations);

const root = document.getElementById('kingdom_builder_admin');
if (root)
	createRoot(root).render(root.dataset.page === 'role-playing' ? <RolePlayingPage /> : <App />);
