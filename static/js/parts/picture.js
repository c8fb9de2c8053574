// The night's recap as one picture. It shows no drinking, so it is fit to share.

import { element } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { page } from "../lib/page.js";
import { plural, t } from "../lib/words.js";
import { standings } from "./recap.js";
import { colorOf, creatureOf, namedInRecap } from "./seat.js";

const [WIDTH, MARGIN, ROW, AWARD_ROW] = [1080, 70, 96, 170];
const COLUMN = (WIDTH - 2 * MARGIN) / 2;

/** @param {View} view @param {Recap} recap */
export async function savePicture(view, recap) {
  const seats = standings(view);
  const awardsTop = 640 + Math.ceil(seats.length / 2) * ROW;
  const height = awardsTop + Math.ceil(recap.awards.length / 2) * AWARD_ROW + 40;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const { write, stamp, token } = painterOn(canvas);
  const cell = (/** @type {number} */ place) => [MARGIN + (place % 2) * COLUMN, Math.floor(place / 2)];

  await stamp("shape-wild", "", MARGIN, 56, 56);
  write("partyuno", MARGIN + 74, 100, 46, token("text"));
  write(
    plural("{date} · {count} round", "{date} · {count} rounds", recap.rounds, {
      date: new Date().toLocaleDateString(
        navigator.language.startsWith(page.language.tag) ? undefined : page.language.tag,
      ),
    }),
    WIDTH - MARGIN,
    98,
    32,
    token("muted"),
    "right",
  );
  const leaders = seats.filter((seat) => recap.leaders.includes(seat.id)).slice(0, 3);
  for (const [place, seat] of leaders.entries()) {
    await stamp(
      creatureOf(seat),
      colorOf(seat),
      WIDTH / 2 + (place - leaders.length / 2) * 220 + 10,
      170,
      200,
    );
  }
  write(recap.title, WIDTH / 2, 470, 78, token("text"), "center", 2 * COLUMN);
  write(inCapitals(t("Rounds won")), MARGIN, 570, 28, token("accent"));
  for (const [place, seat] of seats.entries()) {
    const [x, row] = cell(place);
    await stamp(creatureOf(seat), colorOf(seat), x, 596 + row * ROW, 70);
    write(seat.name, x + 88, 646 + row * ROW, 40, token("text"), "left", COLUMN - 200);
    write(
      String(seat.wins),
      x + COLUMN - 40,
      648 + row * ROW,
      48,
      token(seat.wins ? "yellow" : "muted"),
      "right",
    );
  }
  for (const [place, award] of recap.awards.entries()) {
    const [x, row] = cell(place);
    const [y, seat] = [awardsTop + row * AWARD_ROW, namedInRecap(view, award.seat)];
    if (seat) await stamp(creatureOf(seat), colorOf(seat), x, y + 24, 70);
    write(inCapitals(award.title), x + 88, y + 26, 26, token("accent"));
    write(award.who, x + 88, y + 74, 40, token("text"), "left", COLUMN - 120);
    write(award.detail, x + 88, y + 116, 30, token("muted"));
  }
  canvas.toBlob((picture) => picture && download(picture, "partyuno-night.png"));
}

/** As the style sheet does for a small heading. @param {string} words */
function inCapitals(words) {
  return words.toLocaleUpperCase(page.language.tag);
}

/** @param {HTMLCanvasElement} canvas */
function painterOn(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.body);
  const token = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const glow = pen.createRadialGradient(WIDTH / 2, 280, 0, WIDTH / 2, 280, WIDTH * 0.7);
  glow.addColorStop(0, token("turn"));
  glow.addColorStop(1, token("night"));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, canvas.width, canvas.height);

  /** @type {(text: string, x: number, y: number, size: number, color: string, align?: CanvasTextAlign, room?: number) => void} */
  const write = (text, x, y, size, color, align = "left", room = COLUMN) => {
    pen.font = `800 ${size}px ${style.fontFamily}`;
    pen.font = `800 ${size * Math.min(1, room / pen.measureText(text).width)}px ${style.fontFamily}`;
    Object.assign(pen, { fillStyle: color, textAlign: align }).fillText(text, x, y);
  };

  /** @type {(id: string, color: string, x: number, y: number, size: number) => Promise<void>} */
  const stamp = async (id, color, x, y, size) => {
    const symbols = Array.from(element("sprites").children, (symbol) =>
      new XMLSerializer().serializeToString(symbol),
    );
    // eslint-disable-next-line no-restricted-syntax -- Markup, not words.
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" color="${color}">${symbols.join("")}<use href="#${id}"/></svg>`;
    const image = Object.assign(new Image(), {
      src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    });
    await image.decode();
    pen.drawImage(image, x, y);
    URL.revokeObjectURL(image.src);
  };
  return { write, stamp, token };
}
