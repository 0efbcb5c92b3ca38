import { type Command, Option } from 'commander';
import type { GeneratorName, Tilewright } from 'tilewright';
import { addOptionFlags } from '../flags.js';

export function addGenerateCommands(program: Command, tw: Tilewright): void {
  for (const { name, help, options, presets } of tw.describe().generators) {
    const command = program.command(name).description(help);
    const names = presets.map((preset) => preset.name).join(', ');
    command.addOption(
      new Option('--preset <name>', `Named options, which the others go over (${names})`),
    );
    addOptionFlags(command, options);
    command.action((given: object) => {
      console.log(tw.fingerprint(tw.generate(name as GeneratorName, given)));
    });
  }
}
