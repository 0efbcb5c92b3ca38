import { render } from 'preact';
import './styles/tokens.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/stage.css';
import './styles/panel.css';
import { App } from './app';
import { onShortcut } from './shortcuts';
import { followAddress } from './state/address';
import { takeDrops } from './state/open';
import { regenerate } from './state/regenerate';
import { state } from './state/state';

state.subscribe(regenerate);
followAddress();
render(<App />, document.getElementById('app') as HTMLElement);
addEventListener('keydown', onShortcut);
takeDrops();
