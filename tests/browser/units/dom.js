import { h, render } from "/static/any/js/lib/dom.js";
import { same } from "./check.js";

function drawn(content) {
  const box = document.body.appendChild(document.createElement("div"));
  render(box, content);
  return box;
}

const list = (...keys) => keys.map((key) => h("button", { key }, key));

export function aStringIsOnlyEverText() {
  const box = drawn(h("p", { title: '"><b>' }, "<b>Ann</b>"));
  same([box.querySelector("b"), box.textContent, box.firstChild.title], [null, "<b>Ann</b>", '"><b>']);
}

export function listsAreFlattenedAndOnlyZeroIsDrawnOfWhatIsFalsy() {
  same(drawn([["a", [0, false]], null, undefined, "", 7]).textContent, "a07");
}

export function classesComeFromTheSelectorAndFromSwitches() {
  const box = drawn(h("p.one.two", { class: { on: true, off: false } }));
  same(box.firstChild.className, "one two on");
  render(box, h("p.one", { class: { on: false } }));
  same(box.firstChild.className, "one");
}

export function aKeyedElementSurvivesBeingMovedAndTheRestGo() {
  const box = drawn(list("a", "b", "c"));
  const [a, , c] = box.children;
  render(box, list("c", "d", "a"));
  same([box.textContent, box.children[0] === c, box.children[2] === a], ["cda", true, true]);
}

export function anotherKeyOrFirstClassMakesAnotherElement() {
  const box = drawn(h("p.one", { key: 1 }));
  for (const next of [h("p.one", { key: 2 }), h("p.two", { key: 2 })]) {
    const before = box.firstChild;
    render(box, next);
    same(box.firstChild === before, false);
  }
}

export function focusAndHalfTypedTextSurviveARedraw() {
  const form = (news) => [news && h("p", null, news), h("input", { value: "" })];
  const box = drawn(form(""));
  const field = Object.assign(box.firstChild, { value: "An" });
  field.focus();
  render(box, form("Bob joined"));
  same([document.activeElement === field, field.value], [true, "An"]);
}

export function anAttributeOrHandlerThatIsNoLongerGivenGoes() {
  let clicks = 0;
  const box = drawn(h("button", { title: "Draw", onclick: () => clicks++ }));
  box.firstChild.click();
  render(box, h("button"));
  box.firstChild.click();
  same([clicks, box.innerHTML], [1, "<button></button>"]);
}

export function falseRemovesAnAttributeExceptForAria() {
  const box = drawn(h("button", { disabled: true, "aria-pressed": true }));
  same(box.innerHTML, '<button disabled="" aria-pressed="true"></button>');
  render(box, h("button", { disabled: false, "aria-pressed": false }));
  same(box.innerHTML, '<button aria-pressed="false"></button>');
}

export function varsBecomeCustomProperties() {
  const box = drawn(h("p", { vars: { fit: 1 } }));
  render(box, h("p", { vars: { fit: 0.5 } }));
  same(box.firstChild.style.getPropertyValue("--fit"), "0.5");
}

export function whatIsInsideAnSvgIsSvg() {
  same(drawn(h("svg", null, h("g", null, h("use")))).querySelector("use") instanceof SVGElement, true);
}

export function aMenuGoesBackToWhatTheServerHoldsUnlessItIsInUse() {
  const menu = () => h("select", { value: "a" }, h("option", null, "a"), h("option", null, "b"));
  const box = drawn(menu());
  Object.assign(box.firstChild, { value: "b" }).focus();
  render(box, menu());
  same(box.firstChild.value, "b");
  box.firstChild.blur();
  render(box, menu());
  same(box.firstChild.value, "a");
}

export function drawingTheSameAgainTouchesNothing() {
  const page = () => h("p.note", { title: "One", vars: { fit: 1 } }, list("a", "b"), "text");
  const box = drawn(page());
  const changes = new MutationObserver(() => {});
  changes.observe(box, { subtree: true, childList: true, attributes: true, characterData: true });
  render(box, page());
  same(changes.takeRecords().length, 0);
}
