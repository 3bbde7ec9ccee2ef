import { thumbnail } from "../../board/thumbnail.js";
import { byId } from "../../lib/dom.js";
import { sizeText } from "../../lib/text.js";
import { startRoomOnSubmit } from "./card.js";

const PICTURE = [
  ".........",
  ".........",
  "..BB.WW..",
  "..BB.WW..",
  ".........",
  ".B.....W.",
  "..B...W..",
  "...BBW...",
  ".........",
];

export function freeBoardCard() {
  const width = byId("width", HTMLInputElement);
  const height = byId("height", HTMLInputElement);
  const form = byId("new-board", HTMLFormElement);
  const presets = [...form.querySelectorAll("[data-size]")];

  function showSize() {
    byId("size", HTMLElement).textContent = sizeText(width.value, height.value);
    for (const preset of presets) {
      const size = preset.getAttribute("data-size");
      preset.setAttribute("aria-pressed", String(width.value === size && height.value === size));
    }
  }

  for (const preset of presets) {
    preset.addEventListener("click", () => {
      const size = preset.getAttribute("data-size") ?? "";
      width.value = size;
      height.value = size;
      showSize();
    });
  }
  form.addEventListener("input", showSize);
  addEventListener("pageshow", showSize);
  byId("picture", HTMLElement).append(thumbnail(PICTURE, "wood"));
  startRoomOnSubmit(form, () => ({ game: "board", width: width.valueAsNumber, height: height.valueAsNumber }));
}
