import { type Dialect, words } from './dialect.ts';

export const C_TYPES = `void char short int long float double signed unsigned bool _Bool size_t FILE const static extern
  inline register volatile auto struct union enum typedef`;
export const KEYWORDS = 'if else while do switch case default break continue return';
export const C_NAMES = `${KEYWORDS} goto sizeof printf fprintf sprintf
  snprintf scanf fscanf sscanf fgets fgetc fread getline fopen fclose feof rewind strlen strcpy strcmp strcat strchr
  strcspn strtok memset memcpy memchr toupper tolower isalpha isspace islower isupper abs malloc calloc free exit`;

export const c: Dialect = {
  // Every alternative matches once it has begun, so that broken code takes linear time.
  piece:
    /\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#[ \t]*\w*|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\d[\w.]*|[\p{L}\w$]+|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|[^\s\\]/gu,
  comment: /^\/[/*]/,
  string: /^"/,
  asC: (tokens) => tokens,
  types: words(C_TYPES),
  keptNames: words(C_NAMES),
};
