import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import { config } from 'zod';
import { App } from './app';
import { connect } from './connect';

// Zod would otherwise try to compile its parsers, which the content policy forbids.
config({ jitless: true });

void connect();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
