/* tslint:disable */
/* eslint-disable */

/**
 * An open channel. It throws at a message that the host did not send.
 */
export class Channel {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The key that the host has proved to have.
     */
    hostKey(): Uint8Array;
    open(sealed: Uint8Array | number[]): Uint8Array;
    seal(message: Uint8Array | number[]): Uint8Array;
}

/**
 * A handshake that waits for the host's reply.
 */
export class Handshake {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Uses the handshake up.
     */
    finish(reply: Uint8Array | number[]): Channel;
    constructor();
    /**
     * The first message to send to the host.
     */
    request(): Uint8Array;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_channel_free: (a: number, b: number) => void;
    readonly __wbg_handshake_free: (a: number, b: number) => void;
    readonly channel_hostKey: (a: number) => [number, number];
    readonly channel_open: (a: number, b: number, c: number) => [number, number, number, number];
    readonly channel_seal: (a: number, b: number, c: number) => [number, number, number, number];
    readonly handshake_finish: (a: number, b: number, c: number) => [number, number, number];
    readonly handshake_new: () => [number, number, number];
    readonly handshake_request: (a: number) => [number, number];
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
