// A page is drawn from its state, whole. Whatever changes some state calls `redraw`.

/** @type {(() => void)[]} */
const painters = [];
let drawing = false;

/** @param {() => void} paint */
export function onRedraw(paint) {
  painters.push(paint);
}

export function redraw() {
  // Removing a focused field fires its handlers in the middle of a drawing.
  if (drawing) return void setTimeout(redraw);
  drawing = true;
  try {
    painters.forEach((paint) => paint());
  } finally {
    drawing = false;
  }
}

let timer = 0;
let dueAt = Infinity;

/** For what changes with time alone. Only the soonest is kept, so every drawing has to ask again. @param {number} ms */
export function redrawAfter(ms) {
  if (Date.now() + ms >= dueAt) return;
  dueAt = Date.now() + ms;
  clearTimeout(timer);
  timer = setTimeout(() => {
    dueAt = Infinity;
    redraw();
  }, ms + 5);
}
