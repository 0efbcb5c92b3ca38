import { Editor, ExportDialog, VariationsDialog } from './areas';
import { KeysDialog } from './dialogs/keys';
import { Header } from './header';
import { Notice } from './notice';
import { Panel } from './panel/panel';
import { Stage } from './stage/stage';
import { ReachKeeper } from './state/reach';
import { shown } from './state/shown';
import { useStore } from './state/store';
import { view } from './state/view';

function closeDialog(): void {
  view.set({ dialog: undefined, exporting: undefined });
}

function Dialogs() {
  const { dialog, exporting } = useStore(view);
  const { scene, state } = useStore(shown);
  if (dialog === 'keys') return <KeysDialog onClose={closeDialog} />;
  if (dialog === 'variations') return <VariationsDialog state={state} onClose={closeDialog} />;
  if (dialog !== 'export' || !scene) return null;
  return <ExportDialog scene={scene} state={state} levels={exporting} onClose={closeDialog} />;
}

export function App() {
  const { mode } = useStore(view);
  return (
    <>
      <Header />
      <main class={`mode-${mode}`}>
        <Stage />
        {mode === 'map' && <Panel />}
        {mode === 'editor' && (
          <div class="side">
            <Editor />
          </div>
        )}
      </main>
      <Dialogs />
      <Notice />
      <ReachKeeper />
    </>
  );
}
