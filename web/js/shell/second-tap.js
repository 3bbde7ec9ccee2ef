import { load, save } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";

/** Says once that on small points a second tap confirms the first. */
export function explainSecondTap() {
  if (load("knows-second-tap", false)) return;
  save("knows-second-tap", true);
  toast(text("page-tap-again"));
}
