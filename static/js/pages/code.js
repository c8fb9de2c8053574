import { element, render } from "../lib/dom.js";
import { started } from "../lib/page.js";
import { languageMenu } from "../parts/language.js";
import { offerWaysBack, returnWithKeys } from "../parts/way-back.js";

const content = element("content");
if (content.dataset.refused) returnWithKeys(content.dataset.refused, content);
render(element("language"), languageMenu());
offerWaysBack();
started();
