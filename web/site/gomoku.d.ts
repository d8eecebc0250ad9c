// The module that the release script puts here, from ../src/site/core.rs and mind.rs.

export default function load(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class Core {
  static create(): Core;
  start(start: string, paths: string[], texts: string[]): string;
  hear(message: string): string;
  take_file(name: string, bytes: Uint8Array): string;
  export_all(): Uint8Array<ArrayBuffer>;
}

export class Mind {
  think(job: string): void;
}
