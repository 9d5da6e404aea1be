const cTypes: Readonly<Record<string, string>> = {
  i32: 'int',
  i64: 'long long',
  f32: 'float',
  f64: 'double',
  void: 'void',
};

const mismatch =
  /signature mismatch: (\w+)\n>>> defined as \((.*)\) -> (\w+) in boggle\.o\n>>> defined as \((.*)\) -> (\w+)/g;

const typesIn = (list: string): string[] => (list.match(/\w+/g) ?? []).map((type) => cTypes[type] ?? 'int');

/**
 * Without its header, `srand` is taken to return an int. Native code does not mind, but WebAssembly traps on the call.
 * For each such function that the linker warned of, this is C that calls it properly, to go before the source.
 */
export function adaptersFor(linkerLog: string): string {
  return [...linkerLog.matchAll(mismatch)]
    .map(([, name, given = '', expected = '', taken = '', returned = '']) => {
      const parameters = typesIn(given).map((type, index) => `${type} a${index}`);
      const call = `__real_${name}(${typesIn(taken).map((_, index) => (index < parameters.length ? `a${index}` : '0'))})`;
      const body = expected === 'void' ? `${call};` : returned === 'void' ? `${call}; return 0;` : `return ${call};`;
      const adapter = `${cTypes[expected]} __adapter_${name}(${parameters.join() || 'void'})`;
      return `${cTypes[returned]} __real_${name}(${typesIn(taken).join() || 'void'}) __asm__("${name}");
${adapter};
${adapter} { ${body} }
#pragma redefine_extname ${name} __adapter_${name}
`;
    })
    .join('');
}
