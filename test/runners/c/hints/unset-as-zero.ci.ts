import { testUnsetAsZero } from './unset-as-zero.ts';

testUnsetAsZero(['wasm']);
