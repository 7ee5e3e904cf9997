import '@backstage/ui/css/styles.css';
import { createApp } from '@backstage/frontend-defaults';
import { createRoot } from 'react-dom/client';
import { navigationModule } from './navigationModule';

// Plugins are found among this package's dependencies, through `app.packages: all`.
const app = createApp({ features: [navigationModule] });

createRoot(document.getElementById('root')!).render(app.createRoot());
