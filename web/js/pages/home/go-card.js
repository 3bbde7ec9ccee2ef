import { thumbnail } from "../../board/thumbnail.js";
import { byId } from "../../lib/dom.js";
import { startsRoom } from "./card.js";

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

export function goCard() {
  const [width, height] = [byId("width", HTMLInputElement), byId("height", HTMLInputElement)];
  const form = byId("new-board", HTMLFormElement);
  const presets = [...form.querySelectorAll("[data-size]")];

  function showSize() {
    byId("size", HTMLElement).textContent = `${width.value} × ${height.value}`;
    for (const preset of presets) {
      const size = preset.getAttribute("data-size");
      preset.setAttribute("aria-pressed", String(width.value === size && height.value === size));
    }
  }

  for (const preset of presets) {
    preset.addEventListener("click", () => {
      width.value = height.value = preset.getAttribute("data-size") ?? "";
      showSize();
    });
  }
  form.addEventListener("input", showSize);
  addEventListener("pageshow", showSize);
  byId("picture", HTMLElement).append(thumbnail(PICTURE, "wood"));
  startsRoom(form, () => ({ game: "board", width: width.valueAsNumber, height: height.valueAsNumber }));
}
