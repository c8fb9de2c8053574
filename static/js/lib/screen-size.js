/** A phone, or a window too narrow for the dashboard. */
export function isSmallScreen() {
  return Math.min(screen.width, screen.height) < 600 || innerWidth < 700;
}
