import { Icon, type IconName } from './icon';

type Props = {
  label: string;
  icon?: IconName;
  /** `always` leaves the label to screen readers; `narrow` shrinks it where space is short. */
  bare?: 'always' | 'narrow';
  /** The key that does the same. */
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  kind?: 'primary' | 'quiet';
  onClick(): void;
};

export function Button({ label, icon, bare, shortcut, pressed, disabled, kind, onClick }: Props) {
  return (
    <button
      type="button"
      class={kind}
      title={shortcut ? `${label} (${shortcut})` : bare && label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={bare && { always: 'unseen', narrow: 'shrinks' }[bare]}>{label}</span>
    </button>
  );
}
