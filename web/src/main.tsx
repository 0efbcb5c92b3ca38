import './styles/tokens.css';
import './styles/controls.css';
