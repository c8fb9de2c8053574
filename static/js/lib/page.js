// What the server wrote into the page.

import { element } from "./dom.js";

/** @type {{version: string, code: string, guest_urls: [string, string][], catalog: Catalog}} */
export const page = JSON.parse(element("page").textContent || "");
export const catalog = page.catalog;
