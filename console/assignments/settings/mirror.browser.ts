// Behind a text area lies a copy of its text. It marks what cannot be seen, and makes the area as tall as the text.

function marked(text: string, className: string): HTMLElement {
  const span = document.createElement('span');
  span.className = className;
  span.textContent = text;
  return span;
}

function lineOf(text: string, isLast: boolean): HTMLElement {
  const line = document.createElement('div');
  const pieces = text.split(/([ \t])/).map((piece, index) => (index % 2 === 1 ? marked(piece, 'space') : piece));
  line.append(...pieces);
  if (!isLast) line.append(marked('', 'line-end'));
  return line;
}

for (const area of document.querySelectorAll<HTMLTextAreaElement>('.mirrored textarea')) {
  const mirror = (): void => {
    const lines = area.value.split('\n');
    area.previousElementSibling?.replaceChildren(
      ...lines.map((line, index) => lineOf(line, index === lines.length - 1)),
    );
  };
  for (const name of ['input', 'change']) area.addEventListener(name, mirror);
  mirror();
}
