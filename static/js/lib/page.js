// What the server wrote into the page.

import { element } from "./dom.js";

/** @type {PageData} */
export const page = JSON.parse(element("page").textContent || "");
export const catalog = page.catalog;
