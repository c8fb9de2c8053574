// Browsers offer a wake lock only on HTTPS and localhost, and drop it whenever the page is hidden.

export function stayAwake() {
  const request = () => {
    if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
  };
  request();
  document.addEventListener("visibilitychange", request);
  document.addEventListener("click", request, { once: true }); // Safari wants a tap first.
}
