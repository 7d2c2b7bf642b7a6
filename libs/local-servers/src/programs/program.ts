export type Environment = Readonly<Record<string, string | undefined>>;

/** One way to get a program that the machine lacks. */
export interface Source {
  /** Completes "Getting MongoDB from …". */
  readonly name: string;
  /** Installs under an empty folder and returns the executable, or throws the reason why it can't. */
  install(folder: string, env: Environment): Promise<string>;
}

export interface Program {
  readonly title: string;
  /** The names that it goes by on PATH. The first also names it in the cache. */
  readonly commands: readonly [string, ...string[]];
  /** The oldest usable release, as major and minor. */
  readonly oldest: readonly [number, number];
  readonly sources: readonly Source[];
  /** What to do by hand when every source fails. */
  readonly advice: string;
}
