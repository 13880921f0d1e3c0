import { byId } from "./dom";

/** Calls back with a file that is dropped anywhere on the page, or chosen with the button. */
export function onScript(take: (file: File) => void): void {
  const input = byId("script", HTMLInputElement);
  const highlight = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  addEventListener("dragover", (drag) => {
    if (highlight(drag.dataTransfer?.types.includes("Files") ?? false)) drag.preventDefault();
  });
  addEventListener("dragleave", (drag) => highlight(drag.relatedTarget !== null));
  addEventListener("drop", (drop) => {
    drop.preventDefault();
    highlight(false);
    if (drop.dataTransfer?.files[0]) take(drop.dataTransfer.files[0]);
  });
}
