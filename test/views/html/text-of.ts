/** Roughly what a reader sees of a page, with every part of it opened. */
export const textOf = (page: string) =>
  page
    .replace(/<(style|script|svg)[\s\S]*?<\/\1>/g, ' ')
    .replace(/<\/?(mark|bdi|small)>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
