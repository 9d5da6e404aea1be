// Without its header, `srand` is taken to return an int. Native code does not mind, but WebAssembly traps on the call.

const cTypes: Readonly<Record<string, string>> = {
  i32: 'int',
  i64: 'long long',
  f32: 'float',
  f64: 'double',
  void: 'void',
};

/** The linker's warning gives the signature that a call assumes and the function's own, in the order of their files. */
const mismatch = /signature mismatch: (\w+)\n>>> defined as (.*) in (.*)\n>>> defined as (.*) in (.*)/g;

/** In C's types. */
interface Signature {
  readonly parameters: readonly string[];
  readonly result: string;
}

const cTypeOf = (wasmType: string): string => cTypes[wasmType] ?? 'int';

/** From the linker's `(i32, i32) -> void`. */
function signatureOf(text = ''): Signature {
  const [parameters = '', result = ''] = text.split(' -> ');
  return { parameters: (parameters.match(/\w+/g) ?? []).map(cTypeOf), result: cTypeOf(result) };
}

/**
 * C to go before the source of `object`, which calls properly each function that the linker warned of and that is
 * defined elsewhere. Empty if there is none.
 */
export function adaptersFor(linkerLog: string, object: string, defined: readonly string[]): string {
  let adapters = '';
  for (const [, name = '', first, firstFile, second, secondFile] of linkerLog.matchAll(mismatch)) {
    if (defined.includes(name)) continue;
    if (firstFile === object) adapters += adapter(name, signatureOf(first), signatureOf(second));
    else if (secondFile === object) adapters += adapter(name, signatureOf(second), signatureOf(first));
  }
  return adapters;
}

/** An argument or a result that one side does not supply is 0. */
function adapter(name: string, assumed: Signature, real: Signature): string {
  const parameters = assumed.parameters.map((type, index) => `${type} a${index}`);
  const args = real.parameters.map((_, index) => (index < parameters.length ? `a${index}` : '0'));
  const head = `${assumed.result} __adapter_${name}(${parameters.join() || 'void'})`;
  return `${real.result} __real_${name}(${real.parameters.join() || 'void'}) __asm__("${name}");
${head};
${head} { ${adapterBody(`__real_${name}(${args.join()})`, assumed, real)} }
#pragma redefine_extname ${name} __adapter_${name}
`;
}

function adapterBody(call: string, assumed: Signature, real: Signature): string {
  if (assumed.result === 'void') return `${call};`;
  if (real.result === 'void') return `${call}; return 0;`;
  return `return ${call};`;
}
