/** What each file under `commands/` exports. */
export interface Command {
  /** Printed for `tunlo <command> --help`. */
  readonly help: string;
  /** An error's message is shown as it is, so it should name the cause and the remedy. */
  run(args: string[]): Promise<void>;
}
