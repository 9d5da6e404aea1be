/** Without accents or capitals, so that ZOE finds Zoë. */
export const searchable = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
