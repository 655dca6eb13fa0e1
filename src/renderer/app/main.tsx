import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { connect } from './connect';

void connect();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
