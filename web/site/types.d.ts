// What the page and the first worker's script say to each other, around the messages in ../page/messages.d.ts.

type ToWorker =
  ToSite | { do: "start"; start: Start } | { do: "import"; name: string; bytes: Uint8Array } | { do: "export" };

type FromWorker =
  | Exclude<FromSite, { is: "store" | "wake" }>
  | { is: "module"; module: WebAssembly.Module }
  | { is: "stored"; isStored: boolean }
  | { is: "export"; zip: Uint8Array<ArrayBuffer> }
  | { is: "unread" }
  | { is: "crashed" };
