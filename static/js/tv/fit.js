// A band has a fixed height, so that it never reaches the piles. Its words shrink until they fit.

const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.48, 0.42, 0.36, 0.3];

export function fitBands() {
  for (const band of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".callout"))) {
    const used = () => Array.from(band.children).reduce((sum, part) => sum + part.clientHeight, 0);
    SCALES.find((scale) => {
      band.style.setProperty("--scale", String(scale));
      return used() <= 0.94 * band.clientHeight;
    });
  }
}
